"""Requests to say what happened. The docstrings are published in the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field

from domain.text import Number, Text
from domain.vocabulary import Command, Model
from domain.wording import Wording


class Basis(Model):
    """What a draft was made from: some actions as they stood at the seq `seen`, and whether a model wrote it."""

    drew_on: Annotated[tuple[Number, ...], Field(max_length=20_000)]
    seen: Number
    model: bool = False

    def has_lost_words(self, wording: Wording) -> bool:
        return any(wording.has_lost_words(action, self.seen) for action in self.drew_on)


class SummariseScene(Command):
    """Say what happened in a scene of any session, named by the action that framed it. The latest summary stands."""

    who = "player"
    type: Literal["summarise_scene"] = "summarise_scene"
    scene: Number
    text: Text
    basis: Basis | None = None
    version: Number | None = None


class AddNarration(Command):
    """Narrate a roll of any session, named by the action in which its dice fell. The latest narration stands."""

    who = "player"
    type: Literal["add_narration"] = "add_narration"
    action: Number
    text: Text
    version: Number | None = None
