"""What the recaps' pure folds need from the store."""

from collections.abc import Iterator

from domain.refusal import Refusal
from projections.recap import people
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document
from projections.recap.wrap_up import Asker, WrapUp, wrap_up
from projections.secrecy import Edition
from server.campaigns.moment import Moment
from server.queries.reader import Reader
from server.queries.search import search

_PAGE = 500


def chronicle(reader: Reader, edition: Edition = "table") -> Chronicle:
    """A recap is made to be passed on, so even a GM gets secrets only by asking."""
    if edition == "gm" and reader.audience != "gm":
        raise Refusal("forbidden", "Only a GM can read the GM’s edition.")
    return Chronicle(reader.game, reader.now, edition)


def appearances(c: Chronicle, npc: str) -> Document:
    def mentions(name: str) -> Iterator[int]:
        assert isinstance(c.record, Moment)
        before = None
        while hits := search(c.record, c.audience, name, before, _PAGE):
            yield from (hit["action"] for hit in hits)
            before = hits[-1]["action"]

    return people.appearances(c, npc, mentions)


def wrap_up_for(reader: Reader, session: int | None, scene: int | None) -> WrapUp:
    c, asker = chronicle(reader), Asker(reader.caller.seat, reader.audience == "gm", reader.now.seq)
    if scene is not None and session is None:
        session = c.session_of(scene)
    return wrap_up(c, asker, session, {}, scene)
