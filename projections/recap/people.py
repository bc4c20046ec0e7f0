"""Pages about one person: a sheet, the cast list, and an NPC's appearances."""

from collections.abc import Callable, Iterable, Iterator

from domain.table.events import NpcSecretWritten
from domain.table.guards import find
from domain.wording import Words
from projections.prose import ended
from projections.recap import sections
from projections.recap.beat import Beat
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Passage, Section, chapter, section
from projections.recap.table import SECRET
from projections.search import tokens_of
from projections.secrecy import sees
from projections.sheets import facts_of

Finder = Callable[[str], Iterable[int]]  # From some words, to the actions that may have them.

_FATES = {"active": "", "aside": " Out of the story for now.", "dead": " Dead.", "retired": " Retired."}


def sheet(c: Chronicle, who: str) -> Document:
    find(c.now.story.characters, who, "character")
    return Document(c.head("sheet", c.narrator().name(who)), section("sheet", None, sheet_lines(c, who), "facts"))


def sheet_of(c: Chronicle, who: str) -> list[Section]:
    return section("sheet", c.narrator().name(who), sheet_lines(c, who), "facts")


def sheet_lines(c: Chronicle, who: str) -> Iterator[Passage]:
    read = c.narrator().read
    for part, label, value, note in facts_of(c.game, c.now, who).values():
        text = read(value) if isinstance(value, Words) else str(value)
        if text is None or part == "name" or (part, value) == ("status", "active"):
            continue
        line: Passage = {"lead": label, "text": text}
        if remark := read(note) if isinstance(note, Words) else note:
            line["note"] = remark
        if isinstance(value, Words):
            line["action"] = value.action
        yield line


def cast(c: Chronicle) -> list[Section]:
    n = c.narrator()
    characters: list[Passage] = [
        {"lead": n.name(who.id), "text": ended(f"Played by {n.seat(who.seat)}") + _FATES[who.status]}
        for who in c.now.story.characters.values()
    ]
    npcs: list[Passage] = []
    for key, npc in c.now.table.cast.items():
        if name := n.read(npc.name):
            description = n.read(npc.description)
            npcs += [{"lead": name, "text": description} if description else {"text": name}, *_secret(c, key)]
    return section("cast", "The characters", characters, "list") + section("cast", "Everyone else", npcs, "list")


def appearances(c: Chronicle, key: str, finder: Finder) -> Document:
    """Search says which sessions to read. Their recaps' own passages are then sifted for the NPC."""
    npc, n = find(c.now.table.cast, key, "NPC"), c.narrator()
    names = _names(c, key)
    wanted = [tokens_of(name) for name in names]

    def features(beat: Beat) -> bool:
        tokens = set(tokens_of(f"{beat.text}\n{beat.quote or ''}\n{beat.coda or ''}"))
        return key in beat.who or any(name and tokens.issuperset(name) for name in wanted)

    description = n.read(npc.description)
    about: list[Passage] = [{"text": description, "tone": "situation"}] if description else []
    body: list[Section] = []
    for number in sorted({c.session_of(action) for name in names for action in finder(name)}):
        episode, scenes = c.episode(number), []
        for stretch in episode.stretches:
            told = (
                beat.in_full()
                for beat in stretch.told()
                if beat.tone != "secret" or key not in beat.who
                if features(beat)
            )
            scenes += section("scene", sections.heading_of(c, episode, stretch), told)
        body += chapter(c.title(number), f"session-{number}", scenes)
    if not body:
        about.append({"text": f"{n.name(key)} has yet to appear in the story."})
    return Document(c.head("npc", n.name(key)), section("summary", None, about + _secret(c, key)) + body)


def _secret(c: Chronicle, key: str) -> list[Passage]:
    n = c.narrator()
    secret = n.read(c.now.table.cast[key].secret) if sees(c.audience, NpcSecretWritten) else None
    return [{"lead": f"{SECRET}, about {n.name(key)}", "text": secret, "tone": "secret"}] if secret else []


def _names(c: Chronicle, key: str) -> list[str]:
    """Every name that the NPC has had. People say “Voss” for “Alderman Voss”, so an unshared surname counts."""
    n, npc = c.narrator(), c.now.table.cast.get(key)
    names: list[str] = []
    while npc:
        names += filter(None, [n.read(npc.name)])
        npc = c.record.before(npc.name.action).table.cast.get(key)
    others = {
        word for who in (*c.now.story.characters, *c.now.table.cast) if who != key for word in n.name(who).split()
    }
    surnames = (name.split()[-1] for name in names if not name.casefold().startswith("the "))
    return list(dict.fromkeys([*names, *(word for word in surnames if word[0].isupper() and word not in others)]))
