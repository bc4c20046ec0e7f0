"""T11 and T12: the pause, and lines and veils. Asking twice does nothing, not even refuse."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.guards import find
from domain.turn import Turn
from domain.vocabulary import Command, Event


def pause(campaign: Campaign[Any], command: c.Pause, turn: Turn) -> Iterator[Event]:
    if already_done_by(campaign, command) is None:
        yield e.TablePaused()


def resume(campaign: Campaign[Any], command: c.Resume, turn: Turn) -> Iterator[Event]:
    if campaign.table.paused_by is None:
        raise Refusal("not_paused", "The table is not paused.")
    yield e.TableResumed()


def add_line(campaign: Campaign[Any], command: c.AddLine, turn: Turn) -> Iterator[Event]:
    if already_done_by(campaign, command) is None:
        yield e.LineAdded(line=turn.new_id("l"), text=command.text, kind=command.kind)


def remove_line(campaign: Campaign[Any], command: c.RemoveLine, turn: Turn) -> Iterator[Event]:
    find(campaign.table.lines, command.line, "line")
    yield e.LineRemoved(line=command.line)


def already_done_by(campaign: Campaign[Any], command: Command) -> int | None:
    """The earlier action that answers a second pause, or the same line again."""
    if not isinstance(command, c.AddLine):
        return campaign.table.paused_by
    wanted = command.kind, _gist(command.text)
    same = (line for line in campaign.table.lines.values() if (line.kind, _gist(campaign.wording(line.text))) == wanted)
    return next((line.text.action for line in same), None)


def _gist(text: str) -> list[str]:
    return text.casefold().strip().rstrip(".!").split()


RULES = (pause, resume, add_line, remove_line)
