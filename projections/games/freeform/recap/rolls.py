"""A named roll as one passage: who tried what, with what, and how it went."""

from domain.direction import isolated
from domain.games.freeform import events as e
from domain.games.freeform.state import Outcome, Play, Roll
from projections.games.freeform.recap.odds import totals
from projections.prose import ended, one_line
from projections.recap.beat import Beat, Luck, Weight
from projections.recap.grammar import Goal
from projections.recap.narrator import Narrator
from projections.recap.phrases import sentence

_ENDINGS: dict[Outcome, tuple[str, ...]] = {
    "success": ("and succeeds", "and pulls it off", "and it works"),
    "mixed": ("and manages it, at a price", "and it works, but not cleanly", "and gets there, at some cost"),
    "failure": ("but fails", "and it goes wrong", "and falls short"),
}


def rolled(n: Narrator[Play], event: e.RollMade) -> Beat:
    roll, name = n.before.play.design.rolls[event.roll], n.name(event.character)
    goal = Goal(n.said(event.goal, "goal"))
    called = n.cite(roll.name, "the dice")
    band = None if event.band is None else n.read(roll.bands[event.band].name)
    result = f"{event.total}, {isolated(one_line(band))}" if band else str(event.total)
    deed = goal.tried_by(n, name) if goal.quoted else f"{name} {n.vary('rolls', 'rolls', 'chances')} {called}"
    beat = Beat(who=(event.character,), weight=Weight.ATTEMPT, luck=_luck(roll, event))
    if event.outcome is None:
        beat.text = sentence(deed, _means(n, event), f"and gets {result}")
        return beat
    beat.text = sentence(deed, _means(n, event), n.vary(event.outcome, *_ENDINGS[event.outcome]))
    roll_name = n.read(roll.name) if goal.quoted else None
    beat.note = f"{isolated(one_line(roll_name))}: {result}" if roll_name else result
    if goal.quoted:
        verdict = goal.missed if event.outcome == "failure" else goal.achieved
        beat.headline = ended(f"{name} {verdict}{', at a price' if event.outcome == 'mixed' else ''}")
    return beat


def _means(n: Narrator[Play], event: e.RollMade) -> str | None:
    stat = n.read(n.before.play.design.fields[event.stat].name) if event.stat else None
    return stat and f"{n.vary('stat', 'relying on', 'trusting to', 'drawing on')} {isolated(one_line(stat))}"


def _luck(roll: Roll, event: e.RollMade) -> tuple[Luck, ...]:
    """A success at a price counts as a success."""
    odds = totals(event.terms) if event.outcome else None
    if odds is None:
        return ()
    good = {place for place, band in enumerate(roll.bands) if band.outcome in ("success", "mixed")}
    chance = sum(share for total, share in odds.items() if roll.band_of(total) in good)
    return (Luck(event.character, event.band in good, chance, max(chance * (1 - chance), 0)),)
