"""Where actions stand in the story, going by the index."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from domain.action import Action
from domain.recaps.events import told_of
from domain.table.events import SceneFramed
from domain.table.state import Chapter
from domain.wording import Words
from projections.history.audit import Filter
from projections.pages.shapes import How, Mention, SceneName
from projections.search.names import terms_for
from projections.search.snippets import snippet
from server.feeds.tags import SCENE_CHANGE
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.queries.search_in_the_past import told_then
from server.store import indexes


class Scenes:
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
        starts, read = self.starts(numbers) if numbers else {}, self._reader.seen.read
        scenes: dict[int, SceneName] = {
            action.number: {"action": action.number, "title": read(Words(event.title, action.number, "title"))}
            for action in self._reader.now.actions(list(set(starts.values())))
            for event in action.events
            if isinstance(event, SceneFramed)
        }
        return {number: scenes[start] for number, start in starts.items() if start in scenes}

    def told(
        self, found: list[tuple[Action, How]], sought: Callable[[str], str | None] = lambda text: None
    ) -> list[Mention]:
        """Each action's sentence, or the part of it round a name, with the session and scene that it is about."""
        reader, about = self._reader, {action.number: told_of(action.events[0], action.number) for action, _ in found}
        rows = told_then(reader, list(about)) if found else {}
        named, mentions = self.named(list(about.values())), []
        for action, how in found:
            text, parts = rows[action.number].sentence
            text, parts = snippet(text, terms_for(sought(text) or ""), parts)
            mention: Mention = {"action": action.number, "at": action.at, "text": text, "parts": parts, "how": how}
            if session := reader.now.campaign.story.session_during(about[action.number]):
                mention["session"] = session
            if scene := named.get(about[action.number]):
                mention["scene"] = scene
            mentions.append(mention)
        return mentions

    def framed_in(self, session: Chapter) -> Iterator[int]:
        """The actions that framed a session's scenes, struck or not."""
        last = session.closed_by or self._reader.now.seq
        return self._reader.index.tagged(Filter(type=SceneFramed.type).tags, session.opened_by - 1, last)
