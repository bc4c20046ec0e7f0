"""Where a page has come up in play. Only the actions that the index offers are read, a few at a time."""

from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import chain, groupby
from operator import itemgetter

from domain.action import Action
from domain.table.events import SceneFramed
from domain.vocabulary import Audience
from domain.wording import Words
from projections.pages.mentions import Sought
from projections.pages.names import names_of, short_names
from projections.pages.shapes import How, Mention, SceneName
from projections.search.names import terms_for
from projections.search.snippets import snippet
from server.feeds.tags import SCENE_CHANGE, link_tag, play_tag
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.store import indexes, search_index

_AT_ONCE = 8  # Actions, scenes or names.
_Found = tuple[Action, How]


def mentions(
    reader: Reader, key: str, after: int = 0, upto: int | None = None, desc: bool = False, by_scene: bool = False
) -> Iterator[Mention]:
    """Those in a range of actions, in either order. `by_scene` keeps only the first in each scene."""
    sought, scenes, upto = sought_as(reader, key), _Scenes(reader), reader.now.seq if upto is None else upto
    start = max(0, scenes.starts([after])[after] - 1) if by_scene and 0 < after < upto else after
    numbers = candidates(reader, sought, "table", start, upto, desc)
    found = _first_in_each(reader, sought, scenes.grouped(numbers)) if by_scene else _among(reader, sought, numbers)
    for some in found:
        yield from _told(reader, sought, [each for each in some if each[0].number > after], scenes)


def sought_as(reader: Reader, key: str) -> Sought:
    page, copy = reader.pages.require(key)
    names = names_of(copy, reader.seen.read)
    reader.pages.expect_calls(words := list(short_names(names if copy.kind == "npc" else ())))
    short = [word for word in words if not _is_shared(reader, key, word)]
    return Sought(key, names, short, dict(page.marks), reader.pages.resolve)


def candidates(
    reader: Reader, sought: Sought, audience: Audience, after: int, upto: int, desc: bool = False
) -> Iterator[int]:
    """The standing actions that may mention a page, going by what one audience is told of them."""
    tags = (play_tag(sought.page), *map(link_tag, reader.pages.stems(sought.page)))
    sources: list[Iterable[int]] = [
        reader.index.tagged_any(some, after, upto, desc) for some in groups_of(_AT_ONCE, tags)
    ]
    sources.append(sorted((number for number in sought.marks if after < number <= upto), reverse=desc))
    for wanted in groups_of(_AT_ONCE, filter(None, map(terms_for, (*sought.names, *sought.short_names)))):
        sources.append(row.action for row in reader.index.having(wanted, audience, after, upto, desc))
    numbers = (number for number, _ in groupby(merge(*sources, reverse=desc)))
    struck = reader.now.campaign.history.struck
    return (number for number in numbers if number not in struck and not reader.seen.is_taken_back(number))


def _is_shared(reader: Reader, key: str, word: str) -> bool:
    """Whether it is part of someone else's name, or the whole of another page's."""
    pages, characters = reader.pages, reader.now.campaign.story.characters.values()
    others = ((name, pages.require(other)[1].kind) for other, name in pages.called(word) if other != key)
    return any(word in pages.read(character.name).split() for character in characters) or any(
        word == name or (kind == "npc" and word in name.split()) for name, kind in others
    )


def _among(reader: Reader, sought: Sought, numbers: Iterable[int]) -> Iterator[list[_Found]]:
    """Those that do mention it, in the order given."""
    for some in groups_of(_AT_ONCE, numbers):
        actions = {action.number: action for action in reader.now.actions(some)}
        hows = ((actions[number], sought.mentioned_by(actions[number], reader.seen.read)) for number in some)
        yield [(action, how) for action, how in hows if how]


def _first_in_each(reader: Reader, sought: Sought, scenes: Iterable[list[int]]) -> Iterator[list[_Found]]:
    """A scene's first candidate is mostly a mention, so those of several scenes are tried together."""
    for some in groups_of(_AT_ONCE, scenes):
        firsts = {
            each[0].number: each for batch in _among(reader, sought, (scene[0] for scene in some)) for each in batch
        }
        found = (
            firsts.get(first) or next(chain.from_iterable(_among(reader, sought, rest)), None) for first, *rest in some
        )
        yield list(filter(None, found))


def _told(reader: Reader, sought: Sought, found: list[_Found], scenes: "_Scenes") -> Iterator[Mention]:
    if not (numbers := [action.number for action, _ in found]):
        return
    rows, named = reader.index.read(search_index.told, numbers, "table"), scenes.named(numbers)
    for action, how in found:
        text, parts = rows[action.number].sentence
        text, parts = snippet(text, terms_for(sought.name_in(text) or ""), parts)
        mention: Mention = {"action": action.number, "at": action.at, "text": text, "parts": parts, "how": how}
        if session := reader.now.campaign.story.session_during(action.number):
            mention["session"] = session
        if scene := named.get(action.number):
            mention["scene"] = scene
        yield mention


class _Scenes:
    """Which scene an action is in, as the story now stands."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._starts: dict[int, int] = {}

    def starts(self, numbers: list[int]) -> dict[int, int]:
        """For each, the nearest action up to it that stands, and frames or ends a scene; or else 0."""
        struck, asking = self._reader.now.campaign.history.struck, {n: n for n in numbers if n not in self._starts}
        while asking:
            found = self._reader.index.read(indexes.last_tagged, SCENE_CHANGE, set(asking.values()))
            self._starts |= {number: found[upto] for number, upto in asking.items()}
            asking = {number: found[upto] - 1 for number, upto in asking.items() if found[upto] in struck}
        return {number: self._starts[number] for number in numbers}

    def grouped(self, numbers: Iterable[int]) -> Iterator[list[int]]:
        """A list for each scene, and for each stretch between two, in rising order."""
        placed = (pair for some in groups_of(indexes.PAGE, numbers) for pair in self.starts(some).items())
        return (sorted(number for number, _ in pairs) for _, pairs in groupby(placed, itemgetter(1)))

    def named(self, numbers: list[int]) -> dict[int, SceneName]:
        starts, read = self.starts(numbers), self._reader.seen.read
        scenes: dict[int, SceneName] = {
            action.number: {"action": action.number, "title": read(Words(event.title, action.number, "title"))}
            for action in self._reader.now.actions(list(set(starts.values())))
            for event in action.events
            if isinstance(event, SceneFramed)
        }
        return {number: scenes[start] for number, start in starts.items() if start in scenes}
