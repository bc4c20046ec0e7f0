"""What the recaps' pure folds need from the store."""

from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from tempfile import SpooledTemporaryFile

from domain.refusal import unknown
from projections.history.audit import Filter
from projections.recap.appearances import appearances as npc_appearances
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Length
from projections.recap.since import since
from projections.visibility import Edition
from server.campaigns.images import MEDIA_TYPE
from server.queries.images import image
from server.queries.pages.mentions import candidates, sought_as
from server.queries.reader import Reader
from server.queries.recaps.html import Pictures
from server.store import presence

_scratch = partial(SpooledTemporaryFile, 1 << 20)  # Bytes that are kept in memory before there is a file.


def chronicle(reader: Reader, edition: Edition = "table") -> Chronicle:
    """It takes over the reader's reports of progress, since it knows where each read ends."""
    record, edition = reader.now._replace(progress=None), reader.reading(edition).seen.edition
    return Chronicle(reader.game, record, edition, _scratch, reader.now.progress)


def pictures(reader: Reader, edition: Edition) -> Pictures:
    """For a page that is one file. A picture that has since been retracted or hidden is not in the past either."""
    reader = reader.reading(edition).in_the_present()

    def address(id: str, small: bool) -> str | None:
        data = image(reader, id, thumbnail=small)
        return f"data:{MEDIA_TYPE};base64,{b64encode(data).decode()}" if data else None

    return address


def appearances(reader: Reader, edition: Edition, npc: str) -> Document:
    c, reader = chronicle(reader, edition), reader.reading(edition)
    if (copy := reader.pages.copy(npc)) is None or copy.kind != "npc":
        raise unknown("NPC")
    sought = sought_as(reader, npc)
    return npc_appearances(c, copy, sought, candidates(reader, sought, edition, 0, reader.now.seq))


def missed_by(c: Chronicle, reader: Reader, seat: str, length: Length) -> Document:
    """“Since you last played”, with the seat's last action found in the index."""

    def acted(upto: int) -> Iterator[int]:
        return reader.index.tagged(Filter(seat).tags, 0, upto, desc=True)

    return since(c, seat, acted, length, presence.sessions_of(reader.now.log, seat))
