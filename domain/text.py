"""The kinds of value that people type, with their limits. Stored events use them too, so a limit may only rise."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, Field, StringConstraints

# Something visible, and no NUL, which PostgreSQL cannot keep in text.
LEGIBLE = r"^[^\u0000]*[^\s\u0000\u200b-\u200d\u2060\ufeff][^\u0000]*$"

Name = Annotated[str, StringConstraints(max_length=200, pattern=LEGIBLE)]
LONGEST_LINE = 2_000
Line = Annotated[str, StringConstraints(max_length=LONGEST_LINE, pattern=LEGIBLE)]
LONGEST_TEXT = 50_000
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT, pattern=LEGIBLE)]
LONGEST_PAGE = 200_000
LongText = Annotated[str, StringConstraints(max_length=LONGEST_PAGE, pattern=LEGIBLE)]
Emptied = Literal[""]  # In an edit: this part is to be emptied.
Format = Literal["markdown"]  # Text with no format is plain.

# A file's hash counts as words, so that it can be retracted. A fork then writes the marker in its place.
_HASH = r"^([0-9a-f]{64}|\[retracted\])$"
HASH_LENGTH = 64
File = Annotated[str, StringConstraints(max_length=HASH_LENGTH, pattern=_HASH)]
Image = File

Id = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\u0000]+$")]
Seats = Annotated[tuple[Id, ...], Field(max_length=200)]
Number = Annotated[int, Field(ge=-(2**53), le=2**53)]  # What JavaScript can hold exactly.


def is_legible(text: str) -> bool:
    return "\0" not in text and re.match(LEGIBLE, text) is not None


class Prose(NamedTuple):
    """A person's words inside a command or event. `field` is a path, such as `traits.0.name`."""

    field: str
    text: str
    limit: int


def prose_in(model: BaseModel, prefix: str = "") -> Iterator[Prose]:
    """Find words by their type, so that no new field can be forgotten when words are retracted."""
    for name, limit in _limits(type(model)).items():
        yield from _prose_at(prefix + name, getattr(model, name), limit)


def _prose_at(field: str, value: object, limit: int | None) -> Iterator[Prose]:
    if isinstance(value, str) and value and limit:
        yield Prose(field, value, limit)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _prose_at(f"{field}.{index}", item, limit)
    elif isinstance(value, BaseModel):
        yield from prose_in(value, f"{field}.")


@cache
def _limits(model: type[BaseModel]) -> dict[str, int | None]:
    """The fields that can hold words. One that holds them only inside another model has no limit of its own."""
    limits = {name: _limit(*field.metadata, field.annotation) for name, field in model.model_fields.items()}
    return {name: limit for name, limit in limits.items() if limit or _has_model(model.model_fields[name].annotation)}


def _has_model(hint: Any) -> bool:
    return isinstance(hint, type(BaseModel)) or any(map(_has_model, get_args(hint)))


def _limit(*hints: Any) -> int | None:
    for hint in hints:
        if isinstance(hint, StringConstraints) and hint.pattern in (LEGIBLE, _HASH):
            return hint.max_length
        if limit := _limit(*get_args(hint)):
            return limit
    return None


def is_hash(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None
