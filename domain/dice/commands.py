"""Requests for dice that no game's rule calls for. The docstrings are published in the JSON Schema."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from domain.dice.notation import parse
from domain.dice.terms import written
from domain.text import Id, Line, Number
from domain.vocabulary import StoryCommand
from domain.wording import RETRACTED

Formula = Annotated[str, StringConstraints(max_length=2_000)]
Faces = Annotated[tuple[Number, ...], Field(max_length=1_000)]


class ThrowDice(StoryCommand):
    """Throw a formula such as `2d6+1`, if wished for a character. A GM's `secret` throw is outside the story."""

    who = "owner"
    type: Literal["throw_dice"] = "throw_dice"
    formula: Formula
    reason: Line | None = None
    character: Id | None = None
    secret: bool | None = None
    faces: Faces | None = None

    def without_parts(self, fields: Collection[str]) -> Self:
        terms = parse(self.formula)
        labels = (RETRACTED if f"terms.{index}.label" in fields else term.label for index, term in enumerate(terms))
        return self.model_copy(update={"formula": written(terms, labels)})


class RollOnTable(StoryCommand):
    """Roll on one of the lists or dice tables that a page gives as its `tables`. The result goes into the story."""

    who = "player"
    quotes = True
    type: Literal["roll_on_table"] = "roll_on_table"
    page: Id
    table: Number = 0
    part: Literal["text", "secret"] = "text"
    version: Number | None = None
