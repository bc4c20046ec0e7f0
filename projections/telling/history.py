"""Undos, corrections and retractions, in words."""

from typing import Any, assert_never

from domain.history import events as h
from projections.prose import counted, detailed
from projections.teller import Teller


def tell(t: Teller[Any], event: h.HistoryEvent) -> str:
    match event:
        case h.HistoryRevised():
            struck, restored = counted(len(event.struck), "action"), counted(len(event.restored), "action")
            if event.by == "rewind":
                deed = f"rewinds the story by {struck}"
            elif event.restored:
                deed = f"brings back {restored}" + (f", and undoes {struck}" if event.struck else "")
            else:
                deed = f"undoes {struck}"
            return detailed(f"{t.author} {deed}", t.said_if(event.reason, "reason"))
        case h.WordingCorrected():
            return f"{t.author} corrects some earlier wording."
        case h.WordsRetracted() if event is not next(each for each in t.action.events if each.type == event.type):
            return ""  # Another version of the same words.
        case h.SecretRetracted():
            return f"{t.author} retracts a secret."
        case h.WordsRetracted():
            return f"{t.author} retracts some earlier words."
        case _:
            assert_never(event)
