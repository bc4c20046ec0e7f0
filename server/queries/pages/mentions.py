"""Where a page has come up in play. Only the actions that the indexes offer are read."""

from collections.abc import Iterable, Iterator
from functools import partial
from heapq import merge
from itertools import groupby, islice
from typing import NamedTuple

from domain.history.past import find_action
from domain.table.events import SceneFramed
from domain.vocabulary import Audience
from domain.wording import Words
from projections.pages.mentions import Sought
from projections.pages.names import names_of, short_names
from projections.pages.shapes import Mention, SceneName
from projections.search.names import terms_for
from projections.search.snippets import snippet
from projections.secrecy import withdrawn
from server.feeds.concerns import CONCERNS
from server.feeds.pages import PAGES, SCENE_CHANGE, link_concern, play_concern
from server.feeds.search import SEARCH
from server.queries.pages.directory import Directory
from server.queries.reader import Reader
from server.store import indexes


class _Span(NamedTuple):
    """The actions of one scene, or those between two."""

    numbers: range
    scene: SceneName | None


def mentions(
    reader: Reader, key: str, after: int = 0, upto: int | None = None, desc: bool = False, by_scene: bool = False
) -> Iterator[Mention]:
    """Those in a range of actions, in either order. `by_scene` keeps only the first in each scene."""
    pages, scenes = Directory(reader), _Scenes(reader)
    sought, upto = sought_as(pages, key), reader.now.seq if upto is None else upto
    start = scenes.around(after).numbers.start - 1 if by_scene and 0 < after < upto else after

    def among(numbers: Iterable[int]) -> Iterator[Mention]:
        return filter(None, (_mention(reader, sought, number, scenes) for number in numbers))

    found = candidates(pages, sought, "table", start, upto, desc)
    if not by_scene:
        return among(found)
    firsts = (first for _, some in groupby(found, scenes.around) for first in islice(among(sorted(some)), 1))
    return (first for first in firsts if first["action"] > after)


def sought_as(pages: Directory, key: str) -> Sought:
    page, copy = pages.require(key)
    names = names_of(copy, pages.read)
    short = [word for word in short_names(names if copy.kind == "npc" else ()) if not _is_shared(pages, key, word)]
    return Sought(key, names, short, dict(page.marks), pages.resolve)


def _is_shared(pages: Directory, key: str, word: str) -> bool:
    """Whether it is part of someone else's name, or the whole of another page's."""
    characters = pages.reader.now.campaign.story.characters.values()
    others = ((name, pages.require(other)[1].kind) for other, name in pages.called(word) if other != key)
    return any(word in pages.read(character.name).split() for character in characters) or any(
        word == name or (kind == "npc" and word in name.split()) for name, kind in others
    )


def candidates(
    pages: Directory, sought: Sought, audience: Audience, after: int, upto: int, desc: bool = False
) -> Iterator[int]:
    """The standing actions that may mention a page, going by what one audience is told of them."""
    now, present = pages.reader.now, pages.reader.present
    concerns = (play_concern(sought.page), *map(link_concern, pages.stems(sought.page)))
    sources: list[Iterable[int]] = [PAGES.concerning(present, [each], after, upto, desc) for each in concerns]
    sources.append(sorted((number for number in sought.marks if after < number <= upto), reverse=desc))
    for terms in filter(None, map(terms_for, (*sought.names, *sought.short_names))):
        rows = SEARCH.having(present, terms, audience, after, upto, desc)
        sources.append(row.action for row in rows)
    numbers = (number for number, _ in groupby(merge(*sources, reverse=desc)))
    return (number for number in numbers if number not in now.campaign.history.struck)


def _mention(reader: Reader, sought: Sought, number: int, scenes: "_Scenes") -> Mention | None:
    campaign, action = reader.now.campaign, find_action(reader.now, number)
    if withdrawn(campaign, action) or not (how := sought.mentioned_by(action, campaign.wording)):
        return None
    text, parts = CONCERNS.read(reader.present, partial(indexes.sentences, reader.now.log, [number], "table"))[number]
    text, parts = snippet(text, terms_for(sought.name_in(text) or ""), parts)
    mention: Mention = {"action": number, "at": action.at, "text": text, "parts": parts, "how": how}
    if session := campaign.story.session_during(number):
        mention["session"] = session
    if scene := scenes.around(number).scene:
        mention["scene"] = scene
    return mention


class _Scenes:
    """Which scene an action is in, as the story now stands. Mentions come in runs, so it keeps its last answer."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._last = _Span(range(0), None)

    def around(self, number: int) -> _Span:
        if number not in self._last.numbers:
            seq = self._reader.now.seq
            start, stop = self._change(0, number, desc=True), self._change(number, seq, desc=False)
            self._last = _Span(range(start or 1, stop or seq + 1), self._framed_by(start) if start else None)
        return self._last

    def _change(self, after: int, upto: int, desc: bool) -> int | None:
        """The nearest action that stands, and frames or ends a scene."""
        now, present = self._reader.now, self._reader.present
        find = partial(indexes.concerning, now.log, [SCENE_CHANGE], desc=desc, limit=1)
        while found := PAGES.read(present, partial(find, after, upto)):
            if found[0] not in now.campaign.history.struck:
                return found[0]
            after, upto = (after, found[0] - 1) if desc else (found[0], upto)
        return None

    def _framed_by(self, number: int) -> SceneName | None:
        now = self._reader.now
        for event in find_action(now, number).events:
            if isinstance(event, SceneFramed):
                return {"action": number, "title": now.campaign.wording(Words(event.title, number, "title"))}
        return None
