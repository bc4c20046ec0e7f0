"""The seam between the table and a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, get_args, get_type_hints

from domain.campaign import Campaign, Play
from domain.limits import Limit
from domain.turn import Turn
from domain.vocabulary import Command, Event

Rule = Callable[[Campaign[Any], Any, Turn], Iterable[Event]]
Span = Literal["scene", "session", "story"]


class Option(NamedTuple):
    """A switch, which is off by default, or a limit, which is absent by default."""

    name: str
    kind: Literal["switch", "limit"]
    label: str


class Unfinished(NamedTuple):
    """A roll or conflict that keeps its scene from ending (T4)."""

    noun: str
    begun_by: int
    characters: tuple[str, ...]


@dataclass(frozen=True)
class Game(Generic[Play]):
    name: str
    start: Play
    # One for each command. A game may also put its own rule in place of one of the table's.
    rules: tuple[Rule, ...]
    # An event that extends one of the table's takes over its wire name, and is folded by both.
    events: tuple[type[Event], ...]
    evolve: Callable[[Campaign[Play], Any, int], Campaign[Play]]
    # What follows from the end of a scene, session or story. It is folded, not recorded, so that undo strikes little.
    end: Callable[[Campaign[Play], Span], Play]
    unfinished: Callable[[Play], Iterable[Unfinished]]
    # For a command that an `owner` may send: whose character it is, or None if it falls to the GM.
    subject: Callable[[Campaign[Play], Any], str | None]
    options: tuple[Option, ...] = ()
    characters_per_player: int | None = None
    limits: tuple[Limit, ...] = ()
    # One command for each of a character's moves, with stand-in words. Deciding it says why the move is forbidden now.
    probes: Callable[[Campaign[Play], str], Iterable[Command]] = lambda campaign, character: ()


def by_command(rules: Iterable[Callable[..., Any]]) -> Mapping[type[Command], Callable[..., Any]]:
    """Index rules by the annotation of their `command` parameter."""
    return {command: rule for rule in rules for command in members_of(get_type_hints(rule)["command"])}


def members_of(kind: Any) -> tuple[Any, ...]:
    """A union's classes, or the one class."""
    return get_args(kind) or (kind,)
