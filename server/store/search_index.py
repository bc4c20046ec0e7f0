"""One campaign's part of the database's full-text index. A row has an action's sentence, or one part of a page."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import orjson

from projections.prose.marks import Part
from projections.search.tokens import Term
from server.store import schema
from server.store.log import Log
from server.store.positions import Put

_Section = Literal["s", "p"]  # Sentences and pages.


class SearchRow(NamedTuple):
    action: int
    audience: str
    scene: str | None
    text: str
    parts: list[Part]


class PageRow(NamedTuple):
    """Words that one action wrote on a page. Who may read them is for the page's state to say."""

    action: int
    field: str
    page: str


def put(
    log: Log,
    action: int,
    sentences: Iterable[tuple[SearchRow, list[str]]],
    pages: Iterable[tuple[PageRow, str, list[str]]],
) -> Put:
    """An action's rows, each with its tokens, and those of pages with their plain text too."""
    rows: list[tuple[object, ...]] = [
        (action, row.audience, "", None, row.scene, row.text, orjson.dumps(row.parts), _tagged(log, "s", tokens))
        for row, tokens in sentences
    ]
    rows += (
        (action, "", row.field, row.page, None, text, None, _tagged(log, "p", tokens)) for row, text, tokens in pages
    )
    return Put(schema.SEARCH, rows, replacing=action)


def sentences(
    log: Log, terms: Sequence[Term], audience: str, after: int, upto: int, desc: bool, limit: int
) -> list[SearchRow]:
    """An audience's own row comes before the table's for the same action."""
    rows = log.database.read(
        f"""SELECT action, audience, scene, text, parts FROM search_rows
            WHERE {_matching(log)} AND audience IN ('table', ?) AND action + 0 > ? AND action + 0 <= ?
            ORDER BY action + 0 {"DESC" if desc else "ASC"}, audience = 'table' LIMIT ?""",
        *(_query(log, "s", terms), log.stream, audience, after, upto, limit),
    )
    return [SearchRow(r["action"], r["audience"], r["scene"], r["text"], orjson.loads(r["parts"])) for r in rows]


def page_rows(log: Log, term: Term) -> list[PageRow]:
    """Of every version of every page, hidden or not."""
    query = f"SELECT action, field, page FROM search_rows WHERE {_matching(log)}"
    rows = log.database.read(query, _query(log, "p", [term]), log.stream)
    return [PageRow(row["action"], row["field"], row["page"]) for row in rows]


def page_text(log: Log, row: PageRow) -> str:
    query = "SELECT text FROM search_rows WHERE stream = ? AND action = ? AND audience = '' AND field = ?"
    return "".join(each["text"] for each in log.database.read(query, log.stream, row.action, row.field))


def _matching(log: Log) -> str:
    """The no-op on `stream`, like those on `action`, keeps the planner on the full-text index."""
    return f"{log.database.text_match} AND stream || '' = ?"


def _query(log: Log, section: _Section, terms: Sequence[Term]) -> str:
    tag = _tag(log, section)
    return log.database.text_query(
        [Term(term.start and tag + term.start, tuple(tag + token for token in term.whole)) for term in terms]
    )


def _tagged(log: Log, section: _Section, tokens: Sequence[str]) -> str:
    tag = _tag(log, section)
    return " ".join(tag + token for token in tokens)


def _tag(log: Log, section: _Section) -> str:
    """Each token starts with this, so that the words of other campaigns and of the other section are never read."""
    return log.stream[:6] + section
