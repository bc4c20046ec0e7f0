"""The pause, and lines and veils."""

from domain.table.state import LineKind
from domain.text import Id, Line
from domain.vocabulary import Event


class TablePaused(Event):
    type = "table_paused"


class TableResumed(Event):
    type = "table_resumed"


class LineAdded(Event):
    type = "line_added"
    creates = "line"
    line: Id
    text: Line
    kind: LineKind


class LineRemoved(Event):
    type = "line_removed"
    line: Id


SafetyEvent = TablePaused | TableResumed | LineAdded | LineRemoved
