"""The table of contents, a page at a time. The index says which actions framed scenes."""

from collections.abc import Iterator

from projections.recap.contents import ContentsSession, session_in_contents
from server.queries.paging import groups_of, page_of
from server.queries.reader import Reader
from server.queries.recaps.sources import chronicle
from server.queries.scenes import Scenes
from server.store.log import FEW


def contents(reader: Reader, before: int | None, limit: int) -> list[ContentsSession]:
    c = chronicle(reader)

    def sessions() -> Iterator[ContentsSession]:
        for number in range(min(len(c.sessions), len(c.sessions) if before is None else before - 1), 0, -1):
            numbers = groups_of(FEW, Scenes(reader).framed_in(c.sessions[number - 1]))
            yield session_in_contents(c, number, (action for some in numbers for action in reader.now.actions(some)))

    return page_of(sessions(), limit)
