"""How much a table of Freeform may hold."""

from domain.games.freeform import events as e
from domain.games.freeform.state import State
from domain.limits import Limit


def _items(campaign: State, event: e.CharacterCreated | e.SheetChanged) -> int:
    return sum(len(value.items) for value in campaign.play.sheets[event.character].values.values())


LIMITS = (
    Limit(
        e.SheetDesigned,
        300,
        lambda campaign, _: len(campaign.play.design.fields) + len(campaign.play.design.put_away),
        "too_many_fields",
        "A sheet can have {most} fields in all, with those that were put away. Bring one back and rename it.",
    ),
    Limit(
        e.CharacterCreated | e.SheetChanged,
        200,
        _items,
        "too_many_items",
        "A sheet’s lists can have {most} items in all. Remove one first.",
    ),
)
