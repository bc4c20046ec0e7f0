"""In which scene each line of a transcript was said: by a GM's marks, and otherwise by the clock or by a guess."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property
from itertools import accumulate, pairwise
from statistics import median_low

from domain.action import Action
from domain.table.events import SceneFramed
from domain.transcripts.state import Attachment
from domain.wording import Words
from projections.recap.edits import Edits
from projections.transcripts.changes import Hint
from projections.transcripts.line import Spot

_HASTY = 120  # Seconds. Scenes that are framed this close together are being written down, not played.

Guess = Callable[[tuple[Hint, ...]], Sequence[int]]  # `first_lines`, for one transcript.


class Timing:
    def __init__(self, attachment: Attachment, actions: Sequence[Action], edits: Edits, guess: Guess) -> None:
        """Given a session's first action, then those that framed its scenes, and then its last."""
        opening, *self._framings, last = actions
        self._offset, self._began = attachment.offset, datetime.fromisoformat(opening.at)
        self._edits, self._guess = edits, guess
        self.starts = {each.number: self.seconds_at(each) for each in self._framings}
        self._scenes, self._starts, self._end = [None, *self.starts], list(self.starts.values()), self.seconds_at(last)
        self.marks = {scene: line for scene, line in attachment.marks if scene in self.starts}
        self._marked = [(self._scenes.index(scene), line) for scene, line in self.marks.items()]
        self._gaps = [later - earlier for earlier, later in pairwise(self._starts)]
        self._hasty = bool(self._gaps) and median_low(self._gaps) < _HASTY
        self._afterwards: dict[int, bool] = {}

    def seconds_at(self, action: Action) -> int:
        """How far into the session an action was, in whole seconds, as an offset is."""
        return int((datetime.fromisoformat(action.at) - self._began).total_seconds())

    def is_guessed(self, spot: Spot) -> bool:
        """Whether the clock says nothing of the transcript that has this spot."""
        if spot.length not in self._afterwards:
            self._afterwards[spot.length] = self._were_framed_afterwards(spot.length)
        return spot.seconds is None or self._afterwards[spot.length]

    def scene_of(self, spot: Spot) -> int | None:
        if self.is_guessed(spot):
            return self._scenes[bisect_right(self._guessed, spot.line)]
        earliest = max((place for place, line in self._marked if line <= spot.line), default=0)
        latest = min((place - 1 for place, line in self._marked if line > spot.line), default=len(self._starts))
        by_the_clock = bisect_right(self._starts, (spot.seconds or 0) + self._offset)
        return self._scenes[max(earliest, min(by_the_clock, latest))]

    def seconds_of(self, spot: Spot, lines: int) -> float:
        """Into the session, given how many lines there are. If it is a guess, each scene's talk goes at one pace."""
        if not self.is_guessed(spot):
            return (spot.seconds or 0) + self._offset
        if not (place := bisect_right(self._guessed, spot.line)):
            return 0
        is_last = place == len(self._starts)
        after, end = (lines + 1, self._end) if is_last else (self._guessed[place], self._starts[place])
        first, start = self._guessed[place - 1], self._starts[place - 1]
        return start + (end - start) * (spot.line - first) / (after - first)

    def _were_framed_afterwards(self, length: int) -> bool:
        """Either all came after the recording, or the log was written in a hurry and one scene would get the talk."""
        starts = [min(max(0, start - self._offset), length) for start in self._starts]
        if not starts or not length:
            return False
        longest = max(later - earlier for earlier, later in pairwise([0, *starts, length]))
        hurried = self._hasty or (len(starts) > 1 and 2 * self._end < length)
        return self._starts[0] - self._offset > length or (hurried and longest >= 0.7 * length)

    @cached_property
    def _guessed(self) -> Sequence[int]:
        if len(self._framings) < 2:
            return [self.marks.get(scene, 1) for scene in self.starts]
        hints = zip(self._framings, self._shares(), strict=True)
        return self._guess(tuple(Hint(self._words(each), share, self.marks.get(each.number)) for each, share in hints))

    def _shares(self) -> Sequence[float | None]:
        """By how long each scene was open. The last may have been left open for days."""
        if self._hasty:
            return [None] * len(self._starts)
        *before, total = accumulate([0, *self._gaps, min(max(self._end - self._starts[-1], _HASTY), max(self._gaps))])
        return [round(each / total, 2) for each in before]

    def _words(self, framing: Action) -> str:
        read, summary = self._edits.now.wording, self._edits.summary(framing.number)
        framed = next(event for event in framing.events if isinstance(event, SceneFramed))
        texts = [read(Words(getattr(framed, field) or "", framing.number, field)) for field in ("title", "situation")]
        return "\n".join([*texts, read(summary.words) if summary else ""])
