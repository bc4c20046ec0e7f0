"""What is new to a seat, and what waits on it. Like the timeline, it never waits for an index."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from typing_extensions import TypedDict

from domain.action import Step
from domain.table.events import Whispered
from projections.turns.at_names import gms_of
from projections.turns.calls import Call, Why, calls_in_words, waiting_on
from server.queries.reader import Reader
from server.queries.timeline import strides_back
from server.store.read_marks import marks_of

MOST_UNREAD = 100
MOST_SEARCHED = 500  # The latest entries, in which a whisper or an `@name` is looked for.
_STRIDE = 200  # Events.


class OpenCall(TypedDict):
    why: Why
    action: int
    at: str
    text: str


class Inbox(TypedDict):
    read: int  # 0 until the seat first says how far it has read.
    dismissed: int
    unread: int
    calls: list[OpenCall]


def inbox_of(reader: Reader) -> Inbox:
    """Nothing from before a seat was made is new to it, and nor is what it did itself."""
    now, seat = reader.now, reader.caller.seat or ""
    marks, seated = marks_of(now.log, seat), now.campaign.table.seats[seat].name.action
    unread = (step for step in _latest(reader, marks.read or seated) if step.action.seat != seat)
    calls = [*waiting_on(now.game, now, now.recent, [seat]), *_unanswered(reader, seat, max(marks.dismissed, seated))]
    return {
        "read": marks.read,
        "dismissed": marks.dismissed,
        "unread": sum(1 for _ in islice(unread, MOST_UNREAD)),
        "calls": [
            {"why": call.why, "action": call.action, "at": call.at, "text": call.text}
            for call in sorted(calls, key=lambda call: call.action)
        ],
    }


def _unanswered(reader: Reader, seat: str, after: int) -> Iterator[Call]:
    """A whisper or an `@name` waits until its seat next does anything, but a whisper answers only its addressees."""
    campaign, answered = reader.now.campaign, set[str | None]()
    for step in _latest(reader, after):
        first = step.action.events[0]
        if step.action.seat == seat:
            if not isinstance(first, Whispered):
                return
            answered.update(first.to or gms_of(campaign))
        elif step.action.number not in campaign.history.struck and step.action.seat not in answered:
            yield from (call for call in calls_in_words(step, campaign.wording) if call.seat == seat)


def _latest(reader: Reader, after: int) -> Iterator[Step[Any]]:
    """The actions after one that are on this reader's timeline, newest first."""
    told = (step for step in _backwards(reader, after) if not step.action.quiet and reader.seen.was_sent(step.action))
    return islice(told, MOST_SEARCHED)


def _backwards(reader: Reader, after: int) -> Iterator[Step[Any]]:
    """Most seats are answered from the actions in memory."""
    recent = reader.now.recent
    yield from takewhile(lambda step: step.action.number > after, reversed(recent))
    for steps in strides_back(reader, after, recent[0].action.number - 1, _STRIDE, _STRIDE):
        yield from reversed(list(steps))
