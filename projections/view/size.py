"""The view's limit in bytes, since each client is sent it all on joining. It binds only new moves."""

from collections.abc import Mapping
from typing import Any

import orjson

from domain.action import Action
from domain.history.events import HistoryRevised
from domain.refusal import Refusal
from domain.text import prose_in

MOST_BYTES = 2 << 20  # For each part, such as the characters or the threads.


def sizes_of(view: Mapping[str, Any]) -> dict[str, int]:
    return {part: _size(part, value) for part, value in view.items()}


def resized(sizes: dict[str, int], old: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, int]:
    """After a patch, reading only what it changes."""
    return sizes | {part: sizes.get(part, 0) + _growth(old, part, value) for part, value in patch.items()}


def require_room_in_the_view(was: dict[str, int], now: dict[str, int], action: Action) -> None:
    """Only new words are refused. Dice that have fallen must stand, and an undo must be free to mend things."""
    for part, size in now.items():
        if size > MOST_BYTES and size > was.get(part, 0) and _adds_words(action):
            message = (
                f"The table’s {part} can hold {MOST_BYTES >> 20} MiB of text in all. Shorten or remove some first."
            )
            raise Refusal("table_full", message)


def _adds_words(action: Action) -> bool:
    has_words = any(any(prose_in(event)) for event in action.events)
    return has_words and not action.is_roll and not isinstance(action.events[0], HistoryRevised)


def _growth(old: Mapping[str, Any], key: str, value: Any) -> int:
    was = old.get(key)
    if type(was) is dict and type(value) is dict:
        return sum([_growth(was, name, part) for name, part in value.items()])
    return _size(key, value) - _size(key, was)


def _size(key: str, value: Any) -> int:
    return 0 if value is None else len(key) + 4 + len(orjson.dumps(value))
