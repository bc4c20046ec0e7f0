"""What the rules that look back need from the log."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

from domain.action import Action
from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.vocabulary import Event
from domain.wording import Source, Words

if TYPE_CHECKING:
    from domain.rules import Rules


class Past(Protocol):
    @property
    def rules(self) -> "Rules": ...

    @property
    def campaign(self) -> Campaign[Any]:
        """The campaign now."""

    @property
    def seq(self) -> int:
        """That of the latest event."""

    def action(self, number: int) -> Action | None: ...

    def since(self, number: int) -> Iterator[Action]:
        """This action and all later ones, struck or not."""

    def backwards(self) -> Iterator[Action]:
        """Every action, struck or not, newest first."""

    def having(self, event: type[Event], since: int) -> Iterator[Action]:
        """Those actions, from this one on, that begin with an event of one type. No others are read."""

    def before(self, number: int) -> Campaign[Any]:
        """The fold of the actions before this one that stand now."""

    def wants_snapshot(self, action: Action, after: Campaign[Any]) -> bool:
        """Whether a fold should note its state here, so that later folds need not begin further back."""


def find_action(past: Past, number: int) -> Action:
    action = past.action(number)
    if action is None:
        raise Refusal("unknown_action", f"There is no action {number} in this campaign.")
    return action


def words_at(past: Past, source: Source) -> Words:
    return find_action(past, source.action).words_at(source)
