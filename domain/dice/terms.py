"""A formula is a sum of terms. This is what one is, and what it comes to."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self

from domain.text import Name
from domain.vocabulary import Model

Sides = int | Literal["F"]
Keep = Literal["kh", "kl", "dh", "dl"]


class Term(Model):
    """Some dice, or with no `sides` the plain number `count`. Dice explode, then are dropped, and then are counted."""

    sign: Literal[1, -1] = 1
    count: int
    sides: Sides | None = None
    explodes: bool | None = None
    keep: Keep | None = None
    keep_count: int | None = None
    target: int | None = None  # The least face that is a success. Without one, the faces are added up.
    label: Name | None = None

    @classmethod
    def constant(cls, value: int, label: str | None = None) -> Self:
        return cls(sign=-1 if value < 0 else 1, count=abs(value), label=label)

    @property
    def notation(self) -> str:
        """Without its sign or label."""
        if self.sides is None:
            return str(self.count)
        keeping = f"{self.keep}{self.keep_count}" if self.keep else ""
        counting = "" if self.target is None else f">={self.target}"
        return f"{self.count}d{self.sides}{'!' if self.explodes else ''}{keeping}{counting}"


class Thrown(Term):
    """A term, and how its dice fell."""

    faces: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()  # Places in `faces`, from 0.
    value: int  # With its sign.


def faces_of(sides: Sides) -> range:
    return range(-1, 2) if sides == "F" else range(1, sides + 1)


def scored(term: Term, faces: Sequence[int]) -> Thrown:
    dropped = _dropped(term, faces)
    kept = [face for place, face in enumerate(faces) if place not in dropped]
    if term.sides is None:
        value = term.count
    else:
        value = sum(kept) if term.target is None else sum(face >= term.target for face in kept)
    return Thrown(**dict(term), faces=tuple(faces), dropped=tuple(sorted(dropped)), value=term.sign * value)


def _dropped(term: Term, faces: Sequence[int]) -> set[int]:
    """Of equal faces, the later is dropped first."""
    if term.keep is None or term.keep_count is None:
        return set()
    best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=term.keep in ("kh", "dl"))
    kept = term.keep_count if term.keep.startswith("k") else max(len(faces) - term.keep_count, 0)
    return set(best_first[kept:])


def written(terms: Iterable[Term], labels: Iterable[str | None] | None = None) -> str:
    """In the usual spelling, which `parse` reads back. `labels` stand in for the terms' own."""
    terms = tuple(terms)
    labelled = zip(terms, (term.label for term in terms) if labels is None else labels, strict=True)
    text = " ".join(
        f"{'+' if term.sign > 0 else '−'} {term.notation}{f'[{label}]' if label else ''}" for term, label in labelled
    )
    return text.removeprefix("+ ") if text.startswith("+") else text.replace("− ", "−", 1)
