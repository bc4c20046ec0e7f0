"""The table of contents, a page at a time. The index says which actions framed scenes."""

from collections.abc import Iterator

from domain.table.events import SceneFramed
from projections.history.audit import Filter
from projections.recap.contents import ContentsSession, session_in_contents
from server.queries.paging import groups_of, page_of
from server.queries.reader import Reader
from server.queries.recaps.sources import chronicle
from server.store.log import FEW


def contents(reader: Reader, before: int | None, limit: int) -> list[ContentsSession]:
    c, tags = chronicle(reader), Filter(type=SceneFramed.type).tags

    def sessions() -> Iterator[ContentsSession]:
        for number in range(min(len(c.sessions), (before or len(c.sessions) + 1) - 1), 0, -1):
            session = c.sessions[number - 1]
            numbers = reader.index.tagged(tags, session.opened_by - 1, session.closed_by or reader.now.seq)
            framings = (action for some in groups_of(FEW, numbers) for action in reader.now.actions(some))
            yield session_in_contents(c, number, framings)

    return page_of(sessions(), limit)
