"""What a GM did with a transcript, in words."""

from typing import Any, assert_never

from domain.transcripts.events import SpeakersMatched, TranscriptAttached, TranscriptEvent, TranscriptOffsetSet
from projections.prose import counted
from projections.teller import Teller


def tell(t: Teller[Any], event: TranscriptEvent) -> str:
    match event:
        case TranscriptAttached():
            return f"{t.author} attaches a transcript of {_session(t, event.session)}."
        case TranscriptOffsetSet():
            when = f"{counted(abs(event.offset), 'second')} {'before' if event.offset < 0 else 'after'}"
            return f"{t.author} says that the recording began {when} {_session(t, event.session)} did."
        case SpeakersMatched():
            return f"{t.author} matches {counted(len(event.speakers), 'speaker')} to seats."
        case _:
            assert_never(event)


def _session(t: Teller[Any], opened_by: int) -> str:
    number = t.after.story.session_during(opened_by)
    return f"session {t.after.table.shown_number(number)}" if number else "a session"
