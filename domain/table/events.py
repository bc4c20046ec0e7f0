"""What can happen at the table, whatever the game. Names and fields are a file format: see docs/client/formats.md."""

from domain.table.state import LineKind, Mark, Role
from domain.text import Emptied, Format, Id, Image, Line, Name, Text
from domain.vocabulary import Addressed, Boundary, Event, KeyEvent, StoryEvent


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


class RoleChanged(Event):
    type = "role_changed"
    seat: Id
    role: Role


class ReturnAsked(KeyEvent):
    type = "return_asked"
    creates = "request"
    request: Id
    seat: Id


class ReturnAnswered(Event):
    type = "return_answered"
    request: Id
    seat: Id
    let_back: bool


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
    format: Format | None = None


class Whispered(Addressed):
    type = "whispered"
    own_words = ("text",)
    readers: tuple[Id, ...]
    text: Text
    to: tuple[Id, ...]  # Whom it calls on. With none, the GMs.
    format: Format | None = None


class LineAdded(Event):
    type = "line_added"
    creates = "line"
    line: Id
    text: Line
    kind: LineKind


class LineRemoved(Event):
    type = "line_removed"
    line: Id


class PortraitSet(Event):
    type = "portrait_set"
    own_words = ("alt",)
    character: Id
    image: Image | None = None
    alt: Line | None = None


class RecapEdited(Event):
    type = "recap_edited"
    session_opened_by: int
    title: Name | Emptied | None = None
    foreword: Text | Emptied | None = None
    attendance: tuple[Id, ...] | None = None


class BeginningSet(Event):
    type = "beginning_set"
    first_session: int | None = None
    story_so_far: Text | Emptied | None = None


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
    in_play = ("place",)
    title: Name
    situation: Text | None = None
    place: Id | None = None


class SceneEnded(Boundary):
    type = "scene_ended"


class SceneEntered(StoryEvent):
    type = "scene_entered"
    own_words = ("entrance",)
    in_play = ("character",)
    character: Id  # Or an NPC.
    entrance: Text | None = None


class SceneLeft(StoryEvent):
    type = "scene_left"
    character: Id  # Or an NPC.


class Narrated(StoryEvent):
    type = "narrated"
    own_words = ("text",)
    in_play = ("character",)
    text: Text
    character: Id | None = None  # Or an NPC.
    format: Format | None = None


class TurnPassed(StoryEvent):
    type = "turn_passed"
    seats: tuple[Id, ...]
    instead: bool | None = None


class ThreadOpened(StoryEvent):
    type = "thread_opened"
    creates = "thread"
    own_words = ("text",)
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
    veteran: bool | None = None  # From before the campaign moved here, with the sheet as it then stood.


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


SeatEvent = (
    SeatInvited
    | SeatRevoked
    | SeatRekeyed
    | RoleChanged
    | ReturnAsked
    | ReturnAnswered
    | InvitationOpened
    | InvitationClosed
)
RoomEvent = CampaignCreated | OptionSet | Chatted | Whispered | PortraitSet | RecapEdited | BeginningSet | MomentMarked
SafetyEvent = TablePaused | TableResumed | LineAdded | LineRemoved
BoundaryEvent = StoryBegan | StoryEnded | SessionStarted | SessionEnded | SceneFramed | SceneEnded
SceneChange = SceneFramed | SceneEnded | SessionEnded | StoryEnded  # Each ends any scene that is open.
TellingEvent = Narrated | SceneEntered | SceneLeft | ThreadOpened | ThreadClosed | TurnPassed
CharacterEvent = (
    CharacterCreated
    | CharacterRenamed
    | CharacterHandedOver
    | CharacterSetAside
    | CharacterBroughtBack
    | CharacterRetired
    | CharacterDied
)
TableEvent = SeatEvent | RoomEvent | SafetyEvent | BoundaryEvent | TellingEvent | CharacterEvent
