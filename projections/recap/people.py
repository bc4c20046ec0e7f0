"""Pages about one person: a sheet, the cast list, and an NPC's appearances."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from domain.pages.guards import unknown
from domain.pages.state import Copy
from domain.table.guards import find
from domain.wording import Words
from projections.prose import joined
from projections.recap import sections
from projections.recap.beat import KEPT, Beat
from projections.recap.chronicle import Chronicle
from projections.recap.document import Deferred, Document, Passage, Section, chapter, section
from projections.recap.phrases import one_line
from projections.recap.profiles import profile_lines
from projections.recap.table import SECRET
from projections.search.tokens import tokens_of
from projections.sheets.lines import facts_of

Finder = Callable[[str], Iterable[int]]  # From some words, to the actions that may have them.

_WORD = re.compile(r"\w+")
_EPITHETS = {"The", "Old", "Young", "Big", "Little", "Mrs", "Miss", "Sir", "Man", "One"}


def sheet(c: Chronicle, who: str) -> Document:
    find(c.now.story.characters, who, "character")
    return Document(c.head("sheet", c.narrator().name(who)), section("sheet", None, sheet_lines(c, who), "facts"))


def sheet_of(c: Chronicle, who: str) -> list[Section]:
    return section("sheet", c.narrator().name(who), sheet_lines(c, who), "facts")


def sheet_lines(c: Chronicle, who: str) -> Iterator[Passage]:
    read = c.narrator().read_even_if_left_out
    for part, label, value, note in facts_of(c.game, c.now, who).values():
        text = read(value) if isinstance(value, Words) else str(value)
        lead = c.narrator().label(label)
        if text is None or lead is None or part == "name" or (part, value) == ("status", "active"):
            continue
        line: Passage = {"lead": lead, "text": text}
        if remark := read(note) if isinstance(note, Words) else note:
            line["note"] = remark
        if isinstance(value, Words):
            line["action"] = value.action
        yield line
    yield from profile_lines(c, who)


def appearances(c: Chronicle, key: str, finder: Finder) -> Document:
    """The word index says which sessions to read. Their passages are sifted for the NPC, a session at a time."""
    npc, n = npcs_of(c).get(key), c.narrator()
    if npc is None:
        raise unknown("NPC")
    names, title = list(filter(None, map(n.read, (npc.title, *npc.aliases, *npc.former)))), _title(c, npc)
    whole, parts = [set(tokens_of(name)) for name in names], _short_names(c, key, names)

    def features(beat: Beat) -> bool:
        if key in beat.who:
            return beat.tone != "secret"  # The page opens with the NPC's secret as it is now.
        text = joined(beat.text, beat.quote, beat.coda, beat.own_words() if beat.size > KEPT else None)
        tokens = set(tokens_of(text))
        return any(name and name <= tokens for name in whole) or not parts.isdisjoint(_WORD.findall(text))

    description = n.text(npc.text)
    about: list[Passage] = [{"text": description, "tone": "situation"}] if description else []
    sessions = sorted({c.session_of(action) for name in (*names, *parts) for action in finder(name)})
    chapters = filter(None, (_featuring(c, number, features) for number in sessions))
    if not (first := next(chapters, [])):
        about.append({"text": f"{title} has yet to appear in the story."})
    opening = section("summary", None, about + _secret(c, npc))
    return Document(c.head("npc", title), chain(opening, first, chain.from_iterable(chapters)))


def _featuring(c: Chronicle, session: int, features: Callable[[Beat], bool]) -> list[Section]:
    episode, scenes = c.episode(session), []
    for stretch in episode.stretches:
        told = Deferred(Beat.in_full, filter(features, stretch.told()))
        scenes += section("scene", sections.heading_of(c, episode, stretch), told)
    return chapter(c.title(session), f"session-{session}", scenes)


def npcs_of(c: Chronicle) -> dict[str, Copy]:
    copies = ((page.id, page.copy_for(c.audience)) for page in c.now.pages.live)
    return {key: copy for key, copy in copies if copy and copy.kind == "npc"}


def _title(c: Chronicle, npc: Copy) -> str:
    return one_line(c.narrator().read(npc.title) or "Someone")


def _secret(c: Chronicle, npc: Copy) -> list[Passage]:
    secret = c.narrator().text(npc.secret)
    return [{"lead": f"{SECRET}, about {_title(c, npc)}", "text": secret, "tone": "secret"}] if secret else []


def _short_names(c: Chronicle, key: str, names: list[str]) -> set[str]:
    """People say “Voss” or “the Alderman” for Alderman Voss. Each such word counts, unless someone shares it."""
    others = [*map(c.narrator().name, c.now.story.characters)]
    others += (_title(c, npc) for other, npc in npcs_of(c).items() if other != key)
    shared = {word for name in others for word in _WORD.findall(name)}
    words = {word for name in names for word in _WORD.findall(name) if word[0].isupper() and len(word) > 2}
    return words - shared - _EPITHETS
