"""T10 and retraction: changing what an earlier action said, and nothing that it did."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.action import Action
from domain.callers import Caller
from domain.history.commands import CorrectWording, Retract
from domain.history.events import SecretRetracted, WordingCorrected, WordsRetracted
from domain.history.past import Past, find_action
from domain.refusal import Refusal
from domain.table.commands import MarkMoment
from domain.table.events import MomentMarked, NoteRevealed
from domain.table.permissions import is_gm
from domain.text import prose_in
from domain.wording import Words


class Saying(NamedTuple):
    """One field of an action that holds words, and what may be done with it."""

    words: Words
    limit: int
    secret: bool
    own: bool


def sayings(action: Action) -> dict[str, Saying]:
    found = {}
    for event in action.events:
        limits = {prose.field: prose.limit for prose in prose_in(event)}
        for field, words in event.words(action.number):
            found[field] = Saying(words, limits[field], event.secret, field in event.own_words)
    return found


def correct_wording(past: Past, command: CorrectWording, caller: Caller) -> WordingCorrected:
    action = _authored(past, command.action, caller)
    if isinstance(action.events[0], WordingCorrected):
        raise Refusal("no_such_words", "That action is itself a correction. Correct the action that it corrects.")
    (saying,) = _standing(past, action, command.field)
    if saying.secret:
        raise Refusal("secret_words", "Everyone sees a correction. Edit the note or the NPC instead.")
    if not saying.own and not is_gm(past.campaign, caller):
        raise Refusal("forbidden", "You can correct your own narration, chat and goals. Ask the GM for the rest.")
    if not is_gm(past.campaign, caller) and _corrected_by_another(past, saying.words, caller):
        raise Refusal("forbidden", "The GM corrected those words, so only a GM can change them again.")
    if len(command.text) > saying.limit:
        raise Refusal("malformed", f"The field “text” can have {saying.limit:,} characters at most.", field="text")
    return WordingCorrected(action=saying.words.action, field=saying.words.field, text=command.text)


def retract(past: Past, command: Retract, caller: Caller) -> Iterator[WordsRetracted]:
    chosen = _standing(past, _authored(past, command.action, caller), command.field)
    source = chosen[0].words.action
    unseen = [saying for saying in chosen if saying.secret and not _ever_revealed(past, source)]
    if seen := [saying for saying in chosen if saying not in unseen]:
        yield WordsRetracted(action=source, fields=tuple(saying.words.field for saying in seen))
    if unseen:
        yield SecretRetracted(action=source, fields=tuple(saying.words.field for saying in unseen))


def mark_moment(past: Past, command: MarkMoment, caller: Caller) -> MomentMarked:
    if not find_action(past, command.action).in_story:
        raise Refusal("not_in_story", "That action is outside the story, so no recap tells it.")
    return MomentMarked(action=command.action, mark=command.mark)


def _ever_revealed(past: Past, written_by: int) -> bool:
    events = (action.events[0] for action in past.since(written_by))
    return any(isinstance(event, NoteRevealed) and event.written_by == written_by for event in events)


def _corrected_by_another(past: Past, words: Words, author: Caller) -> bool:
    """Only a GM can correct another's words."""
    correction = past.campaign.wording.amended_by(words)
    return correction is not None and find_action(past, correction).seat != author.seat


def _authored(past: Past, number: int, caller: Caller) -> Action:
    action = find_action(past, number)
    if action.seat != caller.seat and not is_gm(past.campaign, caller):
        raise Refusal("forbidden", "Only their author, or a GM, can change those words.")
    return action


def _standing(past: Past, action: Action, field: str | None) -> list[Saying]:
    chosen = [saying for name, saying in sayings(action).items() if field in (None, name)]
    if not chosen:
        raise Refusal("no_such_words", "That action has no such words.")
    standing = [saying for saying in chosen if not past.campaign.wording.is_retracted(saying.words)]
    if not standing:
        raise Refusal("already_retracted", "Those words were retracted.")
    return standing
