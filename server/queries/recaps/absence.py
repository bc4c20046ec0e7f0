"""“Since you last played”, with the seat's last action found in the index."""

from collections.abc import Iterator

from projections.history.audit import Filter
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Length
from projections.recap.since import since
from server.feeds.concerns import CONCERNS
from server.queries.reader import Reader


def missed_by(c: Chronicle, reader: Reader, seat: str, length: Length) -> Document:
    def acted(upto: int) -> Iterator[int]:
        return CONCERNS.concerning(reader.present, Filter(seat).concerns, 0, upto, desc=True)

    return since(c, seat, acted, length)
