"""Thrown formulas and random tables, in words."""

import re
from collections.abc import Callable
from typing import Any

from domain.dice.events import DiceWhispered, Drawn, FormulaThrown, FreeThrow, TableDiceEvent
from domain.dice.terms import Thrown, dice_in, written
from projections.prose import counted, detailed, listed, quoted
from projections.prose.marks import plain, within
from projections.teller import Teller

_RUNS_ON = re.compile(r"(to|for|against|on|with|at|as|because|while|in)\s[^\n]*")


def tell(t: Teller[Any], event: TableDiceEvent) -> str:
    secretly = "" if event.audience() is None else " in secret"
    if isinstance(event, Drawn):
        return detailed(f"{t.author} rolls{secretly} on {_table(t, event)}", t.said(event.text, "text"))
    if isinstance(event, DiceWhispered):
        secretly = f" in a whisper to {listed(map(t.seat, event.to)) or 'the GM'}"
    why = purpose(t.said_if(event.reason, "reason"), quoted)
    labels = (t.said_if(term.label, f"terms.{index}.label") for index, term in enumerate(event.terms))
    dice = written(event.terms, labels, event.goal)
    return f"{_thrower(t, event)} rolls {dice}{secretly}{why}: {worked(event)}{verdict(event)}."


def worked(event: FormulaThrown) -> str:
    """Every face, and what they come to: “(6, dropped 2, 5) + 1 = 12”."""
    first, *rest = event.terms
    if not rest and first.sign > 0 and first.faces == (event.total,) and first.target is None and first.times is None:
        return total(event)
    others = "".join(f" {'+' if term.sign > 0 else '−'} {_shown(term)}" for term in rest)
    return f"{'' if first.sign > 0 else '−'}{_shown(first)}{others} = {total(event)}"


def total(event: FormulaThrown) -> str:
    counts = all(term.target is not None for term in event.terms if term.sides)
    return (counted(event.total, "success", "successes") if counts else f"{event.total:,}").replace("-", "−")


def verdict(event: FreeThrow) -> str:
    return f", a {event.outcome}" if event.outcome else ""


def purpose(reason: str | None, quote: Callable[[str], str]) -> str:
    """“to climb” runs on from the dice, and “Stealth” is quoted."""
    if reason is None:
        return ""
    reason = within(reason, lambda text: text.strip().rstrip(".:") or text)
    return f" {reason}" if _RUNS_ON.fullmatch(plain(reason)) else f" for {quote(reason)}"


def _shown(term: Thrown) -> str:
    if term.sides is None:
        return f"{term.count}{term.multiplier}"
    dice = (f"{'dropped ' * (die[0] in term.dropped)}{_die(term, die)}" for die in dice_in(term, term.faces))
    return f"({', '.join(dice).replace('-', '−') or 'no dice'}){term.multiplier}"


def _die(term: Thrown, places: list[int]) -> str:
    faces = [term.faces[place] for place in places]
    return (" and " if term.digits else " + ").join(f"{face}{'!' * term.explodes_on(face)}" for face in faces)


def _thrower(t: Teller[Any], event: FreeThrow) -> str:
    """A secret throw may be for an NPC that the table has never heard of."""
    if event.character is None:
        return t.author
    if t.after.known_as(event.character):
        return t.name(event.character)
    return t.called(t.after.pages[event.character].latest.title)


def _table(t: Teller[Any], event: Drawn) -> str:
    if event.page is None:
        return "a table"
    page = t.name(event.page) if event.audience() is None else t.called(t.after.pages[event.page].latest.title)
    heading = t.said_if(event.heading, "heading")
    within_it = f", {quoted(heading)}" if heading and plain(heading).casefold() != plain(page).casefold() else ""
    return f"{page}{within_it} ({event.total} on {event.dice})"
