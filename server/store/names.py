"""Finding a campaign, seat or character by what a person typed."""

from collections.abc import Mapping

from domain.refusal import Refusal
from projections.search.names import name_key


def named(names: Mapping[str, str], wanted: str, noun: str) -> str:
    """The id of the one thing that has this id or name. Case matters only where it tells two names apart."""
    if wanted in names:
        return wanted
    matches = [key for key, name in names.items() if name == wanted]
    matches = matches or [key for key, name in names.items() if name_key(name) == name_key(wanted)]
    if not matches:
        raise Refusal(f"unknown_{noun}", f"No {noun} has the id or name “{wanted}”.")
    if len(matches) > 1:
        raise Refusal("ambiguous", f"More than one {noun} has that name, so give one of the ids {', '.join(matches)}.")
    return matches[0]
