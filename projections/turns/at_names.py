"""`@name`: which seats an action's words call on. It is found when words are read, so a correction changes it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import orjson

from domain.action import Action
from domain.callers import SeatHolder
from domain.campaign import Campaign
from domain.dice.events import DiceWhispered
from domain.pages.events import PageEvent
from domain.table.events import Chatted, Whispered
from domain.table.permissions import audience_of
from domain.vocabulary import Event, StoryEvent
from domain.wording import Wording
from projections.search.letters import folded_words, kind_of
from projections.visibility import Visibility

MOST_NAMES = 50  # In one text. Entries are made on the event loop.

_LONGEST = 600  # Folding can lengthen a name.
_AT = re.compile(r"(?<![a-z0-9./@])@")  # Not in an email address or a URL.


def gms_of(campaign: Campaign[Any]) -> list[str]:
    return [key for key, seat in campaign.table.seats.items() if seat.role == "gm" and not seat.revoked]


def seats_named(action: Action, campaign: Campaign[Any], read: Wording) -> list[str]:
    """Only seats that may read the words. `campaign` is as the action left it."""
    if b"@" not in orjson.dumps(action.command) and action.number not in read.amended:
        return []
    found: dict[str, None] = {}
    for event in action.events:
        for _, words in event.words(action.number):
            if "@" in (text := read(words)) and words.action == action.number and _is_speech(event):
                for seat in _named_in(_ats_in(text), _seats_by_name(campaign, read)):
                    if Visibility(campaign, audience_of(campaign, SeatHolder(seat))).sees(action, event):
                        found[seat] = None
    return list(found)


def _is_speech(event: Event) -> bool:
    return isinstance(event, Chatted | Whispered | DiceWhispered) or (
        isinstance(event, StoryEvent) and not isinstance(event, PageEvent)
    )


def _seats_by_name(campaign: Campaign[Any], read: Wording) -> dict[str, list[str]]:
    """A seat answers to its name and its active characters'. So does a first word that is no one's whole name."""
    seats = {key: seat for key, seat in campaign.table.seats.items() if not seat.revoked}
    playing = (each for each in campaign.story.characters.values() if each.status == "active" and each.seat in seats)
    names = [*((seat.name, key) for key, seat in seats.items()), *((each.name, each.seat) for each in playing)]
    whole, first = defaultdict(list, gm=gms_of(campaign)), defaultdict(list)
    for words, seat in names:
        if name := folded_words(read(words)).removeprefix("@"):
            whole[name].append(seat)
            first[name.split()[0]].append(seat)
    return first | whole


@lru_cache(maxsize=128)
def _ats_in(text: str) -> list[str]:
    """What follows each `@`, as far as a name could reach."""
    text = folded_words(text)
    return [text[at.end() : at.end() + _LONGEST] for at in islice(_AT.finditer(text), MOST_NAMES)]


def _named_in(ats: list[str], seats: dict[str, list[str]]) -> Iterator[str]:
    """At each `@`, the longest name that fits."""
    for text in ats:
        fitting = (name for name in seats if text.startswith(name) and _ends(text, len(name)))
        yield from seats.get(max(fitting, key=len, default=""), ())


def _ends(text: str, end: int) -> bool:
    """`@Ann` is in "@Ann's" and not in "@Anna". Scripts without spaces show no end."""
    following = text[end : end + 1]
    return following == "'" or not (kind_of(text[end - 1]) == kind_of(following) == "word")
