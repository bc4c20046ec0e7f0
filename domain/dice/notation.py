"""Reading dice notation. docs/play/dice.md describes it.

line    = sum [goal] [["#"] reason]
sum     = [signs] product {signs product}
product = factor {"*" factor}
factor  = ("(" sum ")" | amount | [amount] "d" sides {modifier}) ["[" label "]"]
amount  = number | name | "(" name ")"

What other tools read in different ways is refused, with a spelling for each.
A trial reads a recorded formula again, so its limits may only rise, and what is read keeps its meaning.
"""

import re
from collections.abc import Collection
from typing import NamedTuple, NoReturn

from domain.dice import advice
from domain.dice.pools import FATE, PoolParser
from domain.dice.terms import LARGEST_NUMBER, Goal, Term
from domain.dice.tokens import ALONE, COMPARISON, VERSUS
from domain.text import is_legible

MOST_TERMS = 20
_DEEPEST = 8  # Brackets within brackets.
_DIE = rf"d(?:{ALONE}|(?={FATE}))|w(?=[0-9%])"


class Formula(NamedTuple):
    terms: tuple[Term, ...]
    goal: Goal | None = None
    reason: str | None = None
    end: int | None = None  # Where the text is cut to lose its reason.


def read(text: str, with_reason: bool = False) -> Formula:
    """A throw. Its reason follows a `#`, or `with_reason` is any words that could not be notation.

    A refusal says in `at` how many characters come before the fault, and may give `spellings` that are accepted.
    """
    return advice.advised(lambda each: _Parser(each, has_goal=True).line(with_reason), text, "formula")


def parse(text: str) -> tuple[Term, ...]:
    """Only a sum."""
    return advice.advised(lambda each: _Parser(each).only_sum(), text, "formula")


def parse_with_names(text: str, names: Collection[str], field: str) -> tuple[tuple[Term, str | None], ...]:
    """For a formula that is kept, and thrown later: each term, and the name that gives its amount, here taken as 1."""
    return advice.advised(lambda each: _Parser(each, names).kept_sum(), text, field)


class _Parser(PoolParser):
    def __init__(self, text: str, known_names: Collection[str] = (), has_goal: bool = False) -> None:
        super().__init__(text, has_goal)
        self.known_names = known_names

    def line(self, with_reason: bool) -> Formula:
        terms, goal = self.formula(), self.goal()
        end = self.end
        if self.take(r"[,:]?\s*#"):
            reason = self.rest.strip()
        else:
            reason = re.sub(r"^\(([^()]*)\)$", r"\1", self.rest.lstrip(",:").strip()).strip()
            is_apart = self.is_after_space or self.sees("[,:(]")
            if reason and not (with_reason and is_apart and not advice.looks_like_notation(reason)):
                self.refuse_rest()
        if reason and not is_legible(reason):
            self.refuse("The reason cannot be read.")
        return Formula(terms, goal, reason or None, end)

    def only_sum(self) -> tuple[Term, ...]:
        terms = self.formula()
        if self.sees(f"{VERSUS}|{COMPARISON}"):
            self.refuse("The total cannot be tested here.", guesses={self.text[: self.end]: "and give it results"})
        if self.rest:
            self.refuse_rest()
        return terms

    def kept_sum(self) -> tuple[tuple[Term, str | None], ...]:
        terms = self.only_sum()
        if len(terms) != len(self.names) or any(term.digits or term.reroll for term in terms):
            self.refuse("A sheet’s roll cannot multiply, throw dice again, or read them as tens and units.", 0)
        return tuple(zip(terms, self.names, strict=True))

    def formula(self) -> tuple[Term, ...]:
        terms = self.sum()
        if all(term.sides is None for term in terms):
            guesses = advice.spellings_with_dice_first(self.text)
            self.refuse(
                "Begin with the dice, for one throw." if guesses else "There are no dice in this, such as 2d6.",
                0,
                guesses,
            )
        return tuple(terms)

    def sum(self) -> list[Term]:
        terms = self.product(self.sign() or 1)
        while True:
            start = self.at
            if not (sign := self.sign()):
                return terms
            terms += self.product(sign)
            if len(terms) > MOST_TERMS:
                self.refuse(f"A formula can add up {MOST_TERMS} things at most.", start)

    def product(self, sign: int) -> list[Term]:
        """Each term within brackets is multiplied by itself, so a formula stays a sum."""
        terms = self.factor()
        while True:
            start, has_dice = self.at, any(term.sides for term in terms)
            if not (self.take("[*×]") or (has_dice and self.take(r"x(?=\s*[0-9])"))):
                return [term.model_copy(update={"sign": term.sign * sign}) for term in terms]
            sign *= self.sign() or 1
            other = self.factor()
            terms, numbers = (other, terms) if any(term.sides for term in other) else (terms, other)
            if any(term.sides or term.label for term in numbers):
                self.refuse("Multiply by a plain number, as in 2d6*10.", start)
            by = sum(term.sign * term.count * term.factor for term in numbers)
            if any(abs(by) * term.factor > LARGEST_NUMBER for term in terms):
                self.refuse(f"A formula can multiply by {LARGEST_NUMBER:,} at most.", start)
            sign *= -1 if by < 0 else 1
            terms = [term.model_copy(update={"times": abs(by) * term.factor}) for term in terms]

    def factor(self) -> list[Term]:
        start, name = self.at, self.name(self.known_names)
        if name is None and self.take(r"\("):
            return self.bracketed(start)
        self.names.append(name)
        amount = self.number() if name is None else 1
        if self.sees(_DIE):
            if amount == 0:
                self.refuse("Throw at least one die.", start)
            if amount and name is None and self.is_after_space and self.dice:
                before = self.text[: self.end]
                self.refuse(
                    "This could be read two ways.", guesses={before + self.rest: "", f"{before} + {self.rest}": ""}
                )
            self.take(_DIE)
            dice = self.pool(amount or 1, start)
            return [Term.model_validate({**dice, "label": self.label()})]
        if amount is None:
            why = f"Put dice, such as 2d6, {'a name from the sheet ' if self.known_names else ''}or a number here."
            named = advice.spellings_for_name(self.text[:start], self.rest)
            self.refuse(why, guesses=named if self.dice else advice.spellings_with_dice_first(self.text))
        return [Term.constant(amount, self.label() or name)]

    def bracketed(self, start: int) -> list[Term]:
        self.depth += 1
        if self.depth > _DEEPEST:
            self.refuse(f"Brackets can be {_DEEPEST} deep at most.", start)
        *terms, last = self.sum()
        if not self.take(r"\)"):
            self.refuse("A bracket needs its closing ).", guesses={} if self.rest else {f"{self.text})": ""})
        self.depth -= 1
        return [*terms, last.model_copy(update={"label": last.label or self.label()})]

    def goal(self) -> Goal | None:
        is_versus = self.take(VERSUS)
        if self.sees(COMPARISON):
            number, under = self.comparison()
            return Goal(number=number, under=under)
        return Goal(number=self.signed_number()) if is_versus else None

    def refuse_rest(self) -> NoReturn:
        formula, rest = self.text[: self.end], self.rest.lstrip(",:").strip()
        why = (
            "Dice cannot be divided, since tools round differently."
            if self.sees("[/÷]")
            else "This would not be rolled."
        )
        as_reason = {f"{formula} # {rest.lstrip('! ')}": "to keep it as the reason"} if self.has_goal else {}
        raise advice.UnreadableError(why, self.at, advice.spellings_of(formula, rest, self.is_after_space), as_reason)
