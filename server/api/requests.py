"""What clients send, and the edge at which malformed input stops. See docs/client/protocol.md."""

import json
from functools import cache, reduce
from itertools import dropwhile, takewhile
from operator import or_
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from domain.history.commands import Revision
from domain.refusal import Refusal
from domain.rules import Rules
from domain.text import Id
from domain.vocabulary import Model
from server.live.staleness import Saw

PROTOCOL = 1

C = TypeVar("C")

# What pydantic and FastAPI put before a field's path: the part of the request, and the type of a message or revision.
_ENVELOPES = {"body", "query", "path", "do", "preview", "ping", "mark", "undo", "rewind", "redo"}
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not known here",
    "string_too_long": "can have {max_length:,} characters at most",
    "too_long": "can have {max_length:,} items at most",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "can be {le:,} at most",
    "literal_error": "must be {expected}",
    "string_type": "must be text",
    "string_unicode": "holds half of a character, which cannot be stored",
    "string_pattern_mismatch": "is not in the right form",
    "bool_type": "must be true or false",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "must be a whole number"),
    **dict.fromkeys(("union_tag_invalid", "union_tag_not_found"), "has no type that is known here"),
    "json_invalid": "is not JSON, is nested too deeply, or holds a lone surrogate",
}


ChosenKey = Annotated[
    Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{40}$")] | None,
    Field(description="The key to make, if one is made: 20 random bytes. Then a lost answer does not lose it."),
]


class Hello(Model):
    type: Literal["hello"]
    protocol: int
    key: Id


class Post(Model, Generic[C]):
    """A command as bots post it."""

    id: Id
    command: C
    key: ChosenKey = None
    saw: Saw | None = None


class Do(Post[C], Generic[C]):
    type: Literal["do"]


class AskPreview(Model):
    type: Literal["preview"]
    id: Id
    command: Annotated[Revision, Field(discriminator="type")]


class Ping(Model):
    type: Literal["ping"]


class Mark(Model):
    """How far the seat has read, and up to which action it has dismissed whispers and `@names`."""

    type: Literal["mark"]
    read: Annotated[int, Field(ge=0)] = 0
    dismissed: Annotated[int, Field(ge=0)] = 0


def any_command(rules: Rules) -> Any:
    return Annotated[reduce(or_, rules.commands.values()), Field(discriminator="type")]


@cache
def messages_for(rules: Rules) -> TypeAdapter[Do[Any] | AskPreview | Ping | Mark]:
    message: Any = Annotated[Do[any_command(rules)] | AskPreview | Ping | Mark, Field(discriminator="type")]  # type: ignore[misc]
    return TypeAdapter(message)


@cache
def posts_for(rules: Rules) -> TypeAdapter[Post[Any]]:
    return TypeAdapter(Post[any_command(rules)])  # type: ignore[misc,arg-type]


def parse(adapter: TypeAdapter[C], text: str | bytes) -> C:
    try:
        return adapter.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()[0]) from None


def id_in(text: str) -> str | None:
    """The id of a message that could not be parsed, if it has one, so that its sender is not left waiting."""
    try:
        return TypeAdapter(Id).validate_python(json.loads(text)["id"], strict=True)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def malformed(error: ErrorDetails) -> Refusal:
    """A sentence about the first fault, and the path of its field. It never quotes a value, which might be a key."""
    path = _path(error["loc"])
    names = [part for part in path if isinstance(part, str)]
    details = {"field": ".".join(map(str, path))} if names else {}
    if error["type"] == "value_error":  # A command's own check, which is a whole sentence.
        return Refusal("malformed", str(error["ctx"]["error"]), **details)
    subject = f"The field “{names[-1]}”" if names else "The command" if "command" in error["loc"] else "The message"
    if error["type"] == "extra_forbidden" and path[-1:] != [error["loc"][-1]]:
        return Refusal("malformed", f"{subject} has a field that is not known here.", **details)
    return Refusal("malformed", f"{subject} {_fault(error)}.", **details)


def _path(location: tuple[int | str, ...]) -> list[int | str]:
    """Where a fault is inside the command, or else inside the request. A name that could be a key is left out."""
    path = list(dropwhile(_ENVELOPES.__contains__, location))
    if path[:1] == ["command"]:
        del path[:2]  # The command's type comes next.
    return list(takewhile(lambda part: isinstance(part, int) or (part.isidentifier() and len(part) < 50), path))


def _fault(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    if error["type"] == "string_pattern_mismatch" and "u0000" in context["pattern"]:
        return "holds a NUL character, which cannot be stored" if "\0" in error["input"] else "cannot be blank"
    if error["type"] in _FAULTS:
        return _FAULTS[error["type"]].format_map(context)
    return f"is wrong: {error['msg'][:1].lower()}{error['msg'][1:]}"
