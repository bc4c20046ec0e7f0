"""T10 and retraction: changing what an earlier action said, and nothing that it did."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.action import Action
from domain.callers import Caller
from domain.history.commands import CorrectWording, Retract
from domain.history.events import SecretRetracted, WordingCorrected, WordsRetracted
from domain.history.past import Past, find_action
from domain.pages.retraction import ever_shown, in_other_versions, page_written_by
from domain.refusal import Refusal
from domain.table.commands import MarkMoment
from domain.table.events import MomentMarked, Whispered
from domain.table.permissions import audience_of, is_gm
from domain.text import HASH_LENGTH, prose_in
from domain.vocabulary import Event
from domain.wording import Words


class Saying(NamedTuple):
    """One field of an action that holds words, and what may be done with it."""

    words: Words
    limit: int
    event: Event
    field: str

    @property
    def secret(self) -> bool:
        return self.event.audience() is not None

    @property
    def own(self) -> bool:
        return self.field in self.event.own_words

    @property
    def is_file(self) -> bool:
        """A file's hash can be retracted, but not corrected."""
        return self.limit == HASH_LENGTH


def sayings(action: Action) -> dict[str, Saying]:
    found = {}
    for event in action.events:
        limits = {prose.field: prose.limit for prose in prose_in(event)}
        for field, words in event.words(action.number):
            found[field] = Saying(words, limits[field], event, field)
    return found


def correct_wording(past: Past, command: CorrectWording, caller: Caller) -> WordingCorrected:
    action = _authored(past, command.action, caller)
    if isinstance(action.events[0], WordingCorrected):
        raise Refusal("no_such_words", "That action is itself a correction. Correct the action that it corrects.")
    (saying,) = _standing(past, action, command.field, caller)
    if saying.is_file:
        raise Refusal("no_such_words", "That is a file, which can be retracted but not corrected.")
    if saying.secret and not isinstance(saying.event, Whispered):
        raise Refusal("secret_words", "Everyone sees a correction. Edit the page instead.")
    if not saying.own and not is_gm(past.campaign, caller):
        raise Refusal("forbidden", "You can correct your own narration, chat and goals. Ask the GM for the rest.")
    if not is_gm(past.campaign, caller) and _corrected_by_another(past, saying.words, caller):
        raise Refusal("forbidden", "The GM corrected those words, so only a GM can change them again.")
    if len(command.text) > saying.limit:
        raise Refusal("malformed", f"The field “text” can have {saying.limit:,} characters at most.", field="text")
    _, number, field = saying.words
    return WordingCorrected(action=number, field=field, text=command.text, readers=saying.event.audience())


def retractable(past: Past, command: Retract, caller: Caller) -> list[Saying]:
    return _standing(past, _authored(past, command.action, caller), command.field, caller)


def retract(past: Past, command: Retract, caller: Caller) -> Iterator[WordsRetracted]:
    """One event for each action whose words go, and for each audience that those words have had."""
    chosen = retractable(past, command, caller)
    covered = [(saying.event, saying.words) for saying in chosen]
    shown = {words.source for event, words in covered if event.audience() is None}
    if page := page_written_by(past, chosen[0].event):
        audience = audience_of(past.campaign, caller)
        covered += [other for saying in chosen for other in in_other_versions(past, page, saying.words, audience)]
        shown |= ever_shown(past, page)
    groups: dict[tuple[tuple[str, ...] | None, int], dict[str, None]] = {}
    for event, words in covered:
        if not past.campaign.wording.is_retracted(words):
            readers = None if words.source in shown else event.audience()
            groups.setdefault((readers, words.action), {})[words.field] = None
    for (readers, action), fields in sorted(groups.items(), key=lambda group: group[0][0] == ()):
        if readers == ():
            yield SecretRetracted(action=action, fields=tuple(fields))
        else:
            yield WordsRetracted(action=action, fields=tuple(fields), readers=readers)


def mark_moment(past: Past, command: MarkMoment, caller: Caller) -> MomentMarked:
    if not find_action(past, command.action).in_story:
        raise Refusal("not_in_story", "That action is outside the story, so no recap tells it.")
    return MomentMarked(action=command.action, mark=command.mark)


def _corrected_by_another(past: Past, words: Words, author: Caller) -> bool:
    """Only a GM can correct another's words."""
    correction = past.campaign.wording.amended_by(words)
    return correction is not None and find_action(past, correction).seat != author.seat


def _authored(past: Past, number: int, caller: Caller) -> Action:
    action = find_action(past, number)
    if action.seat != caller.seat and not is_gm(past.campaign, caller):
        raise Refusal("forbidden", "Only their author, or a GM, can change those words.")
    return action


def _standing(past: Past, action: Action, field: str | None, caller: Caller) -> list[Saying]:
    audience = audience_of(past.campaign, caller)
    chosen = [each for each in sayings(action).values() if field in (None, each.field) and each.event.is_for(audience)]
    if not chosen:
        raise Refusal("no_such_words", "That action has no such words.")
    standing = [saying for saying in chosen if not past.campaign.wording.is_retracted(saying.words)]
    if not standing:
        raise Refusal("already_retracted", "Those words were retracted.")
    return standing
