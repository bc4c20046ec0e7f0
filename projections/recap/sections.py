"""The parts that recaps of every scope are made from."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from domain.table.state import NAMELESS_GM
from domain.wording import RETRACTED
from projections.prose import ended, listed, one_line
from projections.recap import bearings, clocks
from projections.recap.beat import Beat, Weight
from projections.recap.chronicle import Chronicle
from projections.recap.document import Deferred, Passage, Section, chapter, section, sourced
from projections.recap.episode import Episode, Stretch
from projections.recap.narrator import Narrator
from projections.recap.phrases import bare, clauses, directed
from projections.sheets.lines import changes as changed_lines

MOST_TURNING_POINTS = 6  # Unless more than that were pinned, or were deaths.
FEWEST_TURNING_POINTS = 3  # Lesser news makes up this number.
BY_A_MODEL = "drafted by a model"

_STATUSES = {"dead": "dies", "retired": "retires", "aside": "steps out for now", "active": "returns"}


def opening(c: Chronicle, episode: Episode) -> list[Section]:
    """The GM's foreword."""
    if episode.at is None:
        return []
    words = c.now.table.recap.forewords.get(c.now.session_key(c.sessions[episode.number - 1]))
    text = c.narrator().read(words)
    foreword: list[Passage] = [{"text": text, "action": words.action}] if words and text else []
    return section("foreword", None, foreword)


def company(c: Chronicle, episode: Episode) -> list[Section]:
    return section("attendance", None, _company(c, episode)) if episode.at else []


def attendance(c: Chronicle, episode: Episode) -> list[str]:
    """The seats that acted, unless the GM has corrected the list."""
    there = c.now.table.recap.attendance.get(
        c.now.session_key(c.sessions[episode.number - 1]), episode.attendance.acted
    )
    return [seat for seat in c.now.table.seats if seat in there]


def is_confirmed(c: Chronicle, session: int) -> bool:
    """Until a GM has said who was there, nobody is called absent: a player may talk all evening and press nothing."""
    return c.now.session_key(c.sessions[session - 1]) in c.now.table.recap.attendance


def expected(episode: Episode) -> list[str]:
    seats = episode.attendance.closing.table.seats
    return [key for key, seat in seats.items() if seat.role != "spectator" and not seat.revoked]


def by_weight(beats: Iterable[Beat]) -> list[Beat]:
    """The weightiest first. Of equals, each character's latest comes before anyone's second."""
    seen: Counter[object] = Counter()

    def rank(beat: Beat) -> tuple[int, ...]:
        seen[beat.weight, beat.who[:1]] += 1
        return beat.pinned, beat.weight, -seen[beat.weight, beat.who[:1]]

    latest_first = [beat for beat in beats if beat.tone != "secret"][::-1]
    return sorted(latest_first, key=rank, reverse=True)


def weightiest(beats: Iterable[Beat], count: int) -> list[Beat]:
    """In the order in which they happened."""
    return sorted(by_weight(beats)[:count], key=lambda beat: beat.action)


def turning_points(beats: Iterable[Beat], most: int = MOST_TURNING_POINTS) -> list[Section]:
    news = [beat for beat in beats if beat.pinned or beat.weight >= Weight.NEWS]
    turning = sum(beat.pinned or beat.weight >= Weight.TURN for beat in news)
    certain = sum(beat.pinned or beat.weight == Weight.DEATH for beat in news)
    chosen = weightiest(news, max(FEWEST_TURNING_POINTS, min(turning, most), certain))
    return section("turning_points", "Turning points", (beat.in_brief() for beat in chosen), "list")


def scenes(c: Chronicle, episode: Episode) -> Iterator[Section]:
    for stretch in episode.stretches:
        told: list[Beat | Passage] = [*filter(None, [summary_of(c, stretch)]), *stretch.notable()]
        heading, passages = heading_of(c, episode, stretch), Deferred(_in_full, told)
        if stretch.scene is None:
            yield from section("interlude", heading, passages)
        elif passages or _title(c, stretch):
            action = stretch.scene.opened_by
            yield Section(kind="scene", layout="prose", level=2, heading=heading, action=action, passages=passages)


def summary_of(c: Chronicle, stretch: Stretch) -> Passage | None:
    """What the table says happened in a scene, unless that is withheld."""
    summary = stretch.scene and c.edits.summary(stretch.scene.opened_by)
    if not summary or summary.withheld or not (text := c.narrator().linked(summary.words)):
        return None
    passage: Passage = {"text": text, "tone": "summary", "action": summary.words.action}
    if summary.basis and summary.basis.model:
        passage["note"] = BY_A_MODEL
    return passage


def heading_of(c: Chronicle, episode: Episode, stretch: Stretch) -> str:
    story = stretch.began
    if stretch.scene:
        title, place = _title(c, stretch), stretch.place
        if title and place and bare(place).casefold() not in title.casefold():
            return f"{directed(title)} · {place}"
        return title or "Another scene"
    if not story.in_session and len(story.sessions) == episode.number > 0:
        return "Since the session"
    leads_in = stretch is episode.stretches[0] and (story.in_story or episode.at)
    return "Before the first scene" if leads_in else "Between stories"


