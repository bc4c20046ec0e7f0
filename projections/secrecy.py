"""Who may see what. Every exit asks here: updates, timeline, audit, search, recaps, archives and previews.

There are two audiences, so that an update is built at most twice. The view itself holds no secrets.
"""

from typing import Any, Literal

from domain.action import Action
from domain.callers import Caller
from domain.campaign import Campaign
from domain.table.permissions import is_gm
from domain.vocabulary import Event, KeyEvent
from domain.wording import RETRACTED, Wording

Audience = Literal["gm", "table"]


def audience_of(campaign: Campaign[Any], caller: Caller) -> Audience:
    return "gm" if is_gm(campaign, caller) else "table"


def sees(audience: Audience, event: Event | type[Event]) -> bool:
    return audience == "gm" or not event.secret


def may_keep(audience: Audience, action: Action, wording: Wording) -> bool:
    """Whether an archive may hold an action as it was stored. It is all or none, since the command is stored too."""
    return audience == "gm" or not any(
        not sees(audience, event) or isinstance(event, KeyEvent) or retracted_in(event, action.number, wording)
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
