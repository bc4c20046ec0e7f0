"""What a reader may do about one action: correct or retract the words that it shows, undo it, or redo it.

Each answer comes from trying the rule itself, so a page offers nothing that its seat would be refused.
"""

from collections.abc import Iterator
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.action import Action, Step
from domain.callers import Caller
from domain.history.amendments import Saying, correct_wording, retractable, sayings
from domain.history.commands import CorrectWording, Redo, Retract, Revision, Undo
from domain.history.events import HistoryRevised
from domain.history.past import Past, find_action
from domain.history.revisions import aim, inverse_of
from domain.vocabulary import Audience
from domain.wording import WatchedWording
from projections.history.timeline import sentence_of
from projections.presentation import Presentation
from projections.secrecy import withdrawn
from projections.view.reasons import Permission, permission_for


class Wordings(TypedDict):
    """One field of an action that holds words, and what this reader may do with it."""

    action: int
    field: str
    text: str
    limit: int
    may_correct: bool
    may_retract: bool
    reason: NotRequired[str]  # Why they may not be corrected.
    name: NotRequired[bool]  # The entry only uses them as someone's name.


class Inversion(Permission):
    """How many actions a redo would strike and restore now, before any dependents."""

    struck: int
    restored: int


class ActionWords(TypedDict):
    words: list[Wordings]
    quoted: list[Wordings]  # Words of earlier actions that this one's entry shows, if this reader may change them.
    undo: NotRequired[Permission]  # For a story action that stands. Only a preview finds its dependents.
    redo: NotRequired[Inversion]  # For an undo, rewind or redo, while it has anything to invert.


def amending(game: Presentation[Any], past: Past, step: Step[Any], caller: Caller, audience: Audience) -> ActionWords:
    action, read = step.action, past.campaign.wording
    own = {
        name: saying
        for name, saying in sayings(action).items()
        if saying.event.is_for(audience) and not read.is_retracted(saying.words)
    }
    answer: ActionWords = {
        "words": [_wordings(past, caller, action, name, saying) for name, saying in own.items()],
        "quoted": list(_quoted(game, past, step, caller, audience)),
    }
    if audience != "gm" and withdrawn(past.campaign, action):
        answer["words"] = [words for words in answer["words"] if words["may_retract"]]
    if action.in_story and action.number not in past.campaign.history.struck:
        answer["undo"] = permission_for(_aim, past, Undo(action=action.number), caller)
    if isinstance(event := action.events[0], HistoryRevised) and any(inverse := inverse_of(past, event)):
        permission = permission_for(_aim, past, Redo(action=action.number), caller)
        answer["redo"] = {**permission, "struck": len(inverse[0]), "restored": len(inverse[1])}
    return answer


def _quoted(
    game: Presentation[Any], past: Past, step: Step[Any], caller: Caller, audience: Audience
) -> Iterator[Wordings]:
    read = past.campaign.wording
    text, parts = sentence_of(game, step, watched := WatchedWording(read.amended), audience)
    names = {text[part["start"] : part["end"]] for part in parts if part["kind"] == "name"}
    own = {saying.words for saying in sayings(step.action).values()}
    for words in dict.fromkeys(watched.words):
        # A sentence may read words that it then leaves out, and may drop their full stop.
        if words in own or read(words).strip().removesuffix(".") not in text:
            continue
        source = find_action(past, words.action)
        saying = sayings(source).get(words.field)
        if saying and (found := _wordings(past, caller, source, words.field, saying))["may_retract"]:
            if read(words) in names:
                found["name"] = True
            yield found


def _wordings(past: Past, caller: Caller, action: Action, name: str, saying: Saying) -> Wordings:
    correcting = permission_for(_amend, past, CorrectWording(action=action.number, field=name, text="…"), caller)
    found: Wordings = {
        "action": action.number,
        "field": name,
        "text": past.campaign.wording(saying.words),
        "limit": saying.limit,
        "may_correct": correcting["allowed"],
        "may_retract": permission_for(_amend, past, Retract(action=action.number, field=name), caller)["allowed"],
    }
    if "reason" in correcting:
        found["reason"] = correcting["reason"]
    return found


def _amend(past: Past, command: CorrectWording | Retract, caller: Caller) -> None:
    past.rules.authorise(past.campaign, caller, command)
    if isinstance(command, Retract):
        retractable(past, command, caller)
    else:
        correct_wording(past, command, caller)


def _aim(past: Past, command: Revision, caller: Caller) -> None:
    past.rules.authorise(past.campaign, caller, command)
    aim(past, command, caller)
