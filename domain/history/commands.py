"""Requests about the past. The docstrings are published in the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field

from domain.text import Id, Line, Number, Text
from domain.vocabulary import Command


class Undo(Command):
    """Strike one story action (by default the latest), and keep the play that came after it."""

    who = "player"
    type: Literal["undo"] = "undo"
    action: Number | None = None
    dependents: tuple[Number, ...] = ()
    reason: Line | None = None
    seen: Number | None = None


class Rewind(Command):
    """Strike every story action after `to`."""

    type: Literal["rewind"] = "rewind"
    to: Number
    reason: Line | None = None
    seen: Number | None = None


class Redo(Command):
    """Invert an undo, rewind or redo (by default the latest undo or rewind not yet redone)."""

    who = "player"
    type: Literal["redo"] = "redo"
    action: Number | None = None
    dependents: tuple[Number, ...] = ()
    seen: Number | None = None


class CorrectWording(Command):
    """Put new words in one field of an earlier action. A name or line in the story can be, even once retracted."""

    who = "player"
    type: Literal["correct_wording"] = "correct_wording"
    action: Number
    field: Id = "text"
    text: Text


class Retract(Command):
    """Withdraw the words in one field of an earlier action, or in all, from every view. This is final.

    Other versions of a page that repeat them go too, or else just those that `also` lists, by their actions.
    """

    who = "player"
    type: Literal["retract"] = "retract"
    action: Number
    field: Id | None = None
    also: Annotated[tuple[Number, ...], Field(max_length=20_000)] | None = None


Revision = Undo | Rewind | Redo
