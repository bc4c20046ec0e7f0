"""What can happen to a page. Names and fields are a file format: see docs/client/formats.md."""

from domain.old_formats import events as old
from domain.pages.commands import Merge, NoteFile
from domain.pages.state import AnyKind, Kind
from domain.profiles.events import CharacterDescribed
from domain.text import Emptied, Format, Id, Image, Line, LongText, Name
from domain.vocabulary import Addressed, Event, Quoting, StoryEvent


class PageWritten(Addressed):
    type = "page_written"
    creates = "page"
    own_words = ("title", "text", "alt")
    page: Id
    kind: Kind
    title: Name
    text: LongText | None = None
    aliases: tuple[Name, ...] | None = None
    image: Image | None = None
    alt: Line | None = None
    format: Format | None = None
    owner: Id | None = None  # The player who wrote it.


class PageEdited(Addressed):
    """It holds only the parts that were given."""

    type = "page_edited"
    own_words = ("title", "text", "alt")
    page: Id
    kind: Kind | None = None
    title: Name | None = None
    text: LongText | Emptied | None = None
    aliases: tuple[Name, ...] | None = None
    image: Image | Emptied | None = None
    alt: Line | Emptied | None = None
    format: Format | None = None
    restores: int | None = None  # The action whose version this brings back.
    follows: int | None = None  # If it is public: the action that made the table's version before it.


class PageSecretWritten(Event):
    type = "page_secret_written"
    secret = True
    page: Id
    secret_text: LongText | Emptied
    format: Format | None = None


class PageShown(Quoting, StoryEvent):
    """It carries all that was shown, so that the versions before it stay secret."""

    type = "page_shown"
    page: Id
    kind: Kind
    title: Name
    text: LongText | None = None
    aliases: tuple[Name, ...] = ()
    image: Image | None = None
    alt: Line | None = None
    format: Format | None = None


class Clue(Quoting):
    """It carries the page's title, which is all that its readers get of a hidden one."""

    with_links = ("text",)
    borrowed = ("title",)
    page: Id
    kind: AnyKind
    title: Name
    text: Line


class ClueAdded(Clue, StoryEvent):
    type = "clue_added"


class ClueWhispered(Clue, Addressed):
    type = "clue_whispered"
    readers: tuple[Id, ...]
    to: tuple[Id, ...]


class PageHidden(Event):
    type = "page_hidden"
    page: Id
    shown_since: int  # The action with which the table came to see it.


class PageDiscarded(Addressed):
    type = "page_discarded"
    page: Id
    shown_since: int | None = None


class MentionMarked(Addressed):
    type = "mention_marked"
    quiet = True
    page: Id
    action: int
    mentioned: bool


class PageKeptAtHand(Event):
    type = "page_kept_at_hand"
    secret = True
    quiet = True
    page: Id
    kept: bool


class PagesFiled(Event):
    type = "pages_filed"
    secret = True
    pages: tuple[Id, ...]
    folder: Line | Emptied | None = None
    tags: tuple[Name, ...] = ()
    removed: tuple[Name, ...] = ()
    only: bool = False  # Whether every other tag goes.


class ImportBegan(Event):
    type = "import_began"
    secret = True
    quiet = True
    creates = "batch"
    batch: Id


class PageImported(Event):
    type = "page_imported"
    secret = True
    quiet = True
    creates = "page"
    batch: Id
    page: Id
    path: Line
    kind: Kind
    title: Name
    text: LongText | None = None
    secret_text: LongText | None = None
    aliases: tuple[Name, ...] | None = None
    image: Image | None = None
    tags: tuple[Name, ...] | None = None
    vault: Id | None = None
    file: NoteFile | None = None
    merge: Merge | None = None


class ImportFinished(Event):
    type = "import_finished"
    secret = True
    batch: Id
    added: int
    updated: int
    skipped: tuple[Id, ...] = ()  # Pages that were edited or discarded while the import ran.
    vault: Id | None = None
    name: Name | None = None
    listing: Id | None = None


class ImportAbandoned(Event):
    type = "import_abandoned"
    secret = True
    quiet = True
    batch: Id


Creation = PageWritten | old.NoteWritten | old.NpcAdded
Edit = PageEdited | PageSecretWritten | old.NoteEdited | old.NpcEdited | old.NpcSecretWritten
Showing = PageShown | old.NoteRevealed
ClueEvent = ClueAdded | ClueWhispered
Writing = Creation | Edit | Showing | PageImported
VersionEvent = Writing | CharacterDescribed  # Each gives some audience a new version.
OnePageEvent = Writing | ClueEvent | PageHidden | PageDiscarded | old.NoteDiscarded | MentionMarked | PageKeptAtHand
ImportEvent = ImportBegan | PageImported | ImportFinished | ImportAbandoned
PageEvent = OnePageEvent | ImportEvent | PagesFiled
