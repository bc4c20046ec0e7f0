"""What can be asked about pages. The docstrings are published in the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field

from domain.pages.state import Kind
from domain.text import Emptied, Id, Image, Line, LongText, Name, Number, Text
from domain.vocabulary import Command, StoryCommand

Aliases = Annotated[tuple[Name, ...], Field(max_length=100)]


class WritePage(Command):
    """Write a page, in Markdown. A GM's starts hidden. A player's is for the table, unless it is `private`."""

    who = "player"
    type: Literal["write_page"] = "write_page"
    title: Name
    kind: Kind = "note"
    text: LongText | Emptied | None = None
    secret: LongText | Emptied | None = None
    aliases: Aliases | None = None
    image: Image | None = None
    alt: Line | None = None
    private: bool = False


class EditPage(Command):
    """Change the parts that are given, of the `version` that you have. An empty string empties a part."""

    who = "player"
    type: Literal["edit_page"] = "edit_page"
    page: Id
    version: Number
    title: Name | None = None
    kind: Kind | None = None
    text: LongText | Emptied | None = None
    secret: LongText | Emptied | None = None
    aliases: Aliases | None = None
    image: Image | Emptied | None = None
    alt: Line | Emptied | None = None


class RestorePage(Command):
    """Bring back the version `to`, as a new one in place of the `version` that you have."""

    who = "player"
    type: Literal["restore_page"] = "restore_page"
    page: Id
    version: Number
    to: Number


class ShowPage(StoryCommand):
    """Show a page to the whole table, as it is now and without its secret."""

    who = "player"
    quotes = True
    type: Literal["show_page"] = "show_page"
    page: Id


class HidePage(Command):
    """Take a page off the players' screens. The audit keeps what they were shown."""

    who = "player"
    type: Literal["hide_page"] = "hide_page"
    page: Id


class DiscardPage(Command):
    """Take a page off every list. The audit keeps it."""

    who = "player"
    type: Literal["discard_page"] = "discard_page"
    page: Id


class MarkMention(Command):
    """Say that an action mentions a page, or that it does not, whatever its words are."""

    who = "player"
    type: Literal["mark_mention"] = "mark_mention"
    page: Id
    action: Number
    mentioned: bool = True


class KeepAtHand(Command):
    """Put a page on the GMs' short list for tonight, or take it off."""

    type: Literal["keep_at_hand"] = "keep_at_hand"
    page: Id
    keep: bool = True


class BeginImport(Command):
    """Start to bring in notes. Any import that is unfinished is dropped."""

    type: Literal["begin_import"] = "begin_import"


class ImportPage(Command):
    """Add a note to an import, as a new page or in place of `page`. It counts for nothing until the import finishes."""

    type: Literal["import_page"] = "import_page"
    batch: Id
    path: Line
    title: Name
    kind: Kind = "note"
    text: LongText | Emptied | None = None
    secret: LongText | Emptied | None = None
    aliases: Aliases | None = None
    image: Image | None = None
    page: Id | None = None


class FinishImport(Command):
    """Make all of an import's pages count, at once. They are hidden."""

    type: Literal["finish_import"] = "finish_import"
    batch: Id


class AbandonImport(Command):
    """Drop an unfinished import."""

    type: Literal["abandon_import"] = "abandon_import"
    batch: Id


class WriteNote(Command):
    """Write a hidden page of plain text. Its first line is its title."""

    type: Literal["write_note"] = "write_note"
    text: Text


class EditNote(Command):
    """Rewrite a note, if wished only from the `version` that you have. What was revealed stays as it was revealed."""

    type: Literal["edit_note"] = "edit_note"
    note: Id
    text: Text
    version: Number | None = None


class DiscardNote(Command):
    """Take a note off the GM's list. The audit keeps it."""

    type: Literal["discard_note"] = "discard_note"
    note: Id


class RevealNote(StoryCommand):
    """Show a note to the whole table."""

    quotes = True
    type: Literal["reveal_note"] = "reveal_note"
    note: Id


class AddNpc(Command):
    """Add to the cast, in plain text. Everyone sees the name and description at once; only GMs see the secret."""

    type: Literal["add_npc"] = "add_npc"
    name: Name
    description: Text | None = None
    secret: Text | None = None


class EditNpc(Command):
    """Change the parts of an NPC that are given, if wished only from the `version` that you have."""

    type: Literal["edit_npc"] = "edit_npc"
    npc: Id
    name: Name | None = None
    description: Text | Emptied | None = None
    secret: Text | Emptied | None = None
    version: Number | None = None
