"""One session's standing actions, gathered into scenes of beats.

What happens between two sessions opens the later one's episode. Until there is a later one, it closes the earlier.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from domain.action import Step
from domain.campaign import Campaign
from domain.history.past import find_action
from domain.table.state import Scene, Story
from domain.vocabulary import Event
from domain.wording import RETRACTED
from projections.areas import telling_of
from projections.history.timeline import text_of
from projections.presentation import Presentation
from projections.recap.attendance import Attendance
from projections.recap.beat import KEPT, Beat, Weight
from projections.recap.edits import Edits
from projections.recap.narrator import Narrator
from projections.recap.phrases import excerpt
from projections.visibility import Visibility

Narrating = Callable[[Campaign[Any], Campaign[Any], int], Narrator[Any]]  # Between two states, in a session.


@dataclass(slots=True)
class Stretch:
    """A scene with its aftermath, or a time before a session's first scene or after a session's or a story's end."""

    scene: Scene | None
    began: Story
    place: str | None = None  # The name that the scene's place had then.
    first: int = 0  # Its first action, unless it was under way when the episode began.
    beats: dict[Hashable, Beat] = field(default_factory=dict)  # By subject, or else by action.

    def told(self) -> list[Beat]:
        return [beat for beat in self.beats.values() if beat.text and not beat.left_out]

    def notable(self) -> list[Beat]:
        """Those that are told in their scene."""
        return [beat for beat in self.told() if beat.pinned or not beat.routine]


class Episode:
    def __init__(
        self, game: Presentation[Any], edits: Edits, narrator: Narrating, number: int, start: Campaign[Any]
    ) -> None:
        self.number = number  # The session's, or 0 in a campaign that has had none.
        self.start = self.end = start
        self.at: str | None = None  # None if these actions all lie outside the session itself.
        self.last = 0  # Its latest action in the story.
        self.debuts: dict[str, Campaign[Any]] = {}  # The campaign just after each of its new characters was made.
        self.attendance = Attendance(start)
        self._game, self._edits, self._narrator = game, edits, narrator
        self._games_events = frozenset(game.rules.game.events)
        self._n = narrator(start, start, number)
        self.stretches = [self._scene(start)]

    def beats(self) -> Iterator[Beat]:
        """Those that are told."""
        return (beat for stretch in self.stretches for beat in stretch.told())

    def all_beats(self) -> Iterator[Beat]:
        """For counting: what was left out of the telling still happened."""
        return (beat for stretch in self.stretches for beat in stretch.beats.values())

    def scenes(self) -> dict[int, Stretch]:
        """By the action that framed each."""
        return {stretch.scene.opened_by: stretch for stretch in self.stretches if stretch.scene}

    def stretch_of(self, action: int) -> Stretch:
        return next(stretch for stretch in reversed(self.stretches) if stretch.first <= action)

    def take(self, step: Step[Any], events: tuple[Event, ...]) -> None:
        """An action, and those of its events that the reader may see."""
        before, action, after = step
        was, story, self.end = before.story, after.story, after
        if action.in_story:
            self.last = action.number
        current = self.stretches[-1].scene
        if story.scene and (current is None or story.scene.opened_by != current.opened_by):
            self.stretches.append(self._scene(after, action.number))
        beat = self._edited(self._n, step, events)
        if story.in_session or was.in_session:
            self.at = self.at or action.at
            self.attendance.take(step, beat)
        if beat:
            beat.size = len(beat.text.encode()) + len((beat.quote or "").encode())
            if beat.size > KEPT:
                beat.abridge(partial(self._again, before, action.number, after))
            self._add(beat)
        if story is was:
            return
        self.debuts |= dict.fromkeys(story.characters.keys() - was.characters.keys(), after)
        if (was.in_session and not story.in_session) or (current and was.in_story and not story.in_story):
            self.stretches.append(Stretch(None, story, first=action.seq + 1))

    def _scene(self, began: Campaign[Any], first: int = 0) -> Stretch:
        scene = began.story.scene
        place = scene and scene.place and self._narrator(began, began, self.number).name(scene.place)
        return Stretch(scene, began.story, place, first)

    def _add(self, beat: Beat) -> None:
        beats, key = self.stretches[-1].beats, beat.subject or beat.action
        if earlier := beats.get(key):
            if beat.text and not earlier.text:
                del beats[key]  # A roll is told where its dice fell, not where it was called.
            beat = earlier.then(beat)
        beats[key] = beat

    def _again(self, before: Campaign[Any], number: int, after: Campaign[Any]) -> Beat | None:
        action, n = find_action(self._edits.past, number), self._narrator(before, after, self.number)
        return self._edited(n, Step(before, action, after), tuple(n.seen.events(action)))

    def _edited(self, n: Narrator[Any], step: Step[Any], events: tuple[Event, ...]) -> Beat | None:
        """An action's beat, with the GM's mark and any late narration."""
        number, recap = step.action.number, self._edits.now.table.recap
        if n.seen.is_taken_back(number):
            return None
        n.turn_to(step)
        beat, mark = self._beat(n, step, events), recap.marks.get(number)
        if mark == "pinned" and not (beat and (beat.text or beat.subject)):
            beat = self._as_on_the_timeline(step)
        if beat is None:
            return None
        if step.action.is_roll:
            beat.dice = number
        if number in recap.narrations and beat.dice and not beat.quote:
            beat.quote = n.read(self._edits.narration(number))
        beat.action, beat.drew_on = number, n.sources
        beat.pinned, beat.left_out = mark == "pinned", mark == "left_out"
        return beat

    def _beat(self, n: Narrator[Any], step: Step[Any], events: tuple[Event, ...]) -> Beat | None:
        if not self._games_events.isdisjoint(map(type, events)):
            if self._game.storytelling.beat:
                return self._game.storytelling.beat(n, events)
            return self._as_on_the_timeline(step) if step.action.in_story else None
        for event in events:
            if beat := telling_of(type(event)).beat(n, event, step.action.seat):
                return beat
        return None

    def _as_on_the_timeline(self, step: Step[Any]) -> Beat | None:
        text = text_of(self._game, step, Visibility(self._edits.now, "table"))
        if RETRACTED in text:
            return None
        named = filter(None, (getattr(event, "character", None) for event in step.action.events))
        weight = Weight.ATTEMPT if step.action.is_roll else Weight.COLOUR
        return Beat(text, tuple(dict.fromkeys(named)), weight=weight, headline=excerpt(text))
