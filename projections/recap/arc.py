"""A character's arc: what they stood for and when it changed, their fortunes as a chart, and their luck."""

import pickle
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import SEEK_END
from itertools import accumulate, islice
from math import sqrt
from typing import IO, Any

from domain.action import Step
from domain.table.guards import find
from projections.prose import counted, joined
from projections.recap.beat import Weight
from projections.recap.chart import Sample, chart
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Passage, Section, chapter, section
from projections.recap.episode import Episode
from projections.recap.people import sheet_of
from projections.sheets.lines import facts_of

FEWEST_ROLLS_TO_JUDGE = 10  # A handful says nothing of luck.

_Roll = tuple[int, int | None, int, float, float]  # Its action and session, and then its `Luck`'s figures.


@dataclass(slots=True)
class _Leg:
    """What one episode adds to an arc."""

    episode: int = 0
    milestones: list[Passage] = field(default_factory=list)
    readings: list[tuple[str, Sample]] = field(default_factory=list)  # With the part of the sheet.
    rolls: list[_Roll] = field(default_factory=list)


class Arcs:
    """Gathered on the way through the episodes. Each leg waits in a file, so only one arc is ever in memory."""

    def __init__(self, c: Chronicle, whose: Iterable[str], file: IO[bytes]) -> None:
        self._c, self._file, sheets = c, file, c.game.sheets(c.now.play)
        # Each character's gauges, as they were last read.
        self._gauges = {who: dict[str, int | None].fromkeys(c.game.storytelling.gauges(sheets[who])) for who in whose}
        self._legs = defaultdict[str, _Leg](_Leg)
        self._places = defaultdict[str, list[int]](list)  # In the file.

    def tracing(self, steps: Iterable[Step[Any]]) -> Iterator[Episode]:
        for episode in self._c.episodes(map(self._measured, steps)):
            yield episode
            self._take(episode)

    def milestones(self, who: str) -> Iterator[Section]:
        for leg in self._kept(who):
            yield from section("arc", self._c.title(leg.episode), leg.milestones, "list") if leg.milestones else ()

    def charts(self, who: str) -> Iterator[Section]:
        n, facts = self._c.narrator(), facts_of(self._c.game, self._c.now, who)
        for part in self._gauges[who]:
            readings = [sample for leg in self._kept(who) for of, sample in leg.readings if of == part]
            if readings and (label := n.label(facts[part].label)):
                yield _fortunes(label, readings)
        if len(rolls := [roll for leg in self._kept(who) for roll in leg.rolls]) >= FEWEST_ROLLS_TO_JUDGE:
            yield _luck(n.name(who), rolls)

    def _measured(self, step: Step[Any]) -> Step[Any]:
        """A sheet that did not change is the same object."""
        was, now = self._c.game.sheets(step.before.play), self._c.game.sheets(step.after.play)
        if now is not was:
            for who, sheet in now.items():
                if sheet is not was.get(who) and self._gauges.get(who):
                    self._measure(who, sheet, step.action.number)
        return step

    def _measure(self, who: str, sheet: object, action: int) -> None:
        gauges = self._gauges[who]
        gauged = (fact for fact in self._c.game.facts(sheet) if fact.part in gauges)
        for part, _, value, _ in islice(gauged, len(gauges)):
            if isinstance(value, int) and value != gauges[part]:
                gauges[part] = value
                self._legs[who].readings.append((part, (action, self._shown(self._c.session_of(action)), value)))

    def _take(self, episode: Episode) -> None:
        legs, session = self._legs, self._shown(episode.number)
        for beat in episode.beats():
            if (beat.milestone or beat.pinned or beat.weight >= Weight.PERIL) and beat.who:
                legs[beat.who[0]].milestones.append(beat.in_brief() if beat.luck or beat.verbatim else beat.in_full())
        for beat in episode.all_beats():
            for who, successes, expected, variance in beat.luck:
                legs[who].rolls.append((beat.action, session, successes, expected, variance))
        for who in legs.keys() & self._gauges:
            legs[who].episode = episode.number
            self._places[who].append(self._file.seek(0, SEEK_END))
            pickle.dump(legs[who], self._file)
        legs.clear()

    def _kept(self, who: str) -> Iterator[_Leg]:
        for place in self._places[who]:
            self._file.seek(place)
            yield pickle.load(self._file)

    def _shown(self, session: int) -> int | None:
        return self._c.now.table.shown_number(session) if session else None


def arc(c: Chronicle, who: str) -> Document:
    find(c.now.story.characters, who, "character")
    with c.scratch() as file:
        arcs = Arcs(c, [who], file)
        deque(arcs.tracing(c.steps(c.debut(who), c.farewell(who))), maxlen=0)
        told = [*chapter("Milestones", "milestones", arcs.milestones(who)), *arcs.charts(who)]
    return Document(c.head("arc", f"The arc of {c.narrator().name(who)}"), told + sheet_of(c, who, "The sheet now"))


def _fortunes(label: str, readings: list[Sample]) -> Section:
    values = [value for _, _, value in readings]
    text = f"It began at {values[0]}, has ranged from {min(values)} to {max(values)}, and stands at {values[-1]}."
    text = text if len(values) > 1 else f"It has always been {values[0]}."
    (told,) = section("arc", f"{label} over time", [{"text": text}])
    return {**told, "chart": chart(f"{label} over time", readings)}


def _luck(name: str, rolls: list[_Roll]) -> Section:
    actions, sessions, successes, expected, variances = zip(*rolls, strict=True)
    tally = f"In {counted(len(rolls), 'roll')}, {name} has had {counted(sum(successes), 'success', 'successes')}"
    verdict = _verdict(sum(successes) - sum(expected), sqrt(sum(variances)))
    text = joined(f"{tally}, where the odds gave {sum(expected):.1f}.", verdict)
    (told,) = section("luck", "Luck", [{"text": text}])
    ahead = accumulate(had - due for had, due in zip(successes, expected, strict=True))
    readings = [(actions[0], sessions[0], 0), *zip(actions, sessions, ahead, strict=True)]
    return {**told, "chart": chart("Successes above or below the odds, roll by roll", readings)}


def _verdict(lead: float, deviation: float) -> str:
    """Luck within one standard deviation is ordinary, and beyond two is remarkable."""
    if abs(lead) <= deviation:
        return "The dice have been fair."
    return f"The dice have been {'very ' if abs(lead) > 2 * deviation else ''}{'kind' if lead > 0 else 'unkind'}."
