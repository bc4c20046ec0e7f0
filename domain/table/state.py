"""The table, which no undo touches, and the story, which is the fold of the actions that stand."""

from bisect import bisect_right
from dataclasses import field, replace
from typing import Literal, NamedTuple

from domain.immutable import immutable
from domain.transcripts.state import Transcripts
from domain.wording import Wording, Words

Role = Literal["gm", "player", "spectator"]
Status = Literal["active", "aside", "dead", "retired"]
Mark = Literal["pinned", "left_out"]
LineKind = Literal["line", "veil"]

NAMELESS_GM = "GM"  # The first seat's name, if its founder gives none.


class Seat(NamedTuple):
    name: Words
    role: Role
    key_hash: str | None  # None once revoked. The seat stays, so that its history keeps its author.
    namesake: int = 1  # Which seat of this name it was, when it was taken.
    came_back: bool = False  # By asking at the group's link.

    @property
    def revoked(self) -> bool:
        return self.key_hash is None

    def shown_name(self, read: Wording) -> str:
        return read(self.name) + self.distinction(read)

    def distinction(self, read: Wording) -> str:
        """What tells it from an earlier seat of the same name, until a GM corrects that name."""
        return f" ({self.namesake})" if self.namesake > 1 and not read.amendment(self.name).by else ""


class Return(NamedTuple):
    """Someone at the group's link says that a seat is theirs, and waits for a GM to agree."""

    seat: str
    key_hash: str  # Of the key that they hold, which would replace the seat's.
    action: int
    granted: bool = False


class SafetyLine(NamedTuple):
    """What this table keeps out of the story (a line), or off screen (a veil)."""

    text: Words
    kind: LineKind


class Clock(NamedTuple):
    name: Words
    segments: int
    filled: int

    @property
    def left(self) -> int:
        return self.segments - self.filled


class Portrait(NamedTuple):
    image: Words
    alt: Words | None


class Profile(NamedTuple):
    """Who a character is, in a line. Their backstory is the text of their page."""

    pronouns: Words | None = None
    description: Words | None = None
    version: int = 0


@immutable
class RecapEdits:
    """Sessions are named by their keys, since an undo can change their numbers."""

    titles: dict[int, Words] = field(default_factory=dict)
    forewords: dict[int, Words] = field(default_factory=dict)
    attendance: dict[int, tuple[str, ...]] = field(default_factory=dict)
    versions: dict[int, int] = field(default_factory=dict)  # How often the three above were edited.
    marks: dict[int, Mark] = field(default_factory=dict)
    summaries: dict[int, int] = field(default_factory=dict)  # From a scene to the action that last summed it up.
    narrations: dict[int, int] = field(default_factory=dict)  # Likewise, from a roll to its late narration.


@immutable
class Table:
    name: str = ""
    is_renamed: bool = False
    options: dict[str, bool | int] = field(default_factory=dict)
    seats: dict[str, Seat] = field(default_factory=dict)
    invitation: str | None = None  # The hash of the key in the link for the whole group.
    paused_by: int | None = None  # An action, never a person.
    lines: dict[str, SafetyLine] = field(default_factory=dict)
    portraits: dict[str, Portrait] = field(default_factory=dict)  # By character.
    profiles: dict[str, Profile] = field(default_factory=dict)  # By character.
    recap: RecapEdits = field(default_factory=RecapEdits)
    drafts: dict[int, tuple[int, ...]] = field(default_factory=dict)  # From a scene to their actions, newest first.
    first_session: int = 1
    story_so_far: Words | None = None
    transcripts: Transcripts = field(default_factory=Transcripts)
    returns: dict[str, Return] = field(default_factory=dict)
    # Each stays here as it was when it was revealed, for an undo to bring back.
    secret_threads: dict[str, Words] = field(default_factory=dict)
    secret_clocks: dict[str, Clock] = field(default_factory=dict)

    def shown_number(self, session: int) -> int:
        """The number that people read for a session. Commands, routes and the view count from 1."""
        return session + self.first_session - 1


class Character(NamedTuple):
    id: str
    name: Words
    seat: str
    status: Status = "active"


class Chapter(NamedTuple):
    """A story or a session, between two actions."""

    opened_by: int
    title: Words | None = None
    closed_by: int | None = None


class Scene(NamedTuple):
    opened_by: int
    title: Words
    situation: Words | None
    present: tuple[str, ...] = ()  # Characters and NPCs.
    place: str | None = None


@immutable
class Story:
    stories: tuple[Chapter, ...] = (Chapter(opened_by=1),)  # T2: a campaign begins inside its first story.
    sessions: tuple[Chapter, ...] = ()
    scene: Scene | None = None
    characters: dict[str, Character] = field(default_factory=dict)
    threads: dict[str, Words] = field(default_factory=dict)  # Those still open.
    ended_scene: Scene | None = None  # The last to have ended in the open session.
    turns: dict[str, int] = field(default_factory=dict)  # From a seat to the action that passed it the turn.
    clocks: dict[str, Clock] = field(default_factory=dict)  # Those on the table.
    asleep: dict[str, int] = field(default_factory=dict)  # From a thread to the action that put it to sleep.
    revealed: dict[str, int] = field(default_factory=dict)  # Likewise, from a thread or a clock that was secret.

    @property
    def in_story(self) -> bool:
        return self.stories[-1].closed_by is None

    @property
    def in_session(self) -> bool:
        return bool(self.sessions) and self.sessions[-1].closed_by is None

    @property
    def in_play(self) -> bool:
        """T5: dice need an open scene inside a story."""
        return self.scene is not None and self.in_story

    def session_during(self, action: int) -> int | None:
        """The number of the session that was open, if any."""
        number = bisect_right(self.sessions, action, key=lambda session: session.opened_by)
        return number if number and action <= (self.sessions[number - 1].closed_by or action) else None

    def sessions_since(self, action: int) -> int:
        return len(self.sessions) - bisect_right(self.sessions, action, key=lambda session: session.opened_by)

    def is_active(self, character: str) -> bool:
        return self.characters[character].status == "active"

    def active(self) -> list[str]:
        return [key for key, character in self.characters.items() if character.status == "active"]

    def with_character(self, character: Character) -> "Story":
        return replace(self, characters=self.characters | {character.id: character})

    def opened_by(self, thread: str) -> int:
        """The action with which the table learned of it."""
        return self.revealed.get(thread) or self.threads[thread].action

    def revealing(self, key: str, action: int) -> "Story":
        return replace(self, revealed=self.revealed | {key: action})

    def cut_to(self, scene: Scene | None) -> "Story":
        ended = self.scene._replace(present=()) if self.scene else self.ended_scene
        return replace(self, scene=scene, ended_scene=ended)

    def entered_by(self, who: str) -> "Story":
        if self.scene is None or who in self.scene.present:
            return self
        return replace(self, scene=self.scene._replace(present=(*self.scene.present, who)))

    def left_by(self, who: str) -> "Story":
        if self.scene is None:
            return self
        return replace(self, scene=self.scene._replace(present=tuple(p for p in self.scene.present if p != who)))