def changes(c: Chronicle, episodes: Sequence[Episode], only: Collection[str] | None = None) -> list[Passage]:
    """How each character changed, from the start of the first episode to the end of the last.

    A sum has no one source, so each points to the last passage that its character is in.
    """
    n = c.narrator(episodes[0].start, episodes[-1].end)
    n.debuts = {who: made for episode in episodes for who, made in episode.debuts.items()}
    milestones: defaultdict[str, Counter[str]] = defaultdict(Counter)
    latest: dict[str, int] = {}
    for beat in (beat for episode in episodes for beat in episode.all_beats()):
        if beat.text and not beat.left_out:
            latest |= dict.fromkeys(beat.who, beat.action)
        if beat.milestone:
            milestones[beat.who[0]][beat.milestone] += 1
    passages = []
    for who in (who for who in n.after.story.characters if only is None or who in only):
        if parts := list(_changes_of(c, n, who, milestones[who])):
            passages.append(sourced({"lead": n.name(who), "text": ended(clauses(parts))}, latest.get(who)))
    return passages


def threads(c: Chronicle, n: Narrator[Any]) -> list[Passage]:
    """What the GM has left open, the clocks that are filling, and then what hangs over each character."""
    story = n.seen.story(n.after.story)
    passages: list[Passage] = [
        {"text": ended(text), "action": story.opened_by(key)}
        for key, words in story.threads.items()
        if key not in story.asleep and (text := n.linked(words))
    ]
    passages += clocks.standing(n)
    for who in (who for who in story.characters.values() if who.status in ("active", "aside")):
        passages += (sourced({"text": text}, action) for text, action in c.game.storytelling.loose_ends(n, who.id))
    return passages + [sourced({"text": text}, action) for text, action in c.game.storytelling.shared_ends(n)]


def closing(c: Chronicle, episodes: Sequence[Episode], but: Collection[str] = ()) -> list[Section]:
    end = episodes[-1].end
    changed = changes(c, episodes, end.story.characters.keys() - set(but))
    left_open = threads(c, c.narrator(end, end))
    return [
        *bearings.new(c, episodes),
        *section("changes", "What changed", changed, "list"),
        *section("threads", "Open threads", left_open, "list"),
    ]


def under_its_title(c: Chronicle, episode: Episode, told: list[Section]) -> list[Section]:
    """A stretch of time that touches no session has headings enough of its own."""
    return chapter(c.title(episode.number), f"session-{episode.number}", told) if episode.at else told


def _title(c: Chronicle, stretch: Stretch) -> str | None:
    return c.narrator().read(stretch.scene.title) if stretch.scene else None


def _in_full(source: Beat | Passage) -> Passage:
    return source.in_full() if isinstance(source, Beat) else source


def _company(c: Chronicle, episode: Episode) -> Iterator[Passage]:
    n, there = c.narrator(episode.start, episode.attendance.closing), attendance(c, episode)
    seats = c.now.table.seats

    def playing(seat: str) -> str:
        names = listed(map(n.name, episode.attendance.played_by(seat)))
        return f"{n.seat(seat)} ({names})" if names else n.seat(seat)

    gms = [playing(seat) for seat in there if seats[seat].role == "gm"]
    others = [playing(seat) for seat in there if seats[seat].role != "gm"]
    as_gm = gms and f"{listed(gms)} as {'GMs' if gms[1:] else 'GM'}"
    if [n.seat(seat) for seat in there if seats[seat].role == "gm"] == [NAMELESS_GM]:
        as_gm = f"the {gms[0]}"
    is_whole = is_confirmed(c, episode.number) or set(expected(episode)) <= set(there)
    if (is_whole or others) and (company := ", with ".join(filter(None, (listed(others), as_gm or "")))):
        yield {"lead": "At the table" if is_whole else "Among those at the table", "text": ended(company)}


def _changes_of(c: Chronicle, n: Narrator[Any], who: str, milestones: Counter[str]) -> Iterator[str]:
    was, now = n.before.story.characters.get(who), n.after.story.characters[who]
    if was is None and n.before.story.characters:  # At the very start, it goes without saying.
        yield "joins the story"
    if was and (name := directed(one_line(n.read(was.name) or ""))) and name != n.name(who):
        yield f"gives up the name {name}"
    if c.game.storytelling.changes:
        yield from c.game.storytelling.changes(n, who, milestones)
    elif was:
        yield from _changed_lines(c, n, who)
    if now.status != (was.status if was else "active"):
        yield _STATUSES[now.status]


def _changed_lines(c: Chronicle, n: Narrator[Any], who: str) -> Iterator[str]:
    for change in changed_lines(c.game, n.before, n.after, who, c.now.wording):
        label, before, after = change["label"].lower(), change.get("before"), change.get("after")
        if change["part"] in ("name", "seat", "status") or RETRACTED in f"{before} {after}":
            continue
        before, after = (None if each is None else directed(str(each)) for each in (before, after))
        if before is None or after is None:
            yield f"gains {label} {after}" if before is None else f"loses {label} {before}"
        else:
            yield f"goes from {label} {before} to {after}"
