"""All that a summary may rest on: a session as the players may read it, with its transcript if one is given."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import merge
from itertools import pairwise
from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from domain.pages.state import Page
from domain.recaps.commands import Basis
from domain.refusal import Refusal
from projections.prose import joined, one_line
from projections.recap import sections
from projections.recap.beat import KEPT, Beat
from projections.recap.chronicle import Chronicle
from projections.recap.episode import Episode
from projections.recap.phrases import bare, excerpt
from projections.transcripts.transcript import Speech, Transcript


class SourceLine(TypedDict):
    line: int  # Its number, by which it is cited. A transcript's lines keep their own.
    text: str
    action: NotRequired[int]  # Absent if it was said aloud.


class Said(NamedTuple):
    number: int
    scene: int
    speaker: str | None
    words: str
    by_gm: bool
    beat: Beat | None = None  # None if it was said aloud.

    @property
    def text(self) -> str:
        return f"{self.speaker}: {self.words}" if self.speaker else self.words

    def shown(self, longest: int | None = None) -> SourceLine:
        line: SourceLine = {
            "line": self.number,
            "text": excerpt(self.text, longest) if longest else one_line(self.text),
        }
        return {**line, "action": self.beat.action} if self.beat else line


class SessionSource:
    """A line keeps its number whatever is undone, added or marked meanwhile, until another transcript is attached."""

    def __init__(self, c: Chronicle, episode: Episode, transcript: Transcript | None) -> None:
        self.c, self.episode, self.transcript = c, episode, transcript
        self.stretches = episode.scenes()
        self._before_the_log = (transcript.length if transcript else 0) - c.sessions[episode.number - 1].opened_by + 1

    def title_of(self, scene: int) -> str:
        return bare(sections.heading_of(self.c, self.episode, self.stretches[scene]))

    def number_of(self, action: int) -> int:
        return action + self._before_the_log

    @cached_property
    def scenes(self) -> dict[int, list[Said]]:
        """Each one's lines, in the order in which they were said."""
        speeches = self.transcript.speeches() if self.transcript else {}
        return {scene: list(self._lines(scene, speeches.get(scene, []))) for scene in self.stretches}

    @cached_property
    def lines(self) -> dict[int, Said]:
        return {line.number: line for lines in self.scenes.values() for line in lines}

    @cached_property
    def sizes(self) -> dict[int, int]:
        """How many characters were said in each scene."""
        return {scene: sum(len(line.words) for line in lines) for scene, lines in self.scenes.items()}

    def require_as_read(self, seen: int) -> None:
        """Whoever read it at that seq may repeat words that have gone since, or cite lines by their old numbers."""
        wording = self.c.now.wording
        if any(wording.has_lost_words(action, seen) for action in wording.amended if action <= seen):
            raise Refusal("stale", "Some words have been retracted since the session was read. Read or copy it again.")
        if self.transcript and self.transcript.action > seen:
            raise Refusal("stale", "A transcript has been attached since the session was read. Read or copy it again.")

    def basis(self, scenes: Iterable[int], model: bool) -> Basis:
        """Whoever has read a scene may repeat any of it."""
        lines = (line for scene in scenes for line in self.scenes[scene])
        return self.c.edits.basis({action for line in lines for action in self.actions_behind(line)}, model)

    def actions_behind(self, line: Said) -> Iterable[int]:
        return line.beat.drew_on if line.beat else [self.transcript.action] if self.transcript else []

    def _lines(self, scene: int, speeches: list[Speech]) -> Iterator[Said]:
        played = [self._played(scene, beat) for beat in self.stretches[scene].notable()]
        if not (self.transcript and speeches):
            return iter(played)
        times = (self.transcript.seconds_at(line.beat.action) for line in played if line.beat)
        heard = (
            (each.seconds, Said(each.line, scene, each.speaker and bare(each.speaker), bare(each.text), each.by_gm))
            for each in speeches
        )
        return (line for _, line in merge(zip(times, played, strict=True), heard, key=lambda timed: timed[0]))

    def _played(self, scene: int, beat: Beat) -> Said:
        passage = beat.in_full()
        note = passage.get("note") and f"({passage['note']})"
        words = bare(joined(passage["text"], note, passage.get("quote"), passage.get("coda")))
        page = self.c.now.pages.get(beat.who[0]) if beat.who and not beat.verbatim else None
        if page and not page.is_a_character:
            words = self._with_line_ends(words, page)
        lead = bare(passage["lead"]) if "lead" in passage else None
        return Said(self.number_of(beat.action), scene, lead, words, beat.verbatim and not lead, beat)

    def _with_line_ends(self, words: str, page: Page) -> str:
        """A recap puts a page's opening on one line, where a heading and the next word would read as a name."""
        copy = self.c.seen.copy(page)
        text = self.c.narrator().text(copy and copy.text) or ""
        for above, below in pairwise(filter(None, map(one_line, text[:KEPT].splitlines()))):
            words = words.replace(f"{above} {below[0]}", f"{above}\n{below[0]}", 1)
        return words
