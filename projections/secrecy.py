"""Who may see what. Every exit asks here: updates, timeline, audit, search, recaps, archives and previews.

An event is for everyone, for the GMs, or for the GMs and some seats. The view itself holds no secrets.
"""

from typing import Any, Literal

from domain.action import Action
from domain.campaign import Campaign
from domain.pages.events import OnePageEvent, Showing
from domain.pages.state import Copy, Page
from domain.table.permissions import audience_of as audience_of
from domain.vocabulary import Audience as Audience
from domain.vocabulary import Event, KeyEvent
from domain.wording import RETRACTED, Wording

Edition = Literal["gm", "table"]  # The audiences of a document that is made to be passed on.


def sees(audience: Audience, event: Event) -> bool:
    return event.is_for(audience)


def audiences_of(action: Action) -> tuple[Audience, ...]:
    """Those that an action must be told for. Any other reader is told what the table is, which may be nothing."""
    private = [seats for event in action.events if (seats := event.audience()) is not None]
    return ("table", "gm", *sorted(set().union(*private))) if private else ("table",)


def withdrawn(now: Campaign[Any], action: Action) -> bool:
    """Whether a public action gave the table a page that it has since lost. Only the audit then tells players of it."""
    struck = action.number in now.history.struck and isinstance(action.events[0], Showing)
    return struck or action.number in now.pages.withdrawn


def sees_now(now: Campaign[Any], audience: Audience, action: Action, event: Event) -> bool:
    """`sees`, for any exit but the audit and the archive: an event about a page lasts only as long as the page does."""
    if audience == "gm" or not event.is_for(audience) or not isinstance(event, OnePageEvent):
        return event.is_for(audience)
    page = now.pages.get(event.page)
    return page is not None and (audience == page.owner or (page.shown is not None and not withdrawn(now, action)))


def copy_seen(now: Campaign[Any], audience: Audience, page: Page) -> Copy | None:
    """In a past view, the table's copy may be one that it has since lost."""
    copy = page.copy_for(audience)
    lost = copy and audience not in ("gm", page.owner) and any(number in now.pages.withdrawn for number in copy.actions)
    return None if lost else copy


def may_keep(audience: Audience, action: Action, wording: Wording) -> bool:
    """Whether an archive may hold an action as it was stored. It is all or none, since the command is stored too."""
    return audience == "gm" or not any(
        not sees(audience, event) or event.is_stored_with_a_secret() or retracted_in(event, action.number, wording)
        for event in action.events
    )


def retracted_in(event: Event, action: int, wording: Wording) -> dict[str, str]:
    """The retracted words in an event, by field."""
    if not wording.amended:
        return {}
    return {field: words.text for field, words in event.words(action) if wording.is_retracted(words)}


def readable_data(event: Event, action: int, wording: Wording) -> dict[str, Any]:
    """An event's fields, with a marker for retracted words and without a key's hash."""
    retracted = retracted_in(event, action, wording)

    def read(value: Any, path: str) -> Any:
        if isinstance(value, dict):
            return {key: read(part, f"{path}.{key}") for key, part in value.items()}
        if isinstance(value, list):
            return [read(part, f"{path}.{index}") for index, part in enumerate(value)]
        return RETRACTED if path in retracted else value

    return {field: read(value, field) for field, value in event.to_json().items() if field not in KeyEvent.model_fields}
