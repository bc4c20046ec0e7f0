"""A campaign as one audience may read it, session by session."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import takewhile
from typing import IO, Any, Protocol

from domain.action import Step
from domain.campaign import Campaign
from domain.direction import isolated
from domain.history.past import Past, words_at
from domain.refusal import Refusal
from domain.table.events import SceneChange, SceneFramed
from domain.table.guards import require_chapter
from domain.table.state import Chapter
from domain.wording import Source, Words
from projections.presentation import Presentation
from projections.prose import one_line
from projections.recap.document import Head, Scope
from projections.recap.edits import Edits
from projections.recap.episode import Episode
from projections.recap.narrator import Narrator
from projections.recap.phrases import opening
from projections.visibility import Edition, Visibility

_PROGRESS_EVERY = 200  # Actions.

Progress = Callable[[int, int], None]  # It is told how much has been read, and of how much.


class Record(Past, Protocol):
    def standing(self, first: int = 1, last: int | None = None) -> Iterator[Step[Any]]:
        """The actions from one number to another that stand now."""


@dataclass(frozen=True)
class Chronicle:
    game: Presentation[Any]
    record: Record
    audience: Edition = "table"
    scratch: Callable[[], IO[bytes]] = BytesIO  # Opens a file for what must wait until a document's end.
    progress: Progress | None = None

    @cached_property
    def edits(self) -> Edits:
        return Edits(self.record, self.game.subject)

    @cached_property
    def seen(self) -> Visibility:
        return Visibility(self.now, self.audience)

    @cached_property
    def _gist(self) -> Callable[[Source], str]:
        """An NPC is introduced in session after session."""

        def gist(source: Source) -> str:
            return opening(self.narrator().read(words_at(self.record, source)) or "", source.markdown)

        return lru_cache(maxsize=512)(gist)

    @property
    def now(self) -> Campaign[Any]:
        return self.record.campaign

    @property
    def sessions(self) -> tuple[Chapter, ...]:
        return self.now.story.sessions

    def narrator(
        self, before: Campaign[Any] | None = None, after: Campaign[Any] | None = None, session: int = 1
    ) -> Narrator[Any]:
        before, after = before or self.now, after or self.now
        return Narrator(before, after, self.seen, self.record, self.edits.leaves_out, self._gist, session)

    def head(self, scope: Scope, title: str, subtitle: str | None = None) -> Head:
        warning = "GM’s edition, with secrets: not for the players" if self.seen.sees_secrets else None
        subtitle = " · ".join(filter(None, (subtitle or isolated(self.now.table.name), warning)))
        return {"scope": scope, "title": one_line(title), "subtitle": one_line(subtitle), "edition": self.audience}

    def session_of(self, action: int) -> int:
        """The session whose episode has an action."""
        ended = bisect_left(self.sessions, action, key=lambda session: session.closed_by or action)
        return min(ended + 1, len(self.sessions))

    def span(self, session: int) -> tuple[int, int | None]:
        """The first and last actions of a session's episode."""
        first = self.sessions[session - 2].closed_by if session > 1 else None
        return (first or 0) + 1, self.sessions[session - 1].closed_by if session < len(self.sessions) else None

    def debut(self, who: str) -> int:
        """The first action of the episode in which a character was made."""
        return self.span(self._session_that_brings(lambda campaign: who in campaign.story.characters))[0]

    def farewell(self, who: str) -> int | None:
        """For one who is dead or retired, the last action of the last episode that changed them."""

        def state(campaign: Campaign[Any]) -> object:
            return campaign.story.characters.get(who), self.game.sheets(campaign.play).get(who)

        if self.now.story.characters[who].status not in ("dead", "retired"):
            return None
        return self.span(self._session_that_brings(lambda campaign: state(campaign) == state(self.now)))[1]

    def steps(self, first: int = 1, last: int | None = None) -> Iterator[Step[Any]]:
        """The actions from one number to another that stand now."""
        steps = self.record.standing(first, last)
        return _reported(steps, first, last or self.record.seq, self.progress) if self.progress else steps

    def episode(self, session: int, through: int | None = None) -> Episode:
        """It reads this session's actions and no others: if wished, only until the scene of one of them ends."""
        steps = self.steps(*self.span(session))
        if through:
            steps = takewhile(lambda step: step.action.number <= through or not _ends_a_scene(step), steps)
        return next(self.episodes(steps))

    def episodes(self, steps: Iterable[Step[Any]]) -> Iterator[Episode]:
        episode, last = None, None
        for step in steps:
            if not (events := self.seen.events(step.action)) and not self.seen.was_sent(step.action):
                continue
            if episode is None or (last and step.action.number > last):
                if episode:
                    yield episode
                number = self.session_of(step.action.number)
                _, last = self.span(number)
                episode = Episode(self.game, self.edits, self.narrator, number, step.before)
            episode.take(step, tuple(events))
        if episode:
            yield episode

    def title(self, session: int) -> str:
        """With the GM's title for the recap, or else the session's own, or else that of its first scene."""
        if not session:
            return "Before the first session"
        chapter, read = self.sessions[session - 1], self.narrator().read
        title = read(self.now.table.recap.titles.get(self.now.session_key(chapter))) or read(chapter.title)
        return _titled(f"Session {self.now.table.shown_number(session)}", title or read(self._first_scene(chapter)))

    def story_title(self, story: int) -> str:
        return _titled(f"Story {story}", self.narrator().read(self.now.story.stories[story - 1].title))

    def _session_that_brings(self, lasting: Callable[[Campaign[Any]], bool]) -> int:
        """The session in whose episode something came true that is still true."""
        starts = [self.span(session)[0] for session in range(1, len(self.sessions) + 1)]
        return bisect_left(starts, True, key=lambda first: lasting(self.record.before(first)))

    def _first_scene(self, chapter: Chapter) -> Words | None:
        action = self.record.action(chapter.opened_by)
        while action and action.number != chapter.closed_by:
            event, number = action.events[0], action.number
            gone = number in self.now.history.struck or self.now.table.recap.marks.get(number) == "left_out"
            if isinstance(event, SceneFramed) and not gone:
                return Words(event.title, number, "title")
            action = self.record.action(action.seq + 1)
        return None


def numbered(chapters: tuple[Chapter, ...], number: int | None, noun: str) -> int:
    """The number of a session or story that exists: by default, the latest."""
    if not chapters:
        raise Refusal(f"unknown_{noun}", f"There has been no {noun} yet, so there is nothing to recap.")
    number = len(chapters) if number is None else number
    require_chapter(chapters, number, noun)
    return number


def _titled(number: str, title: str | None) -> str:
    return one_line(f"{number}: {isolated(title)}" if title else number)


def _reported(steps: Iterator[Step[Any]], first: int, last: int, progress: Progress) -> Iterator[Step[Any]]:
    for count, step in enumerate(steps):
        if count % _PROGRESS_EVERY == 0:
            progress(step.action.number - first, last + 1 - first)
        yield step


def _ends_a_scene(step: Step[Any]) -> bool:
    return step.before.story.scene is not None and isinstance(step.action.events[0], SceneChange)
