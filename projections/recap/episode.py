"""One session's standing actions, gathered into scenes of beats.

What happens between two sessions opens the later one's episode. Until there is a later one, it closes the earlier.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from domain.action import Step
from domain.campaign import Campaign
from domain.history.past import Past
from domain.table.state import Scene
from domain.vocabulary import DiceEvent
from domain.wording import RETRACTED
from projections.history.timeline import text_of
from projections.presentation import Presentation
from projections.recap import table
from projections.recap.beat import Beat
from projections.recap.narrator import Narrator
from projections.secrecy import Audience, sees


@dataclass(slots=True)
class Stretch:
    """A scene with its aftermath, or a time before a session's first scene or after a session's or a story's end."""

    scene: Scene | None
    began: Campaign[Any]
    beats: dict[Hashable, Beat] = field(default_factory=dict)  # By subject, or else by action.

    def told(self) -> list[Beat]:
        return [beat for beat in self.beats.values() if beat.text and not beat.left_out]


class Episode:
    def __init__(
        self, game: Presentation[Any], past: Past, audience: Audience, number: int, start: Campaign[Any]
    ) -> None:
        self.number = number  # The session's, or 0 in a campaign that has had none.
        self.start = self.end = start
        self.at: str | None = None  # None if these actions all lie outside the session itself.
        self.acted: set[str] = set()
        self.stretches = [Stretch(start.story.scene, start)]
        self._game, self._past, self._now, self._audience = game, past, past.campaign, audience
        self._told: Counter[Hashable] = Counter()

    def beats(self) -> Iterator[Beat]:
        return (beat for stretch in self.stretches for beat in stretch.told())

    def take(self, step: Step[Any]) -> None:
        before, action, self.end = step
        if before.story.in_session or self.end.story.in_session:
            self.at = self.at or action.at
            if action.seat:
                self.acted.add(action.seat)
        scene, current = self.end.story.scene, self.stretches[-1].scene
        if scene and (current is None or scene.opened_by != current.opened_by):
            self.stretches.append(Stretch(scene, self.end))
        if beat := self._marked(step):
            self._add(beat)
        was, story = before.story, self.end.story
        if (was.in_session and not story.in_session) or (current and was.in_story and not story.in_story):
            self.stretches.append(Stretch(None, self.end))

    def _add(self, beat: Beat) -> None:
        beats, key = self.stretches[-1].beats, beat.subject or beat.action
        if earlier := beats.get(key):
            if beat.text and not earlier.text:
                del beats[key]  # A roll is told where its dice fell, not where it was called.
            beat = earlier.then(beat)
        beats[key] = beat

    def _marked(self, step: Step[Any]) -> Beat | None:
        action = step.action
        beat, mark = self._beat(step), self._now.table.recap.marks.get(action.number)
        if mark == "pinned" and not (beat and (beat.text or beat.subject)):
            beat = self._as_on_the_timeline(step)
        if beat:
            beat.action, beat.pinned, beat.left_out = action.number, mark == "pinned", mark == "left_out"
            if any(isinstance(event, DiceEvent) and event.typed for event in action.events):
                beat.note = "typed dice"  # T7
        return beat

    def _beat(self, step: Step[Any]) -> Beat | None:
        before, action, after = step
        events = tuple(event for event in action.events if sees(self._audience, event))
        narrator = Narrator(before, after, self._now, action.number, self.number, self._told, self._past)
        if any(type(event) in self._game.rules.game.events for event in events):
            if self._game.storytelling.beat:
                return self._game.storytelling.beat(narrator, events)
            return self._as_on_the_timeline(step) if action.in_story else None
        return next(filter(None, (table.beat_of(narrator, event, action.seat) for event in events)), None)

    def _as_on_the_timeline(self, step: Step[Any]) -> Beat | None:
        text = text_of(self._game, step, self._now.wording, "table")
        named = (getattr(event, "character", None) for event in step.action.events)
        return None if RETRACTED in text else Beat(text, tuple(dict.fromkeys(filter(None, named))))
