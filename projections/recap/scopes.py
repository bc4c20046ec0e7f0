"""Recaps of play: a session, “previously on”, “since you last played”, a story, and the whole book."""

from collections.abc import Iterator
from itertools import chain

from domain.table.guards import find
from projections.prose import counted, joined
from projections.recap import people, sections
from projections.recap.beat import Beat
from projections.recap.chronicle import Chronicle, numbered
from projections.recap.document import Document, Passage, Section, chapter, section
from projections.recap.episode import Episode
from projections.recap.phrases import one_line

PREVIOUSLY_LINES = 5
MOST_MISSED = 12  # Sessions. Anyone who has been away for longer needs the book.
MISSED_IN_FULL = 3  # Of the others, only the turning points are told.
OWN_MOMENTS = 5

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


def since(c: Chronicle, seat: str) -> Document:
    """What a seat has missed, with their own characters first."""
    find(c.now.table.seats, seat, "seat")
    played = _last_played(c, seat)
    head = c.head("since", f"Since you last played, {c.narrator().seat(seat)}")
    skipped = max(played, len(c.sessions) - MOST_MISSED)
    episodes = list(c.episodes(c.record.standing((c.sessions[skipped - 1].closed_by or 0) + 1 if skipped else 1)))
    body = section("summary", None, [{"text": _absence(c, played, skipped)}])
    if not episodes:
        return Document(head, body + section("threads", "Open threads", sections.threads(c, c.narrator()), "list"))
    own = [who.id for who in c.now.story.characters.values() if who.seat == seat]
    for who in own:
        body += _own(c, episodes, who)
    shown = {passage.get("action") for part in body for passage in part["passages"]}
    for index, episode in enumerate(episodes, 1):
        told = sections.opening(c, episode)
        told += sections.turning_points(beat for beat in episode.beats() if beat.action not in shown)
        if index > len(episodes) - MISSED_IN_FULL:
            told += sections.scenes(c, episode)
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
    """The last session to have ended with this seat there, or 0 if no recent one did.

    An open session does not count, because saying hello tonight must not hide last week.
    """
    number = len(c.sessions) - c.now.story.in_session
    oldest = max(1, len(c.sessions) - MOST_MISSED)
    for action in c.record.backwards():
        while number >= oldest and action.number < c.sessions[number - 1].opened_by:
            number -= 1
        if number < oldest:
            break
        opened_by, _, closed_by = c.sessions[number - 1]
        acted = action.number <= (closed_by or 0) and action.number not in c.now.history.struck
        if seat in c.now.table.recap.attendance.get(opened_by, [action.seat] if acted else []):
            return number
    return 0


def _absence(c: Chronicle, played: int, skipped: int) -> str:
    first, last = skipped + 1, len(c.sessions)
    were = f"Your last full session was session {played}." if played else None
    if first > last:
        return f"{were} There has been none since." if were else "There has been no session yet."
    if first == last:
        missed = f"is session {last}"
    else:
        missed = f"are sessions {first} {'and' if last == first + 1 else 'to'} {last}"
    earlier = "The book has all that came before." if skipped > played else None
    return joined(were, f"Here {missed}{', so far' if c.now.story.in_session else ''}.", earlier)


def _own(c: Chronicle, episodes: list[Episode], who: str) -> list[Section]:
    theirs: Iterator[Beat] = (
        beat for each in episodes for beat in each.beats() if who in beat.who and not beat.routine
    )
    passages = [beat.in_brief() for beat in sections.weightiest(theirs, OWN_MOMENTS)]
    passages += [{**change, "lead": "In all"} for change in sections.changes(c, episodes, [who])]
    if not passages and c.now.story.characters[who].status in ("active", "aside"):
        passages = [{"text": "Nothing has changed."}]
    return section("arc", f"Your character, {c.narrator().name(who)}", passages, "list")
