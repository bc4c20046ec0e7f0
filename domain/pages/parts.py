"""What an event writes on a page. This is where notes, NPCs, characters and pages become one thing."""

import re
from typing import Any, assert_never

from domain.old_formats.events import NoteEdited, NoteRevealed, NoteWritten, NpcAdded, NpcEdited, NpcSecretWritten
from domain.pages import events as e
from domain.pages.state import Copy, headline
from domain.profiles.events import CharacterDescribed, Naming
from domain.table.events import CharacterCreated, CharacterRenamed
from domain.vocabulary import Event
from domain.wording import Source, Words

Parts = dict[str, Any]  # Some fields of a `Copy`. None is a part that is emptied.

NOTION_ID = re.compile(r" ([0-9a-f]{32})$")  # Notion adds one to the name of each file and folder.
_BLANK: Parts = {"aliases": (), "text": None, "image": None, "alt": None}


def parts_in(event: e.VersionEvent | Naming, action: int) -> Parts:
    own = _Fields(event, action)
    match event:
        case e.PageWritten() | e.PageEdited():
            return own.names() | own.text("text", event.format) | own.words("image") | own.words("alt")
        case e.PageSecretWritten():
            return own.text("secret", event.format, "secret_text")
        case e.PageImported():
            return _imported(event, own)
        case e.PageShown():
            return _BLANK | own.names() | own.text("text", event.format) | own.words("image") | own.words("alt")
        case NoteWritten() | NoteEdited() | NoteRevealed():
            title = own.said["text"]._replace(text=headline(event.text))
            return {"kind": "note", "title": title} | own.text("text", None)
        case NpcAdded() | NpcEdited():
            return {"kind": "npc"} | own.words("title", "name") | own.text("text", None, "description")
        case NpcSecretWritten():
            return own.text("secret", None, "text")
        case CharacterCreated() | CharacterRenamed():
            return {"kind": "character"} | own.words("title", "name")
        case CharacterDescribed():
            return own.text("text", "markdown", "backstory")
        case _:
            assert_never(event)


def _imported(event: e.PageImported, own: "_Fields") -> Parts:
    texts = own.text("text", "markdown") | own.text("secret", "markdown", "secret_text")
    parts = _BLANK | {"secret": None} | own.names() | own.words("image") | texts
    if (merge := event.merge) is None:
        return parts
    for part, field, text in (("text", "merge.text", merge.text), ("secret", "merge.secret_text", merge.secret_text)):
        if text is not None:
            parts[part] = Source(own.said[field].action, field, markdown=True) if text else None
    if merge.aliases is not None:
        parts["aliases"] = own.listed("merge.aliases")
    kept = {*merge.keeps, *(["alt"] if "image" in merge.keeps else [])}
    return {part: value for part, value in parts.items() if part not in kept}


def folder_of(path: str) -> str:
    return "/".join(NOTION_ID.sub("", each) for each in path.split("/")[:-1])


def filing_in(event: e.PageImported, action: int) -> Parts:
    """Some fields of a `Page`. A note's folder is the one that it was in."""
    own, merge = _Fields(event, action), event.merge
    folder = folder_of(event.path)
    parts = {
        "folder": own.said["path"]._replace(text=folder) if folder else None,
        "tags": own.listed("merge.tags" if merge and merge.tags is not None else "tags"),
    }
    return {part: value for part, value in parts.items() if not (merge and part in merge.keeps)}


def page_id(event: e.VersionEvent | Naming) -> str:
    return event.character if isinstance(event, Naming) else event.page


def revised(copy: Copy | None, parts: Parts, action: int) -> Copy:
    """The next version. The events of one action make one version between them."""
    if copy is None:
        return Copy(**parts, actions=(action,))
    title, former = parts.get("title", copy.title), copy.former
    if title.text != copy.title.text and title.field != "text":  # A note's first line is no name to keep.
        former = (*(each for each in former if each.text not in (title.text, copy.title.text)), copy.title)
    return copy._replace(**parts, former=former, actions=with_action(copy.actions, action))


def with_action(actions: tuple[int, ...], action: int) -> tuple[int, ...]:
    return actions if actions[-1:] == (action,) else (*actions, action)


class _Fields:
    """Each method gives the part that a field holds, or nothing if the event leaves that part alone."""

    def __init__(self, event: Event, action: int) -> None:
        self._fields = vars(event)
        self.said: dict[str, Words] = dict(event.words(action))

    def words(self, part: str, field: str | None = None) -> Parts:
        return {} if self._fields[field or part] is None else {part: self.said.get(field or part)}

    def text(self, part: str, format: str | None, field: str | None = None) -> Parts:
        given = self.words(part, field).items()
        return {part: words and Source(words.action, words.field, format == "markdown") for part, words in given}

    def names(self) -> Parts:
        parts = self.words("title")
        if kind := self._fields["kind"]:
            parts["kind"] = kind
        if self._fields["aliases"] is not None:
            parts["aliases"] = self.listed("aliases")
        return parts

    def listed(self, field: str) -> tuple[Words, ...]:
        return tuple(words for name, words in self.said.items() if name.startswith(f"{field}."))
