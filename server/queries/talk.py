"""Lines of transcripts that the index has found, each placed in its session and scene. They are for GMs alone."""

from collections.abc import Iterator
from functools import lru_cache

from domain.action import Action
from domain.history.past import words_at
from domain.transcripts.state import Attachment
from domain.wording import Source
from projections.pages.shapes import LineHit
from projections.recap.chronicle import Chronicle
from projections.search.snippets import snippet
from projections.search.tokens import Term, tokens_of
from projections.transcripts.line import Spot
from projections.transcripts.timing import Timing
from projections.visibility import Visibility
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.queries.recaps.transcripts import guess_for
from server.queries.scenes import Scenes
from server.store import search_index
from server.store.log import FEW, Log


def transcripts_of(seen: Visibility) -> dict[int, tuple[int, Attachment]]:
    """Those that stand, by the actions that attached them, each with its session's number."""
    campaign = seen.campaign
    attached = campaign.table.transcripts.attached if seen.sees_secrets else {}
    found = (
        (number, attached.get(campaign.session_key(each))) for number, each in enumerate(campaign.story.sessions, 1)
    )
    return {
        each.file.action: (number, each) for number, each in found if each and not seen.read.is_retracted(each.file)
    }


class Recordings:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._transcripts = reader, transcripts_of(reader.seen)
        self._timings: dict[int, Timing] = {}

    def placed(self, action: int, spot: Spot, text: str) -> LineHit:
        hit: LineHit = {"text": text, "session": self._transcripts[action][0], "line": spot.line}
        if action not in self._timings:
            self._timings[action] = self._timing(action)
        if scene := self._timings[action].scene_of(spot):
            hit["scene"] = self._reader.seen.read(words_at(self._reader.now, Source(scene, "title")))
        return hit

    def lines_with(self, terms: list[Term]) -> Iterator[LineHit]:
        """The latest first."""
        found = (
            self._reader.index.read(search_index.talk_with, terms, list(self._transcripts))
            if self._transcripts and terms
            else []
        )
        for action, _, stretch in found:
            for spot, text in reversed(stretch):
                if all(any(map(term.matches, tokens_of(text))) for term in terms):
                    yield self.placed(action, spot, snippet(text, terms).text)

    def _timing(self, action: int) -> Timing:
        now, (number, attachment) = self._reader.now, self._transcripts[action]
        session, struck = now.campaign.story.sessions[number - 1], now.campaign.history.struck
        framings = (each for each in Scenes(self._reader).framed_in(session) if each not in struck)
        last = session.closed_by or next(
            each.number for each in now.backwards() if each.in_story and each.number not in struck
        )
        actions = _actions(now.log, (session.opened_by, *framings, last))
        return Timing(attachment, actions, Chronicle(now.game, now).edits, guess_for(now.log, attachment))


@lru_cache(maxsize=256)
def _actions(log: Log, numbers: tuple[int, ...]) -> list[Action]:
    found = {each.number: each for some in groups_of(FEW, sorted(set(numbers))) for each in log.each(some)}
    return [found[number] for number in numbers]
