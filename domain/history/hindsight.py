"""The one entrance to the rules that read the log as well as the campaign."""

from typing import Any, NamedTuple, assert_never

from domain.campaign import Campaign
from domain.history.amendments import correct_wording, mark_moment, retract
from domain.history.commands import CorrectWording, Redo, Retract, Rewind, Undo
from domain.history.past import Past
from domain.history.revisions import revise
from domain.rules import Hindsight
from domain.table.commands import MarkMoment
from domain.vocabulary import Event


class Decision(NamedTuple):
    events: tuple[Event, ...]
    refolded: Campaign[Any] | None = None  # A revision's trial has folded the story as it will stand.


def decide_in_hindsight(past: Past, command: Hindsight, seat: str | None) -> Decision:
    match command:
        case Undo() | Rewind() | Redo():
            event, refolded = revise(past, command, seat)
            return Decision((event,), refolded)
        case CorrectWording():
            return Decision((correct_wording(past, command, seat),))
        case Retract():
            return Decision(tuple(retract(past, command, seat)))
        case MarkMoment():
            return Decision((mark_moment(past, command, seat),))
        case _:
            assert_never(command)
