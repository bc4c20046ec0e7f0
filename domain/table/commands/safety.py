"""The pause, and lines and veils."""

from typing import Literal

from domain.table.state import LineKind
from domain.text import Id, Line
from domain.vocabulary import Command


class Pause(Command):
    """Stop the story. Nobody learns who asked."""

    who = "anyone"
    anonymous = True
    type: Literal["pause"] = "pause"


class Resume(Command):
    """Let the story go on."""

    type: Literal["resume"] = "resume"


class AddLine(Command):
    """Name something to keep out of the story (a line), or off screen (a veil). Nobody learns who asked."""

    who = "anyone"
    anonymous = True
    type: Literal["add_line"] = "add_line"
    text: Line
    kind: LineKind = "line"


class RemoveLine(Command):
    """Take a line or a veil off the list."""

    type: Literal["remove_line"] = "remove_line"
    line: Id
