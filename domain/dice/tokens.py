"""The small parts of a formula: numbers, signs, comparisons and labels."""

from typing import NoReturn

from domain.dice.advice import Spellings, UnreadableError
from domain.dice.scanner import LABEL, MINUS, Scanner
from domain.dice.terms import LARGEST_NUMBER
from domain.text import is_legible

LONGEST_LABEL = 60

ALONE = r"(?![^\W\d]|['’])"  # Not the start of a word.
_NUMBER = r"0*([0-9]+)(?![0-9]|(?:st|nd|rd|th)\b)"
COMPARISON = r"[<>]\s*=|=\s*[<>]|==|[<>=≤≥]"
VERSUS = rf"(?:(?:vs\.?|versus)\s*(?:dc|ac|tn)?|dc)(?=\s*(?:[<>=≤≥]|(?:\+|{MINUS})?{_NUMBER}{ALONE}))"


class Tokens(Scanner):
    def sign(self) -> int | None:
        """There may be two, as in `1d20+-1`."""
        signs = [found[0] for _ in range(2) if (found := self.take(rf"\+|{MINUS}"))]
        return (-1 if sum(sign != "+" for sign in signs) == 1 else 1) if signs else None

    def number(self) -> int | None:
        start = self.at
        digits = self.take(_NUMBER)
        if digits and (len(digits[1]) > len(str(LARGEST_NUMBER)) or int(digits[1]) > LARGEST_NUMBER):
            self.refuse(f"A number can be {LARGEST_NUMBER:,} at most.", start)
        return int(digits[1]) if digits else None

    def signed_number(self) -> int:
        sign, number = self.sign() or 1, self.number()
        if number is None:
            self.refuse("Put a number here, as in 5d10>=8 or 2d6 vs 7.")
        return sign * number

    def comparison(self) -> tuple[int, bool | None]:
        """Its number, and whether it asks for that or less."""
        start = self.at
        compared, number = self.written_comparison()
        if compared in ("<", ">"):
            beyond, side = (number - 1, "less") if compared == "<" else (number + 1, "more")
            guesses = {f"{compared}={each}": f"for {each} or {side}" for each in (number, beyond)}
            self.respell(f"Tools differ on whether {compared} includes its number.", start, guesses)
        if compared not in ("<=", ">="):
            guesses = {f">={number}": f"for {number} or more", f"<={number}": f"for {number} or less"}
            self.respell("Compare with >= or <=.", start, guesses)
        return number, compared == "<=" or None

    def written_comparison(self) -> tuple[str, int]:
        compared = "".join(found[0].split()) if (found := self.take(COMPARISON)) else ""
        return compared.replace("≤", "<=").replace("≥", ">="), self.signed_number()

    def label(self) -> str | None:
        start = self.at
        if not self.text.startswith("[", start):
            return None
        label = (self.take(LABEL) or self.refuse("This label needs its closing ]."))[1].strip()
        if len(label) > LONGEST_LABEL or not is_legible(label):
            self.refuse(f"A label can have from 1 to {LONGEST_LABEL} characters.", start)
        return label

    def respell(self, why: str, start: int, guesses: Spellings) -> NoReturn:
        """Each guess stands for what has been taken since `start`."""
        before, after = self.text[:start].rstrip(), self.text[self.end :]
        self.refuse(why, start, {before + guess + after: use for guess, use in guesses.items()})

    def refuse(self, why: str, at: int | None = None, guesses: Spellings | None = None) -> NoReturn:
        raise UnreadableError(why, self.at if at is None else at, guesses or {}, {})
