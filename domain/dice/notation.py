"""Reading dice notation. docs/play/dice.md describes it.

formula = [sign] term {sign term}
term    = (amount | [amount] "d" sides {modifier}) ["[" label "]"]
amount  = number | name | "(" name ")"

A trial reads a recorded formula again, so the limits here may only rise.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from domain.dice.terms import Sides, Term
from domain.direction import isolated
from domain.refusal import Refusal
from domain.text import is_legible

MOST_TERMS = 20
MOST_DICE = 100  # Before any explode.
MOST_SIDES = 10_000
LARGEST_NUMBER = 1_000_000
LONGEST_LABEL = 60

_SPACE = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]*")  # With the invisible characters that come along in a paste.
_MINUS = "[-\u2010-\u2014\u2212]"  # Hyphens, dashes and the true minus sign.
_LABEL = r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]"  # One pair of brackets may stand inside, as in a retracted label.


def parse(text: str, values: Mapping[str, int] | None = None, field: str = "formula") -> tuple[Term, ...]:
    """A name in `values` may stand for a number, which takes it as its label, or for a count of dice.

    A refusal names the `field`, and says in `at` how many characters come before the fault.
    """
    return _Parser(text, values or {}, field).formula()


def parse_with_names(text: str, names: Iterable[str], field: str) -> tuple[tuple[Term, str | None], ...]:
    """For a formula that is kept, and thrown later: each term, and the name that gives its amount, here taken as 1."""
    parser = _Parser(text, dict.fromkeys(names, 1), field)
    return tuple(zip(parser.formula(), parser.names, strict=True))


class _Parser:
    def __init__(self, text: str, values: Mapping[str, int], field: str) -> None:
        self.text, self.values, self.field = text, values, field
        self.at = self.dice = 0
        self.names: list[str | None] = []  # One for each term.
        self.skip_space()

    def formula(self) -> tuple[Term, ...]:
        terms = [self.term(self.sign() or 1)]
        while self.at < len(self.text):
            start = self.at
            sign = self.sign() or self.refuse(self.advice())
            if len(terms) == MOST_TERMS:
                self.refuse(f"A formula can add up {MOST_TERMS} things at most.", start)
            terms.append(self.term(sign))
        if all(term.sides is None for term in terms):
            self.refuse("There are no dice in this. Write them like 2d6.", 0)
        return tuple(terms)

    def sign(self) -> int | None:
        return 1 if self.take(r"\+") else -1 if self.take(_MINUS) else None

    def term(self, sign: int) -> Term:
        start = self.at
        self.names.append(name := self.name())
        amount = self.number() if name is None else self.values[name]
        if self.take("d(?![a-eg-z])"):
            if amount == 0 and name is None:
                self.refuse("Throw at least one die.", start)
            dice = self.pool(1 if amount is None else max(amount, 0), start)
            return Term.model_validate({"sign": sign, **dice, "label": self.label()})
        if amount is None:
            self.refuse(f"Put dice, such as 2d6, {'a name from the sheet ' if self.values else ''}or a number here.")
        return Term.constant(sign * amount, self.label() or name)

    def name(self) -> str | None:
        for name in sorted(self.values, key=len, reverse=True):
            spelt = "@?" + r"\s+".join(map(re.escape, name.split()))
            if self.take(rf"\(\s*{spelt}\s*\)|{spelt}(?!\w)"):
                return name
        return None

    def number(self) -> int | None:
        start = self.at
        digits = self.take("0*([0-9]+)")
        if digits and (len(digits[1]) > len(str(LARGEST_NUMBER)) or int(digits[1]) > LARGEST_NUMBER):
            self.refuse(f"A number can be {LARGEST_NUMBER:,} at most.", start)
        return int(digits[1]) if digits else None

    def pool(self, count: int, start: int) -> dict[str, Any]:
        self.dice += count
        if self.dice > MOST_DICE:
            self.refuse(f"A formula can throw {MOST_DICE} dice at most.", start)
        pool: dict[str, Any] = {"count": count, "sides": self.sides()}
        while True:
            start = self.at
            modifier = self.modifier()
            if not modifier:
                return pool
            if modifier.keys() & pool.keys():
                self.refuse("The same dice can have only one !, one >=, and one of kh, kl, dh and dl.", start)
            if "explodes" in modifier and pool["sides"] == 1:
                self.refuse("A die with one side would explode for ever.", start)
            pool |= modifier

    def sides(self) -> Sides:
        start = self.at
        sides: Sides | None = 100 if self.take("%") else "F" if self.take("f") else self.number()
        if sides is None:
            self.refuse("Say how many sides the dice have, as in d6, d% or dF.")
        if sides != "F" and not 1 <= sides <= MOST_SIDES:
            self.refuse(f"A die can have from 1 to {MOST_SIDES:,} sides.", start)
        return sides

    def modifier(self) -> dict[str, Any]:
        if self.take("!"):
            return {"explodes": True}
        if keep := self.take("[kd][hl]|k"):
            count = self.number()
            return {"keep": keep[0].lower().ljust(2, "h"), "keep_count": 1 if count is None else count}
        if self.take(r">\s*=|≥"):
            sign = -1 if self.take(_MINUS) else 1
            target = self.number()
            if target is None:
                self.refuse("Say which face is the least to succeed, as in 5d10>=8.")
            return {"target": sign * target}
        return {}

    def label(self) -> str | None:
        start = self.at
        if not self.text.startswith("[", start):
            return None
        label = (self.take(_LABEL) or self.refuse("This label needs its closing ]."))[1].strip()
        if len(label) > LONGEST_LABEL or not is_legible(label):
            self.refuse(f"A label can have from 1 to {LONGEST_LABEL} characters.", start)
        return label

    def advice(self) -> str:
        """For what stands where a term should have ended."""
        if self.text.startswith((">", "<", "=", "≥", "≤"), self.at):
            return "To count successes, put >= straight after the dice, as in 5d10>=8."
        return "This is not dice notation. Go on with + or −, or put words in [brackets] or in the reason."

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern, re.IGNORECASE).match(self.text, self.at):
            self.at = found.end()
            self.skip_space()
        return found

    def skip_space(self) -> None:
        if space := _SPACE.match(self.text, self.at):
            self.at = space.end()

    def refuse(self, why: str, at: int | None = None) -> NoReturn:
        at = self.at if at is None else at
        rest = self.text[at:].rstrip()
        shown = isolated(rest if len(rest) <= 20 else f"{rest[:20]}…")
        place = f"At character {at + 1}, “{shown}”" if rest else "At the end of the formula"
        raise Refusal("bad_formula", f"{place}: {why[0].lower()}{why[1:]}", field=self.field, at=at)
