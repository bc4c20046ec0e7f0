"""JSON Merge Patch (RFC 7396), for views, which never hold null."""

from collections.abc import Mapping
from itertools import compress, filterfalse
from operator import is_not
from typing import Any


def changed_keys(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Those that came, went, or hold another object. The loop runs in C, since a table can have thousands."""
    keys = list(compress(new, map(is_not, new.values(), map(old.get, new))))
    if len(old) + len(keys) - sum(map(old.__contains__, keys)) > len(new):
        keys += filterfalse(new.__contains__, old)
    return keys


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    patch: dict[str, Any] = {}
    for key in changed_keys(old, new):
        was, value = old.get(key), new.get(key)
        if was != value:
            patch[key] = diff(was, value) if type(was) is dict and type(value) is dict else value
    return patch


def patched(old: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        else:
            new[key] = patched(new.get(key, {}), value) if isinstance(value, dict) else value
    return new
