"""Retraction: taking back what an action said, with the copies that the table made of it."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.callers import Caller
from domain.clocks.events import ClockRevealed, SecretClockStarted
from domain.history.amendments import Saying, authored, chosen_in
from domain.history.commands import Retract
from domain.history.events import SecretRetracted, WordsRetracted
from domain.history.past import Past, find_action
from domain.pages.copies import Candidate, CopySearch, actions_about, shown_by
from domain.pages.events import PageImported, VersionEvent
from domain.refusal import Refusal
from domain.table.events.threads import SecretThreadOpened, ThreadRevealed
from domain.table.permissions import audience_of
from domain.vocabulary import Event
from domain.wording import Words

_REVEALS: dict[type[Event], type[Event]] = {SecretThreadOpened: ThreadRevealed, SecretClockStarted: ClockRevealed}


class Retraction(NamedTuple):
    """A retraction, worked out but not recorded. A preview shows it."""

    named: list[Saying]
    copies: list[Candidate]  # The other versions of its page, and the results rolled on it.
    shown: set[tuple[int, str]]  # The sources of that page's words that have reached the table.
    search: CopySearch | None
    seq: int  # The end of the past that it was worked out on.

    def serves(self, past: Past) -> bool:
        return True


def retractable(past: Past, command: Retract, caller: Caller) -> list[Saying]:
    chosen = chosen_in(past, authored(past, command.action, caller), command.field, caller)
    if standing := [saying for saying in chosen if _stands(past, saying.words)]:
        return standing
    raise Refusal("already_retracted", "Those words were retracted.")


def plan_retraction(past: Past, command: Retract, caller: Caller, earlier: Retraction | None = None) -> Retraction:
    """Given the same command's plan on an earlier past, this reads only what has come since."""
    named = retractable(past, command, caller)
    event = named[0].event
    page = past.campaign.pages.ever(event.page) if isinstance(event, VersionEvent) else None
    if page is None:
        return Retraction(named, [], _revealed(past, named[0]), None, past.seq)
    if earlier and earlier.search:
        search, actions = earlier.search, past.since(earlier.seq + 1)
        copies, shown = earlier.copies, earlier.shown
    else:
        search = CopySearch(past, page, [saying.words for saying in named], audience_of(past.campaign, caller))
        actions, copies, shown = actions_about(past, page), [], set()
    copies, shown = list(copies), shown | {name.source for name in page.names}
    for action in actions:
        copies += search.candidates(past, action)
        shown |= shown_by(action, page)
    return Retraction(named, copies, shown, search, past.seq)


def retract(past: Past, command: Retract, caller: Caller, planned: Retraction) -> Iterator[WordsRetracted]:
    """One event for each action whose words go, and for each audience that those words have had."""
    listed = None if command.also is None else set(command.also)
    if listed and not listed <= {each.action for each in planned.copies}:
        raise Refusal("stale", "One of those is not an earlier version of this page, or a copy of it. Look again.")
    going = [(saying.event, saying.words) for saying in planned.named]
    for attachment in past.campaign.table.transcripts.attached.values():
        if attachment.file == planned.named[0].words:
            going += ((planned.named[0].event, file) for file in attachment.replaced)
    for copy in planned.copies:
        if listed is None or copy.action in listed:
            going += ((copy.event, words) for words in copy.repeats or (copy.alike if listed else ()))
    going += _files_behind(past, {words.action for _, words in going}) if planned.search else ()
    groups: dict[tuple[tuple[str, ...] | None, int], dict[str, None]] = {}
    for event, words in going:
        if _stands(past, words):
            readers = None if words.source in planned.shown else _readers(past, event, words)
            groups.setdefault((readers, words.action), {})[words.field] = None
    # The table is told of each summary that this withholds, even if the words themselves were secret.
    withheld = past.campaign.wording.drafted_from({action for _, action in groups})
    groups = {(find_action(past, copy).events[0].audience(), copy): {} for copy in withheld} | groups
    for (readers, action), fields in sorted(groups.items(), key=lambda group: group[0][0] == ()):
        if readers == ():
            yield SecretRetracted(action=action, fields=tuple(fields))
        else:
            yield WordsRetracted(action=action, fields=tuple(fields), readers=readers)


def _files_behind(past: Past, actions: set[int]) -> Iterator[tuple[Event, Words]]:
    """The file of an imported note is a copy of all its words."""
    for number in sorted(actions):
        if isinstance(event := find_action(past, number).events[0], PageImported) and event.file:
            first = past.action(event.file.first_part or number)
            said = dict(first.events[0].words(first.number)) if first else {}
            if file := said.get("file.source_file"):
                yield event, file


def _revealed(past: Past, saying: Saying) -> set[tuple[int, str]]:
    """The source of a secret thread's or clock's words, if the table has ever been given them."""
    kind = _REVEALS.get(type(saying.event))
    reveals = past.having(kind, saying.words.action) if kind else ()
    return {words.source for action in reveals for _, words in action.events[0].words(action.number)}


def _readers(past: Past, event: Event, words: Words) -> tuple[str, ...] | None:
    """A page's title has also reached those who were whispered a clue about it."""
    page = past.campaign.pages.ever(event.page) if isinstance(event, VersionEvent) else None
    if (readers := event.audience()) is None or page is None:
        return readers
    told = (seat for clue in page.clues if clue.title.source == words.source for seat in clue.readers or ())
    return tuple(dict.fromkeys((*readers, *told)))


def _stands(past: Past, words: Words) -> bool:
    """A summary that is only withheld can still be retracted for good."""
    amendment = past.campaign.wording.amendment(words)
    return amendment.withheld or not amendment.is_gone
