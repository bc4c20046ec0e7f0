"""What can happen at the table, whatever the game. Names and fields are a file format: see docs/formats.md."""

from collections.abc import Iterator

from domain.table.state import Mark, Role
from domain.text import Id, Line, Name, Text
from domain.vocabulary import Boundary, Event, KeyEvent, StoryEvent
from domain.wording import Words


class CampaignCreated(Event):
    type = "campaign_created"
    name: Id  # Not words that can be retracted: the host's list of campaigns shows it.
    game: Id
    options: dict[str, bool | int]


class SeatInvited(KeyEvent):
    type = "seat_invited"
    creates = "seat"
    seat: Id
    name: Name
    role: Role


class SeatRevoked(Event):
    type = "seat_revoked"
    seat: Id


class SeatRekeyed(KeyEvent):
    type = "seat_rekeyed"
    creates = "seat"
    seat: Id


class InvitationOpened(KeyEvent):
    type = "invitation_opened"


class InvitationClosed(Event):
    type = "invitation_closed"


class OptionSet(Event):
    type = "option_set"
    option: Id
    value: bool | int | None = None


class TablePaused(Event):
    type = "table_paused"


class TableResumed(Event):
    type = "table_resumed"


class Chatted(Event):
    type = "chatted"
    own_words = ("text",)
    text: Text


class NoteWritten(Event):
    type = "note_written"
    secret = True
    creates = "note"
    note: Id
    text: Text


class NoteEdited(Event):
    type = "note_edited"
    secret = True
    note: Id
    text: Text


class NoteDiscarded(Event):
    type = "note_discarded"
    secret = True
    note: Id


class NpcAdded(Event):
    type = "npc_added"
    creates = "npc"
    npc: Id
    name: Name
    description: Text | None = None


class NpcEdited(Event):
    type = "npc_edited"
    npc: Id
    name: Name | None = None
    description: Text | None = None


class NpcSecretWritten(Event):
    type = "npc_secret_written"
    secret = True
    npc: Id
    text: Text


class RecapEdited(Event):
    type = "recap_edited"
    session_opened_by: int
    title: Name | None = None
    foreword: Text | None = None
    attendance: tuple[Id, ...] | None = None


class MomentMarked(Event):
    type = "moment_marked"
    action: int
    mark: Mark | None = None


class CharacterHandedOver(Event):
    type = "character_handed_over"
    character: Id
    seat: Id


class StoryBegan(Boundary):
    type = "story_began"
    title: Name | None = None


class StoryEnded(Boundary):
    type = "story_ended"


class SessionStarted(Boundary):
    type = "session_started"
    title: Name | None = None


class SessionEnded(Boundary):
    type = "session_ended"


class SceneFramed(Boundary):
    type = "scene_framed"
    title: Name
    situation: Text | None = None


class SceneEnded(Boundary):
    type = "scene_ended"


class SceneEntered(StoryEvent):
    type = "scene_entered"
    own_words = ("entrance",)
    character: Id  # Or an NPC.
    entrance: Text | None = None


class SceneLeft(StoryEvent):
    type = "scene_left"
    character: Id  # Or an NPC.


class Narrated(StoryEvent):
    type = "narrated"
    own_words = ("text",)
    text: Text
    character: Id | None = None


class NoteRevealed(StoryEvent):
    type = "note_revealed"
    note: Id
    text: Text
    written_by: int

    def words(self, action: int) -> Iterator[tuple[str, Words]]:
        yield "text", Words(self.text, self.written_by, "text")


class ThreadOpened(StoryEvent):
    type = "thread_opened"
    creates = "thread"
    thread: Id
    text: Line


class ThreadClosed(StoryEvent):
    type = "thread_closed"
    thread: Id
    how: Line | None = None


class CharacterCreated(StoryEvent):
    """Each game extends this with its sheet."""

    type = "character_created"
    creates = "character"
    character: Id
    name: Name
    seat: Id


class CharacterRenamed(StoryEvent):
    type = "character_renamed"
    character: Id
    name: Name


class CharacterSetAside(StoryEvent):
    type = "character_set_aside"
    character: Id


class CharacterBroughtBack(StoryEvent):
    type = "character_brought_back"
    character: Id


class CharacterRetired(StoryEvent):
    type = "character_retired"
    character: Id


class CharacterDied(StoryEvent):
    type = "character_died"
    character: Id


SeatEvent = SeatInvited | SeatRevoked | SeatRekeyed | InvitationOpened | InvitationClosed
PrepEvent = NoteWritten | NoteEdited | NoteDiscarded | NpcAdded | NpcEdited | NpcSecretWritten
RoomEvent = CampaignCreated | OptionSet | TablePaused | TableResumed | Chatted | RecapEdited | MomentMarked
BoundaryEvent = StoryBegan | StoryEnded | SessionStarted | SessionEnded | SceneFramed | SceneEnded
TellingEvent = Narrated | SceneEntered | SceneLeft | NoteRevealed | ThreadOpened | ThreadClosed
CharacterEvent = (
    CharacterCreated
    | CharacterRenamed
    | CharacterHandedOver
    | CharacterSetAside
    | CharacterBroughtBack
    | CharacterRetired
    | CharacterDied
)
TableEvent = SeatEvent | PrepEvent | RoomEvent | BoundaryEvent | TellingEvent | CharacterEvent
