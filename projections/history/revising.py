"""Which earlier entries an event changes."""

from typing import Any, NamedTuple

from domain.action import Step
from domain.history.events import HistoryEvent, HistoryRevised, WordsRetracted
from domain.pages.events import PageDiscarded, PageEvent, PageHidden
from domain.table.events import MomentMarked, TableEvent
from projections.visibility import Visibility


class Revising(NamedTuple):
    reach: int  # The oldest action whose entry it may change.
    erases: bool  # Whether it takes words away, which a client must then stop showing anywhere.


def by_the_table(event: TableEvent, step: Step[Any]) -> Revising | None:
    return Revising(event.action, erases=False) if isinstance(event, MomentMarked) else None


def by_history(event: HistoryEvent, step: Step[Any]) -> Revising:
    if isinstance(event, HistoryRevised):
        was, now = Visibility(step.before, "table"), Visibility(step.after, "table")
        return Revising(event.reach, erases=any(now.has_lost(each) and not was.has_lost(each) for each in event.struck))
    return Revising(event.action, erases=isinstance(event, WordsRetracted))


def by_pages(event: PageEvent, step: Step[Any]) -> Revising | None:
    if not isinstance(event, PageHidden | PageDiscarded):
        return None
    owners = step.after.pages[event.page].owners_actions if isinstance(event, PageDiscarded) else ()
    reach = owners[0] if owners else event.shown_since
    return Revising(reach, erases=True) if reach else None
