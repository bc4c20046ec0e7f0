"""Reading what follows the d of some dice: their sides, and how they explode, are thrown again, kept or counted."""

import re
from typing import Any

from domain.dice.scanner import MINUS
from domain.dice.terms import DIGITS, MOST_DICE, MOST_SIDES, Goal, Sides, Term, faces_of
from domain.dice.tokens import ALONE, COMPARISON, VERSUS, Tokens

FATE = rf"f(?:{ALONE}|(?=[kd][hl]?[0-9]|[kd][hl]|k{ALONE}|r[or]|cs|x|vs))"


class PoolParser(Tokens):
    def __init__(self, text: str, has_goal: bool) -> None:
        super().__init__(text)
        self.has_goal = has_goal
        self.dice = self.depth = 0
        self.has_counted = False
        self.names: list[str | None] = []  # One for each number or pool so far.

    def pool(self, count: int, start: int) -> dict[str, Any]:
        pool: dict[str, Any] = {"count": count, "sides": (sides := self.sides())}
        self.dice += count * len(DIGITS.get(sides, [sides]))
        if self.dice > MOST_DICE:
            self.refuse(f"A formula can throw {MOST_DICE} dice at most.", start)
        if sides in DIGITS:
            return pool | {"digits": True}
        faces, counted = faces_of(sides), (0, 0)
        while True:
            start = self.at
            modifier = self.exploding(faces) or self.rerolling(faces) or self.keeping(count) or self.counting(pool)
            if not modifier:
                break
            if modifier.keys() & pool.keys() or {"explodes", "reroll"} <= {*modifier, *pool}:
                self.refuse("The same dice can have only one ! or reroll, one >=, and one of kh, kl, dh and dl.", start)
            pool |= modifier
            counted = (start, self.end) if "target" in modifier else counted
        if "target" in pool:
            self.require_chance(Term(**pool), faces, *counted)
            if "explodes" in pool:
                pool.setdefault("explodes_from", faces[-1])  # So it is written after the target.
        return pool

    def sides(self) -> Sides:
        start = self.at
        sides: Sides | None = 100 if self.take("%") else "F" if self.take(FATE) else self.number()
        if sides is None:
            self.refuse("Say how many sides the dice have, as in d6, d% or dF.")
        if sides != "F" and not 1 <= sides <= MOST_SIDES:
            guesses = {"100": ""} if self.text[start : self.end] == "00" else {}
            self.respell(f"A die can have from 1 to {MOST_SIDES:,} sides.", start, guesses)
        return sides

    def exploding(self, faces: range) -> dict[str, Any]:
        start, is_apart, least = self.at, self.is_after_space, faces[-1]
        if is_apart and self.has_goal and self.sees(rf"!\s*(?!(?:[kd][hl]?|vs|cs|x){ALONE})[^\W\d]"):
            self.take("!")
            self.respell("This ! could be read two ways.", start, {"!": "to explode", " #": "to give the reason"})
        if bang := self.take("!!?"):
            if self.sees(COMPARISON):
                compared, number = self.written_comparison()
                guesses = {
                    f"x{compared}{number}": "to explode on those faces and add up",
                    f"{compared}{number}{bang[0]}": "to count successes",
                    f"{bang[0]} vs {compared.removeprefix('>=')}{number}": "to test the total",
                }
                self.respell("A comparison straight after ! could be read in several ways.", start, guesses)
        elif self.take(rf"x(?=\s*(?:{COMPARISON}))"):
            least, under = self.comparison()
            if under or least not in faces:
                self.refuse("Say which is the least face to explode, as in 3d6x>=5.", start)
        elif not is_apart and (face := self.sees(r"x([0-9]{1,5})\b")) and int(face[1]) in faces:
            self.take("x[0-9]+")
            guesses = {f"*{face[1]}": "to multiply", f"x>={face[1]}": "to explode"}
            self.respell("This x could be read two ways.", start, guesses)
        else:
            return {}
        self.require_end(faces[-1] - least + 1, faces, start)
        lowered = {"explodes_from": least} if least < faces[-1] else {}
        return {"explodes": True, **lowered, **({"compounds": True} if bang and bang[0] == "!!" else {})}

    def rerolling(self, faces: range) -> dict[str, Any]:
        start = self.at
        if not (found := self.take(rf"r[or]?(?=\s*(?:{COMPARISON})|[0-9])")):
            return {}
        if (kind := found[0].lower()) == "r":
            self.respell("Tools differ on r.", start, {"ro": "to reroll once", "rr": "to go on rerolling"})
        if self.sees("[<>≤≥]"):
            most, under = self.comparison()
        else:
            self.take("=+")
            most, under = self.signed_number(), True
            if most > faces[0]:
                self.respell("Only the lowest faces are rerolled.", start, {f"{kind}<={most}": "for all up to that"})
        if not under or most not in faces[:-1]:
            self.refuse("Say which low faces to throw again, as in 2d6ro<=2.", start)
        if kind == "rr":
            self.require_end(most - faces[0] + 1, faces, start)
        return {"reroll": kind, "reroll_to": most}

    def require_end(self, again: int, faces: range, start: int) -> None:
        if 6 * again > 5 * len(faces):
            self.refuse("These dice would go on for ever, or nearly. One face in six must stop them.", start)

    def keeping(self, dice: int) -> dict[str, Any]:
        start, is_apart = self.at, self.is_after_space
        if keep := self.take(rf"(?:[kd][hl]|k)(?:{ALONE}|(?=x>|cs|r[or][<0-9]))"):
            count = self.number()
            return {"keep": keep[0].lower().ljust(2, "h"), "keep_count": 1 if count is None else count}
        if not self.take("d(?=[0-9])"):
            return {}
        count = self.signed_number()
        if count > 1 and (is_apart or count >= dice):
            guesses = {f" + d{count}": "to add a die"} | ({f"dl{count}": "to drop dice"} if count < dice else {})
            self.respell("This could be another die, or dice to drop.", start, guesses)
        return {"keep": "dl", "keep_count": count}

    def counting(self, pool: dict[str, Any]) -> dict[str, Any]:
        """A comparison that ends the formula is left to test the total, where there is only one die to count."""
        start, before = self.at, self.end
        is_said = self.take(rf"cs(?=\s*(?:{COMPARISON}))")
        if not self.sees(COMPARISON):
            return {}
        target, under = self.comparison()
        goes_on = self.depth or self.sees(
            rf"[\[+*×!]|{MINUS}|{VERSUS}|{COMPARISON}|x[\s>0-9]|(?:[kd][hl]?|r[or]){ALONE}"
        )
        if self.has_goal and not (is_said or goes_on or self.has_counted):
            if _kept(pool) == 1 or "target" in pool:
                self.at, self.end = start, before
                return {}
            if len(self.names) > 1:
                goal, counts = Goal(number=target, under=under), f"cs{self.text[start : self.end]}"
                guesses = {f" {goal.notation}": "to test the total", counts: "to count successes"}
                self.respell("This could be about the total, or the last dice.", start, guesses)
        self.has_counted = True
        return {"target": target, "under": under}

    def require_chance(self, term: Term, faces: range, start: int, end: int) -> None:
        """A count that chance cannot change was meant as a test of the total."""
        is_open = term.compounds and term.target is not None and term.target > faces[0]
        if term.target is None or is_open or term.is_hit(faces[0]) != term.is_hit(faces[-1]):
            return
        goal, rest = Goal(number=term.target, under=term.under), self.text[end:]
        more = re.match(rf"(?:!|\s*(?:[+*×]|{MINUS})\s*[0-9][0-9d]*)*", rest)
        cut = more.end() if more else 0
        tested = f"{self.text[:start].rstrip().removesuffix('cs')}{rest[:cut]} {goal.notation}{rest[cut:]}"
        why = (
            f"This counts the dice that succeed, and {'every' if term.is_hit(faces[0]) else 'no'} d{term.sides} would."
        )
        self.refuse(why, start, {tested: "to test the total" if self.has_goal else ""})


def _kept(pool: dict[str, Any]) -> int:
    """How many of its dice count, if none explodes."""
    if "keep" not in pool:
        return int(pool["count"])
    return int(min(pool["count"], pool["keep_count"]) if pool["keep"][0] == "k" else pool["count"] - pool["keep_count"])
