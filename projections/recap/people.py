"""Who a character is: their sheet, and their line in the book's cast."""

from collections.abc import Iterator

from domain.direction import isolated
from domain.history.past import words_at
from domain.table.guards import find
from domain.table.state import Character, Profile
from domain.wording import Words
from projections.prose import ended, joined
from projections.recap.beat import Beat
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Passage, Section, section
from projections.recap.phrases import aside
from projections.sheets.lines import facts_of


def sheet(c: Chronicle, who: str) -> Document:
    find(c.now.story.characters, who, "character")
    return Document(c.head("sheet", c.narrator().name(who)), sheet_of(c, who))


def sheet_of(c: Chronicle, who: str, heading: str | None = None) -> list[Section]:
    return section("sheet", heading, (*_facts(c, who), *_profile(c, who)), "facts")


def _facts(c: Chronicle, who: str) -> Iterator[Passage]:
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


def _profile(c: Chronicle, who: str) -> Iterator[Passage]:
    profile, read = c.now.table.profiles.get(who, Profile()), c.narrator().read
    source = c.now.pages[who].latest.text
    backstory = source and words_at(c.record, source)
    for label, words in {
        "Pronouns": profile.pronouns,
        "Description": profile.description,
        "Backstory": backstory,
    }.items():
        if words and (text := read(words)):
            yield Beat(text, lead=label, markdown=words is backstory, action=words.action).in_full()


def introduction(c: Chronicle, who: Character) -> str:
    n, profile = c.narrator(), c.now.table.profiles.get(who.id, Profile())
    description, pronouns = n.read(profile.description), aside(n.read(profile.pronouns)).strip()
    return joined(pronouns, description and isolated(ended(description)), ended(f"Played by {n.seat(who.seat)}"))
