"""How much a table of Freeform may hold."""

from domain.games.freeform import events as e
from domain.games.freeform.state import State
from domain.limits import Limit, on_unfinished


def _items(campaign: State, event: e.CharacterCreated | e.SheetChanged | e.SharedSheetChanged) -> int:
    sheet = campaign.play.sheet_of(getattr(event, "character", None))
    return sum(len(value.items) for value in sheet.values.values())


LIMITS = (
    Limit(
        e.SheetDesigned,
        300,
        lambda campaign, _: len(campaign.play.design.fields) + len(campaign.play.design.put_away),
        "too_many_fields",
        "A sheet can have {most} fields in all, with those that were put away. Bring one back and rename it.",
    ),
    Limit(
        e.CharacterCreated | e.SheetChanged | e.SharedSheetChanged,
        200,
        _items,
        "too_many_items",
        "A sheet’s lists can have {most} items in all. Remove one first.",
    ),
    on_unfinished(e.RollCalled, 10, "rolls"),
)
