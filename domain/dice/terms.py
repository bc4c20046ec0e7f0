"""A formula is a sum of terms. This is what one is, and what it comes to."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Literal, Self

from domain.text import Name
from domain.vocabulary import Model

Sides = int | Literal["F"]
Keep = Literal["kh", "kl", "dh", "dl"]
Verdict = Literal["success", "failure"]

# A recorded formula is read again in an undo, so these may only rise.
MOST_DICE = 100  # Before any explode.
MOST_SIDES = 10_000
LARGEST_NUMBER = 1_000_000

# A d66 is two six-sided dice, read as tens and units, and so on.
DIGITS: dict[Sides | None, tuple[int, ...]] = {
    name: tuple(map(int, str(name))) for name in (44, 46, 66, 68, 88, 666, 888)
}


class Term(Model):
    """Some dice, or with no `sides` the plain number `count`.

    Dice explode or are thrown again, then are dropped, then are counted, and then are multiplied.
    """

    sign: Literal[1, -1] = 1
    count: int
    sides: Sides | None = None
    digits: bool | None = None  # Each digit of `sides` is a die.
    explodes: bool | None = None
    explodes_from: int | None = None  # The least face that does. Without one, it is the highest.
    compounds: bool | None = None  # An explosion adds to its own die.
    reroll: Literal["ro", "rr"] | None = None  # Once, or as often as it takes.
    reroll_to: int | None = None  # The highest face that is thrown again.
    keep: Keep | None = None
    keep_count: int | None = None
    target: int | None = None  # The least face that is a success. Without one, the faces are added up.
    under: bool | None = None  # The target is the highest such face instead.
    times: int | None = None
    label: Name | None = None

    @classmethod
    def constant(cls, value: int, label: str | None = None) -> Self:
        return cls(sign=-1 if value < 0 else 1, count=abs(value), label=label)

    @property
    def notation(self) -> str:
        """Without its sign, label or multiplier."""
        if self.sides is None:
            return str(self.count)
        dice = f"{'' if self.digits and self.count == 1 else self.count}d{self.sides}"
        rerolling = f"{self.reroll}<={self.reroll_to}" if self.reroll else ""
        keeping = f"{self.keep}{self.keep_count}" if self.keep else ""
        counting = "" if self.target is None else f"{'<=' if self.under else '>='}{self.target}"
        bang = "!!" if self.compounds else "!" if self.explodes else ""
        if self.explodes_from is None:
            return f"{dice}{bang}{rerolling}{keeping}{counting}"
        is_highest = self.explodes_from == faces_of(self.sides)[-1]
        return f"{dice}{keeping}{counting}{bang if is_highest else f'x>={self.explodes_from}'}"

    @property
    def factor(self) -> int:
        return 1 if self.times is None else self.times

    @property
    def multiplier(self) -> str:
        return "" if self.times is None else f" × {self.times}"

    def explodes_on(self, face: int) -> bool:
        if not (self.explodes and self.sides):
            return False
        return face >= (faces_of(self.sides)[-1] if self.explodes_from is None else self.explodes_from)

    def is_hit(self, face: int) -> bool:
        return self.target is not None and (face <= self.target if self.under else face >= self.target)

    def is_followed(self, face: int, place: int) -> bool:
        """Whether the face at this place in the throw calls for one more."""
        if self.reroll_to is None:
            return self.explodes_on(face)
        return face <= self.reroll_to and (self.reroll == "rr" or place < self.count)


class Thrown(Term):
    """A term, and how its dice fell."""

    faces: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()  # Places in `faces`, from 0. A face that was thrown again is dropped too.
    value: int  # With its sign.


class Goal(Model):
    """What a total must reach, or with `under` must not pass."""

    number: int
    under: bool | None = None

    def verdict(self, total: int) -> Verdict:
        return "success" if (total <= self.number if self.under else total >= self.number) else "failure"

    @property
    def notation(self) -> str:
        return f"vs {'<= ' if self.under else ''}{self.number}".replace("-", "−")


def faces_of(sides: Sides) -> range:
    return range(-1, 2) if sides == "F" else range(1, sides + 1)


def as_digits(faces: Iterable[int]) -> int:
    return int("".join(map(str, faces)))


def dice_in(term: Term, faces: Sequence[int]) -> list[list[int]]:
    """For each die, the places of its faces. Only a d66 or the like, or a die that compounds, has several."""
    if term.digits:
        size = len(DIGITS[term.sides])
        return [list(range(start, start + size)) for start in range(0, len(faces), size)]
    dice, waiting = list[list[int]](), deque[list[int]]()
    for place, face in enumerate(faces):
        if term.compounds and place >= term.count:
            die = waiting.popleft()
        else:
            dice.append(die := [])
        die.append(place)
        if term.explodes_on(face):
            waiting.append(die)
    return dice


def scored(term: Term, faces: Sequence[int]) -> Thrown:
    read = as_digits if term.digits else sum
    dice = [die for die in dice_in(term, faces) if not (term.reroll and term.is_followed(faces[die[0]], die[0]))]
    shown = [read(faces[place] for place in die) for die in dice]
    kept = _kept(term, shown)
    value = sum(shown[each] if term.target is None else term.is_hit(shown[each]) for each in kept)
    value = term.sign * (value if term.sides else term.count) * term.factor
    dropped = set(range(len(faces))).difference(*(dice[each] for each in kept))
    return Thrown(**dict(term), faces=tuple(faces), dropped=tuple(sorted(dropped)), value=value)


def _kept(term: Term, shown: Sequence[int]) -> Sequence[int]:
    """Of equal dice, the later is dropped first."""
    if term.keep is None or term.keep_count is None:
        return range(len(shown))
    best_first = sorted(range(len(shown)), key=shown.__getitem__, reverse=term.keep in ("kh", "dl"))
    return best_first[: term.keep_count if term.keep.startswith("k") else max(len(shown) - term.keep_count, 0)]


def written(terms: Iterable[Term], labels: Iterable[str | None] | None = None, goal: Goal | None = None) -> str:
    """In the usual spelling. `labels` stand in for the terms' own."""
    terms = tuple(terms)
    labelled = zip(terms, (term.label for term in terms) if labels is None else labels, strict=True)
    text = " ".join(
        f"{'+' if term.sign > 0 else '−'} {term.notation}{f'[{label}]' if label else ''}{term.multiplier}"
        for term, label in labelled
    )
    text = text.removeprefix("+ ") if text.startswith("+") else text.replace("− ", "−", 1)
    return f"{text} {goal.notation}" if goal else text
