"""“Since you last played.”"""

from collections.abc import Callable, Container, Iterable, Iterator

from domain.table.guards import find
from projections.prose import joined
from projections.recap import bearings, sections
from projections.recap.beat import Beat
from projections.recap.chronicle import Chronicle
from projections.recap.condensing.digest import digest
from projections.recap.document import Document, Length, Section, section
from projections.recap.episode import Episode

MOST_MISSED = 12  # Sessions. Anyone who has been away for longer needs the book.
MISSED_IN_FULL = 3  # Of the others, only the summaries and turning points are told.
OWN_MOMENTS = 5

Finder = Callable[[int], Iterable[int]]  # From an action, to the seat's own up to that one, newest first.


def since(c: Chronicle, seat: str, acted: Finder, length: Length = "full", online: Container[int] = ()) -> Document:
    """What a seat has missed, with their own characters first. It was `online` in the sessions with these keys."""
    find(c.now.table.seats, seat, "seat")
    played = _last_played(c, seat, acted, online)
    head = c.head("since", f"Since you last played, {c.narrator().seat(seat)}")
    skipped = max(played, len(c.sessions) - MOST_MISSED)
    episodes = list(c.episodes(c.steps((c.sessions[skipped - 1].closed_by or 0) + 1 if skipped else 1)))
    body = section("summary", None, [{"text": _absence(c, played, skipped)}])
    own = [who.id for who in c.now.story.characters.values() if who.seat == seat and episodes]
    for who in own:
        body += _own(c, episodes, who, OWN_MOMENTS if length == "full" else 0)
    if episodes:
        closing = sections.closing(c, episodes, but=own) + bearings.stopped(c, episodes[-1])
    else:
        closing = section("threads", "Open threads", sections.threads(c, c.narrator()), "list")
    if length != "full":
        return digest(c, head, length, episodes, body, closing)
    shown = {passage.get("action") for part in body for passage in part["passages"]}
    for index, episode in enumerate(episodes, 1):
        opening = sections.opening(c, episode)
        told = sections.turning_points(beat for beat in episode.beats() if beat.action not in shown)
        if index > len(episodes) - MISSED_IN_FULL:
            told += sections.scenes(c, episode)
        else:
            summaries = filter(None, (sections.summary_of(c, stretch) for stretch in episode.stretches))
            told = section("scene", None, summaries) + told
        body += sections.under_its_title(c, episode, opening + told + sections.company(c, episode))
    return Document({**head, "length": length}, body + closing)


def _last_played(c: Chronicle, seat: str, acted: Finder, online: Container[int]) -> int:
    """The last session to have ended with this seat there, or 0.

    An open session does not count, because saying hello tonight must not hide last week.
    """
    lists = c.now.table.recap.attendance
    ended = [(number, each) for number, each in enumerate(c.sessions, 1) if each.closed_by]
    latest: int | None = c.record.seq + 1  # The seat's last action, as far back as has been looked.
    for number, session in reversed(ended):
        opened_by, _, closed_by = session
        if (key := c.now.session_key(session)) in lists:
            if seat in lists[key]:
                return number
            continue
        if latest and closed_by and latest > closed_by:
            latest = next((action for action in acted(closed_by) if action not in c.now.history.struck), None)
        if key in online or (latest and latest >= opened_by):
            return number
    return 0


def _absence(c: Chronicle, played: int, skipped: int) -> str:
    shown = c.now.table.shown_number
    first, last = shown(skipped + 1), shown(len(c.sessions))
    were = f"Your last full session was session {shown(played)}." if played else None
    if first > last:
        return f"{were} There has been none since." if were else "There has been no session yet."
    if not all(
        sections.is_confirmed(c, number)
        for number, each in enumerate(c.sessions, 1)
        if number > played and each.closed_by
    ):
        were = None
    if first == last:
        missed = f"is session {last}"
    else:
        missed = f"are sessions {first} {'and' if last == first + 1 else 'to'} {last}"
    earlier = "The book has all that came before." if skipped > played else None
    return joined(were, f"Here {missed}{', so far' if c.now.story.in_session else ''}.", earlier)


def _own(c: Chronicle, episodes: list[Episode], who: str, moments: int) -> list[Section]:
    theirs: Iterator[Beat] = (
        beat for each in episodes for beat in each.beats() if who in beat.who and not beat.routine
    )
    passages = [beat.in_brief() for beat in sections.weightiest(theirs, moments)]
    passages += [{**change, "lead": "In all"} for change in sections.changes(c, episodes, [who])]
    if not passages and c.now.story.characters[who].status in ("active", "aside"):
        passages = [{"text": "Nothing has changed."}]
    return section("arc", f"Your character, {c.narrator().name(who)}", passages, "list")
