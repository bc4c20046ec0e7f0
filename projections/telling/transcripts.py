"""What a GM did with a transcript, in words."""

from typing import Any, assert_never

from domain.transcripts import events as e
from projections.prose import counted
from projections.teller import Teller
from projections.telling.story import session_keyed


def tell(t: Teller[Any], event: e.TranscriptEvent) -> str:
    match event:
        case e.TranscriptAttached():
            return f"{t.author} attaches a transcript of {session_keyed(t, event.session)}."
        case e.TranscriptOffsetSet():
            when = f"{counted(abs(event.offset), 'second')} {'before' if event.offset < 0 else 'after'}"
            return f"{t.author} says that the recording began {when} {session_keyed(t, event.session)} did."
        case e.SceneStartMarked():
            where = f"the transcript of {session_keyed(t, event.session)}"
            if event.line is None:
                return f"{t.author} takes away the mark of where a scene begins in {where}."
            return f"{t.author} says that a scene begins at line {event.line:,} of {where}."
        case e.SpeakersMatched():
            return f"{t.author} matches {counted(len(event.speakers), 'speaker')} to seats."
        case _:
            assert_never(event)
