"""The index behind ledgers: each standing action's changes to each sheet and clock."""

from collections.abc import Iterator
from typing import Any

import orjson

from domain.action import Step
from domain.history.events import HistoryRevised
from domain.wording import Wording
from projections.sheets.clocks import changed_clocks
from projections.sheets.ledger import ledger, parts_of
from projections.sheets.lines import changed_characters
from server.campaigns.moment import Moment
from server.feeds.index import Index, concerns, reworded
from server.store import schema
from server.store.positions import Put


class Ledger(Index):
    name = "ledger"

    def touched(self, now: Moment, after: int) -> Iterator[Step[Any]]:
        """An undo changes what later actions did to the sheets, until the two lines of play meet again."""
        if isinstance(now.last.action.events[0], HistoryRevised):
            return now.revised(after)
        return now.standing_each(reworded(now, after))

    def rows(self, now: Moment, step: Step[Any], read: Wording) -> Iterator[Put]:
        if isinstance(step.action.events[0], HistoryRevised):
            return
        number = step.action.number
        keys = *changed_characters(now.game, step.before, step.after), *changed_clocks(step.before, step.after)
        changed = {who: lines for who in keys if (lines := ledger(now.game, step, read, who))}
        if changed or step is not now.last:
            rows = [(number, who, orjson.dumps(lines)) for who, lines in changed.items()]
            yield Put(schema.LEDGER, rows, replacing=(number,))
        for who, lines in changed.items():
            parts = {part for line in lines for part in parts_of(line)}
            yield concerns(step, (sheet_concern(who, part) for part in parts))


def sheet_concern(character: str, part: str | None) -> str:
    """It is found by comparing sheets, so a boundary has it too, though its event names no character."""
    return f"sheet:{character}:{part}" if part else f"sheet:{character}"


LEDGER = Ledger()
