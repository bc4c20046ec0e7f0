"""The one entrance to the rules that read the log as well as the campaign."""

from typing import assert_never

from domain.history.amendments import correct_wording, mark_moment, retract
from domain.history.commands import CorrectWording, Redo, Retract, Rewind, Undo
from domain.history.past import Past
from domain.history.revisions import revise
from domain.rules import Hindsight
from domain.table.commands import MarkMoment
from domain.vocabulary import Event


def decide_in_hindsight(past: Past, command: Hindsight, seat: str | None) -> tuple[Event, ...]:
    match command:
        case Undo() | Rewind() | Redo():
            return (revise(past, command, seat),)
        case CorrectWording():
            return (correct_wording(past, command, seat),)
        case Retract():
            return tuple(retract(past, command, seat))
        case MarkMoment():
            return (mark_moment(past, command, seat),)
        case _:
            assert_never(command)
