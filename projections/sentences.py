"""The sentence for any event that every game shares."""

from typing import Any

from domain.vocabulary import Event
from projections.areas import telling_of
from projections.teller import Teller


def tell(t: Teller[Any], event: Event) -> str:
    return telling_of(type(event)).tell(t, event)
