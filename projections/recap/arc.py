"""A character's arc: what they stood for and when it changed, their fortunes as a chart, and their luck."""

from collections.abc import Iterator
from itertools import accumulate
from math import sqrt
from typing import Any

from domain.action import Step
from domain.table.guards import find
from projections.prose import counted, joined
from projections.recap.beat import Luck, Weight
from projections.recap.chart import Reading, chart
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Section, chapter, section
from projections.recap.people import sheet_lines
from projections.sheets.lines import facts_of

FEWEST_ROLLS_TO_JUDGE = 5

_Rolls = list[tuple[int, int, Luck]]  # With each one's action and session.


def arc(c: Chronicle, who: str) -> Document:
    find(c.now.story.characters, who, "character")
    gauge, sheets = c.game.storytelling.gauge, c.game.sheets
    readings: list[Reading] = []

    def gauged() -> Iterator[Step[Any]]:
        for step in c.record.standing(c.debut(who), c.farewell(who)):
            if gauge and sheets(step.before.play).get(who) is not sheets(step.after.play).get(who):
                value, number = facts_of(c.game, step.after, who)[gauge].value, step.action.number
                if isinstance(value, int) and not (readings and readings[-1].value == value):
                    readings.append(Reading(number, c.session_of(number), value))
            yield step

    milestones: list[Section] = []
    rolls: _Rolls = []
    for episode in c.episodes(gauged()):
        theirs = (beat for beat in episode.beats() if beat.who[:1] == (who,))
        told = [
            beat.in_brief() if beat.luck else beat.in_full()
            for beat in theirs
            if beat.milestone or beat.pinned or beat.weight >= Weight.PERIL
        ]
        if told:
            milestones += section("arc", c.title(episode.number), told, "list")
        # A roll that was left out of the telling still fell.
        for beat in (beat for stretch in episode.stretches for beat in stretch.beats.values()):
            rolls += [(beat.action, episode.number, luck) for luck in beat.luck if luck.character == who]

    name = c.narrator().name(who)
    return Document(
        c.head("arc", f"The arc of {name}"),
        chapter("Milestones", "milestones", milestones)
        + (_fortunes(facts_of(c.game, c.now, who)[gauge].label, readings) if gauge and readings else [])
        + _luck(name, rolls)
        + section("sheet", "The sheet now", sheet_lines(c, who), "facts"),
    )


def _fortunes(label: str, readings: list[Reading]) -> list[Section]:
    first, last = readings[0].value, readings[-1].value
    low, high = min(reading.value for reading in readings), max(reading.value for reading in readings)
    text = f"It began at {first}, has ranged from {low} to {high}, and stands at {last}."
    (told,) = section("arc", f"{label} over time", [{"text": text if readings[1:] else f"It has always been {first}."}])
    return [{**told, "chart": chart(f"{label} over time", readings)}]


def _luck(name: str, rolls: _Rolls) -> list[Section]:
    if not rolls:
        return []
    lucks = [luck for _, _, luck in rolls]
    successes, expected = sum(luck.successes for luck in lucks), sum(luck.expected for luck in lucks)
    tally = f"In {counted(len(rolls), 'roll')}, {name} has had {counted(successes, 'success', 'successes')}"
    verdict = _verdict(successes - expected, sqrt(sum(luck.variance for luck in lucks)), len(rolls))
    (told,) = section("luck", "Luck", [{"text": joined(f"{tally}, where the odds gave {expected:.1f}.", verdict)}])
    ahead = accumulate(luck.successes - luck.expected for luck in lucks)
    readings = [Reading(action, session, lead) for (action, session, _), lead in zip(rolls, ahead, strict=True)]
    readings.insert(0, readings[0]._replace(value=0))
    return [{**told, "chart": chart("Successes above or below the odds, roll by roll", readings)}]


def _verdict(lead: float, deviation: float, rolls: int) -> str:
    """Luck within one standard deviation is ordinary, and beyond two is remarkable."""
    if rolls < FEWEST_ROLLS_TO_JUDGE:
        return "That is too few rolls to blame the dice."
    if abs(lead) <= deviation:
        return "The dice have been fair."
    return f"The dice have been {'very ' if abs(lead) > 2 * deviation else ''}{'kind' if lead > 0 else 'unkind'}."
