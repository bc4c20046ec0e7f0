"""What clients send, and the edge at which malformed input stops. See docs/protocol.md."""

import json
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from domain.history.commands import Revision
from domain.refusal import Refusal
from domain.rules import Rules
from domain.text import LEGIBLE, Id
from domain.vocabulary import Model

PROTOCOL = 1

C = TypeVar("C")


class Hello(Model):
    type: Literal["hello"]
    protocol: int
    key: Id


class Post(Model, Generic[C]):
    """A command as bots post it."""

    id: Id
    command: C


class Do(Post[C], Generic[C]):
    type: Literal["do"]


class AskPreview(Model):
    type: Literal["preview"]
    id: Id
    command: Annotated[Revision, Field(discriminator="type")]


class Ping(Model):
    type: Literal["ping"]


def any_command(rules: Rules) -> Any:
    return Annotated[reduce(or_, rules.commands.values()), Field(discriminator="type")]


@cache
def messages_for(rules: Rules) -> TypeAdapter[Do[Any] | AskPreview | Ping]:
    message: Any = Annotated[Do[any_command(rules)] | AskPreview | Ping, Field(discriminator="type")]  # type: ignore[misc]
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
    """A sentence about the first fault. It never quotes a value, which might be a key."""
    context = error.get("ctx", {})
    names = [part for part in error["loc"] if isinstance(part, str) and part.isidentifier() and len(part) < 50]
    fields = [name for name in names if name not in ("body", "bool")]  # Where it was found, and a union's label.
    subject = f"The field “{fields[-1]}”" if fields else "The message"
    match error["type"]:
        case "string_pattern_mismatch" | "string_unicode":
            legible = context.get("pattern", LEGIBLE) == LEGIBLE or "u0000" in context["pattern"]
            fault = "must be real text: not blank, and with no NUL" if legible else "is not in the right form"
        case "string_too_long":
            fault = f"can have {context['max_length']:,} characters at most"
        case "value_error":  # A command's own check, which is a whole sentence.
            return Refusal("malformed", str(context["error"]))
        case "missing":
            fault = "is missing"
        case "extra_forbidden":
            fault = "is not known here"
        case "union_tag_invalid" | "union_tag_not_found":
            fault = "has no type that is known here"
        case "json_invalid":
            fault = "is not JSON, is nested too deeply, or holds a lone surrogate"
        case _:
            fault = f"is wrong: {error['msg'][:1].lower()}{error['msg'][1:]}"
    return Refusal("malformed", f"{subject} {fault}.")
