"""Recaps of play: a session, “previously on”, “since you last played”, a story, and the whole book."""

from collections.abc import Iterator
from itertools import chain

from domain.table.guards import find
from projections.prose import counted, listed
from projections.recap import people, sections
from projections.recap.beat import Beat
from projections.recap.chronicle import Chronicle, numbered
from projections.recap.document import Document, Passage, Section, chapter, section
from projections.recap.episode import Episode
from projections.recap.phrases import one_line

PREVIOUSLY_LINES = 5
MISSED_IN_FULL = 3  # Sessions. Of any missed before these, only the turning points are told.
OWN_MOMENTS = 5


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
    rest = (beat for beat in beats if beat not in start)
    chosen = start + sections.weightiest(rest, PREVIOUSLY_LINES - len(start) - len(hook))
    lines = [beat.in_brief() for beat in sorted(chosen, key=lambda beat: beat.action)] + hook
    head = c.head("previously", f"Previously on {c.now.table.name}…", c.title(episode.number))
    head["session"] = episode.number
    return Document(head, section("summary", None, lines or [{"text": "Nothing has happened yet."}], "list"))


def since(c: Chronicle, seat: str) -> Document:
    """What a seat has missed, with their own characters first."""
    find(c.now.table.seats, seat, "seat")
    played = _last_played(c, seat)
    head = c.head("since", f"Since you last played, {c.narrator().seat(seat)}")
    first = (c.sessions[played - 1].closed_by or 0) + 1 if played else 1
    episodes = list(c.episodes(c.record.standing(first)))
    missed = [episode.number for episode in episodes if episode.at]
    body = section("summary", None, [{"text": _absence(c, played, missed)}])
    if not episodes:
        return Document(head, body + section("threads", "Open threads", sections.threads(c, c.narrator()), "list"))
    own = [who.id for who in c.now.story.characters.values() if who.seat == seat]
    for who in own:
        body += _own(c, episodes, who)
    for index, episode in enumerate(episodes, 1):
        brief = index <= len(episodes) - MISSED_IN_FULL
        told = sections.opening(c, episode) + sections.turning_points(episode.beats()) if brief else _told(c, episode)
        body += _chapter(c, episode, told)
    return Document(head, body + sections.closing(c, episodes, but=own))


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
            body += _chapter(c, episode, sections.opening(c, episode) + scenes)
    body += sections.closing(c, episodes)
    head = c.head("story", f"Story {number}: {title}" if title else f"Story {number}")
    return Document(head, body or section("summary", None, [{"text": "Nothing has happened yet."}]))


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
        yield from chapter(title, f"session-{episode.number}", _told(c, episode) + changed)
    yield from ending


def _told(c: Chronicle, episode: Episode) -> list[Section]:
    return [*sections.opening(c, episode), *sections.turning_points(episode.beats()), *sections.scenes(c, episode)]


def _chapter(c: Chronicle, episode: Episode, told: list[Section]) -> list[Section]:
    """A stretch of time that touches no session has headings enough of its own."""
    return chapter(c.title(episode.number), f"session-{episode.number}", told) if episode.at else told


def _extent(c: Chronicle) -> str:
    stories, sessions = counted(len(c.now.story.stories), "story", "stories"), counted(len(c.sessions), "session")
    return f"A campaign of {c.game.title}: {stories} in {sessions}"


def _hook(c: Chronicle, episode: Episode) -> list[Passage]:
    """The thread that was opened last: one of the GM's, if any is open."""
    opened = {words.action for words in episode.end.story.threads.values()}
    threads = sections.threads(c, c.narrator(episode.end, episode.end))
    threads.sort(key=lambda thread: (thread.get("action") in opened, thread.get("action", 0)))
    return [{"lead": "Still open", **thread, "text": one_line(thread["text"])} for thread in threads[-1:]]


def _last_played(c: Chronicle, seat: str) -> int:
    """The last session to have ended with this seat there, or 0. Saying hello tonight must not hide last week."""
    corrected = c.now.table.recap.attendance
    ended = [session for session in c.sessions if session.closed_by]
    for action in c.record.backwards():
        while ended and action.number < ended[-1].opened_by:
            ended.pop()
        if not ended:
            return 0
        opened_by, _, closed_by = ended[-1]
        if opened_by in corrected:
            there = seat in corrected[opened_by]
        else:
            there = action.seat == seat and action.number <= (closed_by or 0)
            there = there and action.number not in c.now.history.struck
        if there:
            return len(ended)
    return 0


def _absence(c: Chronicle, played: int, missed: list[int]) -> str:
    last = f"You last played in session {played}." if played else "You have yet to play a whole session."
    if not missed:
        return f"{last} There has been none since." if played else last
    which = f"sessions {missed[0]} to {missed[-1]}" if missed[2:] else f"sessions {listed(map(str, missed))}"
    which = which if missed[1:] else f"session {missed[0]}"
    return f"{last} Here {'are' if missed[1:] else 'is'} {which}{', so far' if c.now.story.in_session else ''}."


def _own(c: Chronicle, episodes: list[Episode], who: str) -> list[Section]:
    theirs: Iterator[Beat] = (
        beat for each in episodes for beat in each.beats() if who in beat.who and not beat.routine
    )
    passages = [beat.in_brief() for beat in sections.weightiest(theirs, OWN_MOMENTS)]
    passages += [{"lead": "In all", "text": change["text"]} for change in sections.changes(c, episodes, [who])]
    if not passages and c.now.story.characters[who].status in ("active", "aside"):
        passages = [{"text": "Nothing has changed."}]
    return section("arc", f"Your character, {c.narrator().name(who)}", passages, "list")
