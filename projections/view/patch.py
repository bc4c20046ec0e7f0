"""JSON Merge Patch (RFC 7396), for views, which never hold null."""

from collections.abc import Mapping
from typing import Any


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """Views share all that did not change, so most values are passed over without being compared."""
    patch: dict[str, Any] = {}
    for key, value in new.items():
        if (was := old.get(key)) is not value and was != value:
            patch[key] = diff(was, value) if type(was) is dict and type(value) is dict else value
    if not old.keys() <= new.keys():
        patch.update((key, None) for key in old if key not in new)
    return patch
