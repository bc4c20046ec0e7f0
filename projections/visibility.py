"""Who may see what. Every exit gets its actions, words, pages and files from here, and decides none of it itself.

An event is for everyone, for the GMs, or for the GMs and some seats, and that never changes. What can change is whether
words stand, and whether the table still has a page. Those always go by the present, whatever moment is being read.
"""

from collections.abc import Callable, Collection, Container
from dataclasses import replace
from functools import cache
from typing import Any, Literal, cast

from domain.action import Action
from domain.campaign import Campaign
from domain.history.events import WordingCorrected
from domain.immutable import immutable
from domain.pages.events import MentionMarked, VersionEvent
from domain.pages.state import Copy, Page, Told
from domain.table.state import Story
from domain.vocabulary import Audience, Event, KeyEvent
from domain.wording import RETRACTED, Source, Wording, Words
from projections.files import files_in
from projections.markup.links import Link, with_links
from projections.markup.parse import Parsed, parse

Edition = Literal["gm", "table"]  # The audiences of a document that is made to be passed on.
Knows = Callable[[list[str]], Container[str]]  # Of some links' targets, those that name a page which the reader has.


def as_of(then: Campaign[Any], present: Campaign[Any]) -> Campaign[Any]:
    """An earlier campaign, to be read: with corrections as they were then, and all that was taken back since."""
    pages = replace(then.pages, withdrawn=present.pages.withdrawn, discarded=present.pages.discarded)
    story = Visibility(present, "table").story(then.story)
    return replace(then, wording=then.wording.with_retractions_of(present.wording), pages=pages, story=story)


def audiences_of(action: Action) -> tuple[Audience, ...]:
    """Those that an action must be told for. Any other reader is told what the table is, which may be nothing."""
    private = [seats for event in action.events if (seats := event.audience()) is not None]
    return ("table", "gm", *sorted(set().union(*private))) if private else ("table",)


