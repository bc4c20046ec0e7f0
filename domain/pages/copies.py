"""Where else a page's words may stand: in its other versions, an unfinished import, clues, and rolled results."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from domain.action import Action
from domain.dice.events import Drawn, TableRolled, TableRolledInSecret
from domain.history.past import Past, find_action, words_at
from domain.pages import events as e
from domain.pages.parts import parts_in
from domain.pages.state import Copy, Page
from domain.pages.words_at_issue import WordsAtIssue
from domain.profiles.events import CharacterDescribed
from domain.vocabulary import Audience, Event
from domain.wording import Source, Words

_TEXTS = ("text", "secret")


class Candidate(NamedTuple):
    """An event with words that came from a page, and that the page as it is now does not hold."""

    action: int
    event: Event
    repeats: list[Words]  # Those that have some of the words at issue.
    alike: list[Words]  # Those in the same parts as the words at issue, which go if a person asks.


class CopySearch:
    """The words at issue are those that the named version has, and the current one lacks.

    So someone who first mends a page, and then retracts the version before, keeps the page. If it is the current
    version that is named, all of its words are at issue.
    """

    def __init__(self, past: Past, page: Page, named: list[Words], audience: Audience) -> None:
        self._page, self._audience, self._named = page.id, audience, {words.source for words in named}
        self._current = {(part.action, part.field) for part in _parts_of(page.latest)} - self._named
        self._parts: set[str] = set()
        self._files: set[str] = set()
        self._issues: list[WordsAtIssue] = []
        read, current = past.campaign.wording, page.copy_for(audience) or page.latest
        for words in named:
            writing = find_action(past, words.action)
            part = next((part for part, _, each in _written(writing) if each.source == words.source), None)
            if part is None:  # A character's pronouns or a note's file, which are no part of the page.
                continue
            self._parts.add(part)
            if part == "image":
                self._files.add(words.text)
                continue
            kept = [each for each in _parts_of(current) if part == "secret" or each is not current.secret]
            others = (each if isinstance(each, Words) else words_at(past, each) for each in kept)
            texts = [read(each) for each in others if each.source not in self._named]
            self._issues += (WordsAtIssue(text, texts) for text in {words.text, read(words)})

    def candidates(self, past: Past, action: Action) -> Iterator[Candidate]:
        read, found = past.campaign.wording, dict[int, Candidate]()
        if not _is_about(action, self._page):
            return iter(())
        for part, event, words in _written(action):
            is_spared = words.source in self._current or words.source in self._named or read.is_retracted(words)
            if words.action == action.number and event.is_for(self._audience) and not is_spared:
                candidate = found.setdefault(id(event), Candidate(action.number, event, [], []))
                if any(self._repeats(part, text) for text in {words.text, read(words)}):
                    candidate.repeats.append(words)
                if part in self._parts or part == "result":
                    candidate.alike.append(words)
        return (each for each in found.values() if each.repeats or each.alike)

    def _repeats(self, part: str, text: str) -> bool:
        return text in self._files if part == "image" else any(issue.found_in(text) for issue in self._issues)


def actions_about(past: Past, page: Page) -> Iterator[Action]:
    """Its versions, and whatever else may quote one. Some are about other pages."""
    versions, first = set(page.latest.actions), page.latest.actions[0]
    yield from (find_action(past, number) for number in page.latest.actions)
    for kind in (*get_args(e.Showing), e.PageImported, *get_args(e.ClueEvent), TableRolled, TableRolledInSecret):
        yield from (action for action in past.having(kind, first) if action.number not in versions)


def shown_by(action: Action, page: Page) -> set[tuple[int, str]]:
    """The sources of the words that an action gave the table, even if that was undone since."""
    event = action.events[0]
    shows = isinstance(event, e.Showing | e.ClueAdded) and event.page == page.id
    return {words.source for _, words in event.words(action.number)} if shows else set()


def _is_about(action: Action, page: str) -> bool:
    first = action.events[0]
    if isinstance(first, e.VersionEvent | e.Clue):
        return first.page == page
    return isinstance(first, Drawn) and action.command["page"] == page


def _parts_of(copy: Copy) -> Iterator[Words | Source]:
    return filter(None, (copy.title, *copy.aliases, copy.text, copy.secret, copy.image, copy.alt))


def _written(action: Action) -> Iterator[tuple[str, Event, Words]]:
    """An action's words, each with the part of the page that it is. Titles and aliases count as one part."""
    for event in action.events:
        given = parts_in(event, action.number) if isinstance(event, e.VersionEvent) else {}
        parts = {"text": "text", "secret_text": "secret"} if isinstance(event, e.PageImported) else {}
        parts |= {part.field: name for name in (*_TEXTS, "image", "alt") if (part := given.get(name))}
        otherwise = "result" if isinstance(event, Drawn | e.Clue) else "name"
        for field, words in event.words(action.number):
            if field in parts or not (isinstance(event, CharacterDescribed) or field.startswith("file.")):
                yield parts.get(field, otherwise), event, words
