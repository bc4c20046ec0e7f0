"""One campaign's part of the database's full-text index. A row has an action's sentence, or one part of a page."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

import orjson

from projections.prose.marks import Part
from projections.search.tokens import Term
from server.store import schema
from server.store.log import Log
from server.store.positions import Put

_Section = Literal["s", "p"]  # Sentences and pages.

_LIKE = "' ' || tokens || ' ' LIKE ?"  # No token has a character that means anything in a pattern.
_PAGE = 100
_NEAR = 500  # Events.
_COMMON = 10  # Sentences, within that many events.
_MOST_FORMS = 8  # A search for near spellings has hundreds, which only the full-text index can try quickly.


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
    log: Log, terms: Sequence[Term], audience: str, after: int, upto: int, desc: bool
) -> tuple[list[SearchRow], bool]:
    """The first few in a range, and whether there may be more. An audience's own row comes before the table's.

    The full-text index has no order, so it must find every row that has a word before it can give the first. A common
    word is found sooner by reading the nearest rows.
    """

    def select(condition: str, parameters: Iterable[str], action: str, span: tuple[int, int]) -> list[SearchRow]:
        rows = log.database.read(
            f"""SELECT action, audience, scene, text, parts FROM search_rows
                WHERE {action} > ? AND {action} <= ? AND audience IN ('table', ?) AND {condition}
                ORDER BY {action} {"DESC" if desc else "ASC"}, audience = 'table' LIMIT {_PAGE}""",
            *(*span, audience, *parameters),
        )
        return [SearchRow(r["action"], r["audience"], r["scene"], r["text"], orjson.loads(r["parts"])) for r in rows]

    forms = [term.written("% {}%", "% {} %") for term in _tagged_terms(log, "s", terms)]
    if upto - after > _NEAR and sum(map(len, forms)) <= _MOST_FORMS:
        having = "".join(f" AND ({' OR '.join([_LIKE] * len(each))})" for each in forms)
        near = (upto - _NEAR, upto) if desc else (after, after + _NEAR)
        if len(rows := select(f"stream = ?{having}", chain([log.stream], *forms), "action", near)) >= _COMMON:
            return rows, True
    rows = select(_matching(log), (_query(log, "s", terms), log.stream), "action + 0", (after, upto))
    return rows, len(rows) == _PAGE


def page_rows(log: Log, term: Term) -> list[PageRow]:
    """Of every version of every page, hidden or not."""
    query = f"SELECT action, field, page FROM search_rows WHERE {_matching(log)}"
    rows = log.database.read(query, _query(log, "p", [term]), log.stream)
    return [PageRow(row["action"], row["field"], row["page"]) for row in rows]


def page_text(log: Log, row: PageRow) -> str:
    query = "SELECT text FROM search_rows WHERE stream = ? AND action = ? AND audience = '' AND field = ?"
    return "".join(each["text"] for each in log.database.read(query, log.stream, row.action, row.field))


def _matching(log: Log) -> str:
    """The no-op on `stream`, like `action + 0`, keeps the planner on the full-text index."""
    return f"{log.database.text_match} AND stream || '' = ?"


def _query(log: Log, section: _Section, terms: Sequence[Term]) -> str:
    return log.database.text_query(_tagged_terms(log, section, terms))


def _tagged_terms(log: Log, section: _Section, terms: Sequence[Term]) -> list[Term]:
    tag = _tag(log, section)
    return [Term(term.start and tag + term.start, tuple(tag + token for token in term.whole)) for term in terms]


def _tagged(log: Log, section: _Section, tokens: Sequence[str]) -> str:
    tag = _tag(log, section)
    return " ".join(tag + token for token in tokens)


def _tag(log: Log, section: _Section) -> str:
    """Each token starts with this, so that the words of other campaigns and of the other section are never read."""
    return log.stream[:6] + section
