"""Throwing a formula, with the server's dice or with real ones (T7)."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.dice.terms import DIGITS, Sides, Term, Thrown, faces_of, scored
from domain.refusal import Refusal
from domain.table.guards import require_typed_dice
from domain.turn import Dice, Turn

_Hand = Callable[[int, Sides], list[int]]  # From a count and a kind of die, to faces.


class Fallen(NamedTuple):
    """The fields of a `FormulaThrown`."""

    faces: tuple[int, ...]
    typed: bool
    terms: tuple[Thrown, ...]
    total: int


def throw_terms(campaign: Campaign[Any], turn: Turn, terms: Iterable[Term], typed: tuple[int, ...] | None) -> Fallen:
    if typed is None:
        return throw_with(turn.dice, terms)
    require_typed_dice(campaign)
    fallen = _throw(_typed_hand(typed), terms, typed=True)
    if fallen.faces != typed:
        message = f"These dice show {len(fallen.faces)} of those {len(typed)} faces. Leave out the rest."
        raise Refusal("bad_faces", message, field="faces")
    return fallen


def throw_with(dice: Dice, terms: Iterable[Term]) -> Fallen:
    def hand(count: int, sides: Sides) -> list[int]:
        faces = faces_of(sides)
        return [faces.start + side - 1 for side in dice(count, len(faces))]

    return _throw(hand, terms, typed=False)


def _throw(hand: _Hand, terms: Iterable[Term], typed: bool) -> Fallen:
    thrown = tuple(scored(term, _faces(hand, term)) for term in terms)
    return Fallen(tuple(face for term in thrown for face in term.faces), typed, thrown, sum(t.value for t in thrown))


def _faces(hand: _Hand, term: Term) -> list[int]:
    """A die that explodes or is thrown again adds a face, after those already thrown."""
    if term.digits:
        return [face for sides in DIGITS[term.sides] * term.count for face in hand(1, sides)]
    faces, count = list[int](), term.count
    while count and term.sides:
        fallen = hand(count, term.sides)
        count = sum(term.is_followed(face, place) for place, face in enumerate(fallen, len(faces)))
        faces += fallen
    return faces


def _typed_hand(typed: tuple[int, ...]) -> _Hand:
    remaining = iter(typed)

    def hand(count: int, sides: Sides) -> list[int]:
        faces, possible = list(islice(remaining, count)), faces_of(sides)
        if wrong := [face for face in faces if face not in possible]:
            message = f"A d{sides} shows from {possible[0]} to {possible[-1]}, so it cannot show {wrong[0]}."
            raise Refusal("bad_faces", message, field="faces")
        if len(faces) < count:
            message = f"That is too few faces: a d{sides} comes next. Give one for each time that a die is thrown."
            raise Refusal("bad_faces", message, field="faces")
        return faces

    return hand
