"""What all commands and events have in common."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict

from domain.text import Id, prose_in
from domain.wording import Source, Wording, Words

# `owner` is the player of the character concerned, and `player` is any player. Both include the GM (T1).
Who = Literal["gm", "owner", "player", "anyone"]

# Whom something is read for: "gm", a seat that is not a GM's (by its id), or "table" for only what everyone may see.
Audience = str


class Model(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = self.__pydantic_serializer__.to_python(self, mode="json", exclude_none=True)
        return data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """From what `to_json` gave. It is not strict, so that lists become tuples."""
        model: Self = cls.__pydantic_validator__.validate_python(data, strict=False)
        return model


class Versioned(Model):
    """A model that is stored. Its first upcaster turns version 1's JSON into version 2's, and so on."""

    model_config = ConfigDict(defer_build=True)  # Building them all would take a fifth of a short command's time.

    upcasters: ClassVar[tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]] = ()


class Command(Versioned):
    """A request. Each kind has a `type`: a wire name that never changes."""

    type: str

    who: ClassVar[Who] = "gm"
    anonymous: ClassVar[bool] = False
    quotes: ClassVar[bool] = False  # Its rule asks its `Turn` for text from the log.
    repeats_names: ClassVar[str | None] = None  # Its events' list of names that later commands of its kind may repeat.

    def without_parts(self, fields: Collection[str], earlier: Collection[str]) -> Self:
        """Without some words that are only part of a field of its own.

        They are those that became these `fields` of its events, and any of the names from `earlier` commands like it.
        """
        return self


class StoryCommand(Command):
    """A request that moves the story, so a pause stops it and an undo can strike it."""


class Event(Versioned):
    """A fact. It holds changes and verdicts, never totals, so that it stays true when an earlier one is struck."""

    type: ClassVar[str]
    secret: ClassVar[bool] = False  # For GMs alone.
    quiet: ClassVar[bool] = False  # Bookkeeping, which is in the audit but not on the timeline.
    in_play: ClassVar[tuple[str, ...]] = ()  # The fields that may name a page, whose title the table then hears.
    creates: ClassVar[str | None] = None  # The field with the id of what this event brings into being.
    with_links: ClassVar[tuple[str, ...]] = ()  # The fields whose words are plain, but for their links to pages.
    borrowed: ClassVar[tuple[str, ...]] = ()  # The fields that only repeat a name, which is changed where it was given.
    own_words: ClassVar[tuple[str, ...]] = ()  # The fields that a player who wrote them may correct (T10).

    @classmethod
    def version(cls) -> int:
        return len(cls.upcasters) + 1

    def audience(self) -> tuple[str, ...] | None:
        """The seats that may see it besides the GMs, or None for everyone. This never changes."""
        return () if self.secret else None

    def is_for(self, audience: Audience) -> bool:
        seats = self.audience()
        return seats is None or audience == "gm" or audience in seats

    def is_stored_with_a_secret(self) -> bool:
        """Whether its record, which has the command too, holds more than its audience is shown."""
        return False

    def markdown_fields(self) -> tuple[str, ...]:
        return ("text", "secret_text", "backstory") if vars(self).get("format") else self.with_links

    def lost_words(self, action: int, wording: Wording) -> dict[str, str]:
        """Those of its stored words that have been retracted or withheld, by field."""
        amendments = ((field, words, wording.amendment(words)) for field, words in self.words(action))
        return {field: words.text for field, words, each in amendments if each.withheld or each.retracted_by}

    def pages_in_play(self) -> Iterator[str]:
        return filter(None, (getattr(self, field) for field in self.in_play))

    def words(self, action: int) -> Iterator[tuple[str, Words]]:
        """Each field that holds people's words. An event that quotes others overrides this to name their source."""
        for field, text, _ in prose_in(self):
            yield field, Words(text, action, field)

    def result(self) -> dict[str, Any]:
        """What the sender of the command is told."""
        return {"id": getattr(self, self.creates)} if self.creates else {}


class Addressed(Event):
    """A fact whose audience is settled as it happens."""

    readers: tuple[Id, ...] | None = None

    def audience(self) -> tuple[str, ...] | None:
        return self.readers


class Origin(Model):
    """Where quoted words were first written."""

    action: int
    field: Id


def origins_of(**quoted: Words | Source | None) -> dict[str, Origin]:
    return {name: Origin(action=words.action, field=words.field) for name, words in quoted.items() if words}


class Quoting(Event):
    """A fact that carries words from an earlier one, which its audience may not have seen."""

    origins: dict[str, Origin]  # For each field that it quotes.

    def words(self, action: int) -> Iterator[tuple[str, Words]]:
        for field, text, _ in prose_in(self):
            origin = self.origins.get(field)
            yield field, Words(text, origin.action, origin.field) if origin else Words(text, action, field)

    def quoted(self, field: str) -> Words:
        return dict(self.words(0))[field]


class KeyEvent(Event):
    """A fact that lets someone in. No reader sees the hash, short of the GM's full archive."""

    key_hash: str

    def is_stored_with_a_secret(self) -> bool:
        return True


class StoryEvent(Event):
    """A fact of the story, which an undo can strike."""


class Boundary(StoryEvent):
    """The start or end of a scene, session or story."""


class DiceEvent(StoryEvent):
    """Dice fell."""

    faces: tuple[int, ...]
    typed: bool = False

    def all_faces(self) -> tuple[int, ...]:
        """Every face, in the order in which the rule asked for them."""
        return self.faces
