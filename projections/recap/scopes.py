"""Recaps of play: a session, “previously on”, a story, and the whole book."""

from collections.abc import Iterator
from itertools import chain

from projections.prose import counted
from projections.recap import people, sections
from projections.recap.chronicle import Chronicle, numbered
from projections.recap.document import Document, Passage, Section, chapter, section
from projections.recap.episode import Episode
from projections.recap.phrases import one_line

PREVIOUSLY_LINES = 5

_NOTHING: Passage = {"text": "Nothing has happened yet."}


def session(c: Chronicle, number: int | None = None) -> Document:
    episode = c.episode(numbered(c.sessions, number, "session"))
    head = c.head("session", c.title(episode.number))
    head["session"], head["attendance"] = episode.number, sections.attendance(c, episode)
    head["at"] = episode.at or ""
    return Document(head, [*_told(c, episode), *sections.closing(c, [episode])])


def previously(c: Chronicle, number: int | None = None) -> Document:
    """Where it began, what mattered most, and what hangs over it. Tonight's session may be open already."""
    c = c._replace(audience="table")  # It is read aloud.
    if number is None and c.now.story.in_session and len(c.sessions) > 1:
        number = len(c.sessions) - 1
    episode = c.episode(numbered(c.sessions, number, "session"))
    beats = [beat for beat in episode.beats() if beat.pinned or not beat.routine]
    start = [beat for beat in beats if beat.tone == "situation"][:1]
    hook = _hook(c, episode)
    began = start[0].action if start else 0
    rest = (beat for beat in beats if beat.action > began or (beat.action < began and (beat.weight or beat.pinned)))
    chosen = start + sections.weightiest(rest, PREVIOUSLY_LINES - len(start) - len(hook))
    lines = [beat.in_brief() for beat in sorted(chosen, key=lambda beat: beat.action)] + hook
    head = c.head("previously", f"Previously on {c.now.table.name}…", c.title(episode.number))
    head["session"] = episode.number
    return Document(head, section("summary", None, lines or [_NOTHING], "list"))


def story(c: Chronicle, number: int | None = None) -> Document:
    """From its start to the start of the next, so that it has its epilogues."""
    stories = c.now.story.stories
    number = numbered(stories, number, "story")
    last = stories[number].opened_by - 1 if number < len(stories) else None
    episodes = list(c.episodes(c.record.standing(stories[number - 1].opened_by, last)))
    title = c.narrator().read(stories[number - 1].title)
    body = sections.turning_points(chain(*(each.beats() for each in episodes)), 2 * sections.MOST_TURNING_POINTS)
    for episode in episodes:
        if scenes := list(sections.scenes(c, episode)):
            body += sections.under_its_title(c, episode, sections.opening(c, episode) + scenes)
    body += sections.closing(c, episodes)
    head = c.head("story", f"Story {number}: {title}" if title else f"Story {number}")
    return Document(head, body or section("summary", None, [_NOTHING]))


def book(c: Chronicle) -> Document:
    """One pass over the log, with one session in memory at a time."""
    return Document(c.head("book", c.now.table.name, _extent(c)), _chapters(c))


def _chapters(c: Chronicle) -> Iterator[Section]:
    titles = {number: c.title(number) for number in range(1, len(c.sessions) + 1)}
    cast = chapter("Cast", "cast", people.cast(c))
    ending = chapter("Open threads", "threads", section("threads", None, sections.threads(c, c.narrator()), "list"))
    ending += chapter("Final sheets", "sheets", chain(*(people.sheet_of(c, who) for who in c.now.story.characters)))

    def entries(parts: list[Section]) -> list[Passage]:
        return [{"text": part["heading"], "target": part["id"]} for part in parts if "id" in part]

    listing: list[Passage] = [{"text": title, "target": f"session-{number}"} for number, title in titles.items()]
    yield from section("contents", "Contents", entries(cast) + listing + entries(ending), "list")
    yield from cast
    for episode in c.episodes(c.record.standing()):
        changed = section("changes", "What changed", sections.changes(c, [episode]), "list")
        title = titles.get(episode.number) or c.title(episode.number)
        told = _told(c, episode) + changed
        yield from chapter(title, f"session-{episode.number}", told or section("summary", None, [_NOTHING]))
    yield from ending


def _told(c: Chronicle, episode: Episode) -> list[Section]:
    return [*sections.opening(c, episode), *sections.turning_points(episode.beats()), *sections.scenes(c, episode)]


def _extent(c: Chronicle) -> str:
    stories, sessions = counted(len(c.now.story.stories), "story", "stories"), counted(len(c.sessions), "session")
    return f"A campaign of {c.game.title}: {stories} in {sessions}"


def _hook(c: Chronicle, episode: Episode) -> list[Passage]:
    """The thread that was opened last: one of the GM's, if any is open."""
    opened = {words.action for words in episode.end.story.threads.values()}
    threads = sections.threads(c, c.narrator(episode.end, episode.end))
    threads.sort(key=lambda thread: (thread.get("action") in opened, thread.get("action", 0)))
    return [{"lead": "Still open", **thread, "text": one_line(thread["text"])} for thread in threads[-1:]]
