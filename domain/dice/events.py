"""Dice that were thrown by a formula. Names and fields are a file format: see docs/formats.md."""

from typing import Any

from domain.dice.terms import Thrown, faces_of
from domain.vocabulary import Event


class FormulaThrown(Event):
    """What every throw of a formula records. In the story, it comes before `DiceEvent` among an event's bases."""

    faces: tuple[int, ...]
    typed: bool = False
    terms: tuple[Thrown, ...]
    total: int

    def all_faces(self) -> tuple[int, ...]:
        """As a `Turn`'s dice give them, which number a Fate die's sides from 1 like any other's."""
        return tuple(faces_of(term.sides).index(face) + 1 for term in self.terms if term.sides for face in term.faces)

    def result(self) -> dict[str, Any]:
        return {"faces": list(self.faces), "total": self.total}