@immutable
class Visibility:
    campaign: Campaign[Any]  # The present, or what `as_of` gave.
    audience: Audience
    knows: Knows = lambda targets: ()

    @property
    def read(self) -> Wording:
        return self.campaign.wording

    @property
    def sees_secrets(self) -> bool:
        return self.audience == "gm"

    @property
    def edition(self) -> Edition:
        return "gm" if self.sees_secrets else "table"

    # Actions

    def is_taken_back(self, action: int) -> bool:
        """Whether it told the table a secret that is now hidden, discarded or undone, or was drafted from one."""
        withdrawn, drafted = self.campaign.pages.withdrawn, self.campaign.wording.drafted
        return action in withdrawn or (action in drafted and any(map(withdrawn.__contains__, drafted[action])))

    def has_lost(self, action: int) -> bool:
        return not self.sees_secrets and self.is_taken_back(action)

    def sees(self, action: Action, event: Event) -> bool:
        if self.sees_secrets or not event.is_for(self.audience):
            return self.sees_secrets
        if _is_about_a_page(type(event)) and (page := self.campaign.pages.get(cast(VersionEvent, event).page)):
            if page.owner == self.audience or isinstance(event, MentionMarked):
                return self.copy(page) is not None
        elif isinstance(event, MentionMarked):
            return False
        return not self.is_taken_back(action.number)

    def events(self, action: Action) -> list[Event]:
        return [event for event in action.events if self.sees(action, event)]

    def was_sent(self, action: Action) -> bool:
        """Whether it was ever for this reader, who may since have lost it."""
        return any(event.is_for(self.audience) for event in action.events)

    def corrects_what_is_lost(self, action: Action) -> bool:
        return isinstance(action.events[0], WordingCorrected) and self.has_lost(action.command["action"])

    def story(self, story: Story) -> Story:
        """An earlier story, without the threads and clocks that have become secret again."""
        if not (gone := {key for key, action in story.revealed.items() if self.is_taken_back(action)}):
            return story
        threads = {key: text for key, text in story.threads.items() if key not in gone}
        return replace(story, threads=threads, clocks={key: at for key, at in story.clocks.items() if key not in gone})

    # Words

    def typed(self, markdown: str) -> str:
        """A text as it was typed, short of its secret callouts, and of targets that other words stand in for."""
        return markdown if self.sees_secrets else self.veiled(parse(markdown).without_secrets(), typed_words)

    def veiled(self, parsed: Parsed, veil: Callable[[Link], str]) -> str:
        """With `veil` in the place of each link whose target is not for this reader."""
        if not (links := [link for link in parsed.links if link.is_veiled]):
            return parsed.text
        known = self.knows([link.target for link in links if link.target]) if parsed.understood else ()
        return with_links(parsed.text, links, lambda link: link if link.target in known else veil(link))

    def words(self, event: Event, field: str, text: str) -> str:
        """One field's words, or a correction of them."""
        return self.typed(text) if field in event.markdown_fields() else text

    def data(self, action: Action, event: Event) -> dict[str, Any]:
        """An event's fields as they were stored, with a marker for retracted words and without a key's hash."""
        lost = event.lost_words(action.number, self.read) if self.read.amended else {}
        if self.corrects_what_is_lost(action):
            lost = {"text": ""}
        fields = event.to_json().items()
        return {key: self._read(event, key, value, lost) for key, value in fields if key not in KeyEvent.model_fields}

    def may_keep(self, action: Action) -> bool:
        """Whether a seat's archive may hold an action as it was stored. It is all or none, since its command is too."""
        return not self.corrects_what_is_lost(action) and all(self._is_whole(action, event) for event in action.events)

    # Pages and files

    def copy(self, page: Page) -> Copy | None:
        """A clue about a hidden page gives its readers the title. An undone character's is kept only for its words."""
        if page.is_a_character and not page.shown and page.latest.version == 1:
            return None
        if self.sees_secrets:
            return page.latest
        copy, pages = page.copy_for(self.audience), self.campaign.pages
        if not (copy or page.clues) or pages.discarded.get(page.id):
            return None
        if copy and (page.owner == self.audience or not any(map(pages.withdrawn.__contains__, copy.actions))):
            return copy
        return next((Copy(clue.kind, clue.title) for clue in reversed(self.clues(page))), None)

    def clues(self, page: Page) -> list[Told]:
        own = (
            clue for clue in page.clues if self.sees_secrets or clue.readers is None or self.audience in clue.readers
        )
        return [
            clue
            for clue in own
            if not (self.is_taken_back(clue.action) or self.read.is_retracted(Source(clue.action, "text")))
        ]

    def is_among(self, audiences: Collection[str]) -> bool:
        """For a row of the index, which names those who were sent it."""
        return "table" in audiences or self.audience in audiences

    def path(self, page: Page) -> Words | None:
        return page.path if self.sees_secrets else None

    def filing(self, page: Page) -> list[Words]:
        """Its folder and its tags."""
        own = (page.folder, *page.tags) if self.sees_secrets else ()
        return [words for words in own if words and not self.read.is_retracted(words)]

    def files(self, action: Action) -> set[str]:
        """Those named by words that stand, and that this reader has."""
        return {hash for event in self.events(action) for hash in files_in(self.data(action, event))}

    def _read(self, event: Event, path: str, value: Any, lost: Container[str]) -> Any:
        if isinstance(value, dict):
            return {key: self._read(event, f"{path}.{key}", part, lost) for key, part in value.items()}
        if isinstance(value, list):
            return [self._read(event, f"{path}.{index}", part, lost) for index, part in enumerate(value)]
        return RETRACTED if path in lost else self.words(event, path, value)

    def _is_whole(self, action: Action, event: Event) -> bool:
        if not self.sees(action, event) or event.is_stored_with_a_secret():
            return False
        texts = filter(None, (getattr(event, field, None) for field in event.markdown_fields()))
        return all(self.typed(text) == text for text in texts)


class AsAddressed(Visibility):
    """For the index, which keeps what each audience was ever sent. A reader's own `Visibility` passes each row."""

    def sees(self, action: Action, event: Event) -> bool:
        return event.is_for(self.audience)


@cache
def _is_about_a_page(event: type[Event]) -> bool:
    """Asked of every event for every reader, and `isinstance` is slow on a long union of models."""
    return issubclass(event, VersionEvent | MentionMarked)


def typed_words(link: Link) -> str:
    return link.words if link.wiki else link.label or link.words
