"""The whole campaign as a book: one pass over the log, with one session in memory at a time."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from itertools import chain

from domain.direction import isolated
from domain.history.past import words_at
from domain.pages.state import AnyKind, headline
from domain.table.state import NAMELESS_GM
from projections.pages.names import PLURALS
from projections.prose import counted, listed
from projections.recap import scopes, sections
from projections.recap.arc import Arcs
from projections.recap.beat import SECRET, Beat
from projections.recap.chronicle import Chronicle
from projections.recap.document import Deferred, Document, Length, Passage, Section, chapter, section
from projections.recap.episode import Episode
from projections.recap.people import introduction, sheet_of


def book(c: Chronicle, length: Length = "full") -> Document:
    stories, sessions = counted(len(c.now.story.stories), "story", "stories"), counted(len(c.sessions), "session")
    head = c.head("book", c.now.table.name, f"A campaign of {c.game.title}: {stories} in {sessions}")
    return Document({**head, "length": length}, _chapters(c, length))


def _chapters(c: Chronicle, length: Length) -> Iterator[Section]:
    n = c.narrator()
    titles = {f"session-{number}": c.title(number) for number in range(1, len(c.sessions) + 1)}
    everyone = c.now.story.characters
    arc_titles = {f"arc-{who}": f"The arc of {n.name(who)}" for who in everyone}
    so_far = chapter("The story so far", "so-far", section("foreword", None, _story_so_far(c)))
    characters = section("cast", "The characters", _characters(c), "list")
    cast = chapter("Cast", "cast", characters + _shown(c, {"npc": "Everyone else"}))
    pages = chapter(
        "Pages", "pages", _shown(c, {kind: name for kind, name in PLURALS.items() if kind not in ("npc", "character")})
    )
    threads = chapter("Open threads", "threads", section("threads", None, sections.threads(c, n), "list"))
    sheets = chapter("Final sheets", "sheets", chain(*(sheet_of(c, who, n.name(who)) for who in everyone)))

    yield from section("cover", None, _cover(c))
    listing = (
        _titles(so_far) | _titles(cast) | titles | _titles(threads) | _titles(pages) | arc_titles | _titles(sheets)
    )
    yield from section("contents", "Contents", ({"text": text, "target": id} for id, text in listing.items()), "list")
    yield from so_far
    yield from cast
    with c.scratch() as file:
        arcs = Arcs(c, everyone, file)
        yield from _sessions(c, arcs.tracing(c.steps()), length)
        yield from threads
        yield from pages
        for (id, title), who in zip(arc_titles.items(), everyone, strict=True):
            yield from chapter(title, id, [*arcs.milestones(who), *arcs.charts(who)] or scopes.NOTHING)
    yield from sheets


def _sessions(c: Chronicle, episodes: Iterator[Episode], length: Length) -> Iterator[Section]:
    for episode in episodes:
        title = c.title(episode.number)
        changed = section("changes", "What changed", sections.changes(c, [episode]), "list")
        told = scopes.told(c, c.head("session", title), episode, length, changed).sections
        yield from chapter(title, f"session-{episode.number}", told or scopes.NOTHING)


def _titles(parts: list[Section]) -> dict[str, str]:
    return {part["id"]: part["heading"] for part in parts if "id" in part}


def _story_so_far(c: Chronicle) -> Iterator[Passage]:
    words = c.now.table.story_so_far
    if words and (text := c.narrator().read(words)):
        yield {"text": text, "action": words.action}


def _characters(c: Chronicle) -> Iterator[Passage]:
    n = c.narrator()
    for who in c.now.story.characters.values():
        passage: Passage = {"lead": n.name(who.id), "text": introduction(c, who)}
        portrait = c.now.table.portraits.get(who.id)
        if picture := portrait and n.picture(*portrait, n.name(who.id)):
            passage["image"] = picture
        yield passage


def _shown(c: Chronicle, kinds: Mapping[AnyKind, str]) -> list[Section]:
    """The pages that the table can see. In the GM's edition, each is followed by its secret."""
    parts: dict[AnyKind, list[tuple[str, bool]]] = {kind: [] for kind in kinds}
    for page in c.now.pages.live:
        if page.shown and (copy := c.seen.copy(page)) and copy.kind in kinds and c.narrator().read(copy.title):
            parts[copy.kind].append((page.id, False))
            if copy.secret and not c.now.wording.is_retracted(copy.secret):
                parts[copy.kind].append((page.id, True))
    return [
        part
        for kind, heading in kinds.items()
        for part in section("cast" if kind == "npc" else "page", heading, Deferred(partial(_page, c), parts[kind]))
    ]


def _page(c: Chronicle, part: tuple[str, bool]) -> Passage:
    n, (key, secret) = c.narrator(), part
    copy = c.seen.copy(c.now.pages[key])
    assert copy
    source, title = copy.secret if secret else copy.text, isolated(headline(n.read(copy.title) or ""))
    text = source and n.read(words_at(c.record, source))
    beat = Beat(text or title, markdown=bool(source and text and source.markdown))
    if secret:
        beat.lead, beat.tone = f"{SECRET}, about {title}", "secret"
    else:
        beat.lead = title if text and copy.title.field != "text" else None  # A bare note's title is its first line.
        beat.image = n.picture(copy.image, copy.alt, title)
    passage = beat.in_full()
    del passage["action"]
    return passage


def _cover(c: Chronicle) -> Iterator[Passage]:
    """Who made it, and when."""
    n, seats = c.narrator(), c.now.table.seats
    playing = {who.seat for who in c.now.story.characters.values()}
    if players := [n.seat(seat) for seat in seats if seat in playing and seats[seat].role != "gm"]:
        yield {"lead": "Played by", "text": listed(players)}
    gms = [n.seat(key) for key, seat in seats.items() if seat.role == "gm" and not seat.revoked]
    if gms := [name for name in gms if name != NAMELESS_GM]:
        yield {"lead": "Run by", "text": listed(gms)}
    openings = (c.record.action(session.opened_by) for session in (*c.sessions[:1], *c.sessions[-1:]))
    if months := dict.fromkeys(_month(action.at) for action in openings if action):
        yield {"text": " to ".join(months)}


def _month(at: str) -> str:
    return f"{datetime.fromisoformat(at):%B %Y}"
