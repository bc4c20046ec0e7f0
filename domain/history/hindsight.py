"""The one entrance to the rules that read the log as well as the campaign."""

from typing import Any, NamedTuple, assert_never

from domain.callers import Caller
from domain.campaign import Campaign
from domain.history.amendments import correct_wording, mark_moment, retract
from domain.history.commands import CorrectWording, Redo, Retract, Rewind, Undo
from domain.history.past import Past
from domain.history.revisions import Plan, plan, revise
from domain.pages.commands import MarkMention, RestorePage
from domain.pages.versions import mark_mention, restore_page
from domain.recaps.commands import AddNarration, SummariseScene
from domain.recaps.rules import add_narration, summarise_scene
from domain.rules import Hindsight
from domain.table.commands import MarkMoment
from domain.vocabulary import Command, Event


class Decision(NamedTuple):
    events: tuple[Event, ...]
    refolded: Campaign[Any] | None = None  # A revision's trial has folded the story as it will stand.


def reads_the_log(command: Command) -> bool:
    """Whether deciding it may wait on the store."""
    return command.quotes or isinstance(command, Hindsight)


def decide_in_hindsight(past: Past, command: Hindsight, caller: Caller, earlier: Plan | None = None) -> Decision:
    match command:
        case Undo() | Rewind() | Redo():
            planned = plan(past, command, caller, earlier)
            return Decision((revise(past, command, caller, planned),), planned.trial.campaign)
        case CorrectWording():
            return Decision((correct_wording(past, command, caller),))
        case Retract():
            return Decision(tuple(retract(past, command, caller)))
        case MarkMoment():
            return Decision((mark_moment(past, command, caller),))
        case MarkMention():
            return Decision((mark_mention(past, command, caller),))
        case RestorePage():
            return Decision(tuple(restore_page(past, command, caller)))
        case SummariseScene():
            return Decision((summarise_scene(past, command),))
        case AddNarration():
            return Decision((add_narration(past, command),))
        case _:
            assert_never(command)
