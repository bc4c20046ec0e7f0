"""Search, over the index that the search feed keeps."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, product
from typing import NotRequired

from typing_extensions import TypedDict

from domain.callers import HOST
from domain.pages.state import Copy, Kind, read_title
from domain.vocabulary import Audience
from projections.prose.marks import Part
from projections.search import spelling
from projections.search.snippets import snippet
from projections.search.tokens import Term, terms_in, words_of
from server.campaigns.moment import Moment
from server.feeds.search import SEARCH, row_of
from server.queries.pages.directory import Directory
from server.queries.reader import Reader
from server.store import search_index
from server.store.search_index import PageRow, SearchRow

MOST_TERMS = 32
MOST_PAGES = 20
MOST_SUGGESTIONS = 3
_MOST_MISSPELT = 2  # Words in one query.
_SAMPLED = 10  # Sentences, and as many pages, that are read to learn a near spelling.


class Hit(TypedDict):
    action: int
    text: str
    parts: NotRequired[list[Part]]
    session: NotRequired[int]
    scene: NotRequired[str]
    secret: NotRequired[bool]


class PageHit(TypedDict):
    id: str
    title: str
    kind: Kind
    text: str  # A snippet, or nothing if only its names match.
    hidden: NotRequired[bool]  # The table cannot see the page.
    secret: NotRequired[bool]  # The snippet is from its secret part.


class Hits(TypedDict):
    hits: list[Hit]
    pages: list[PageHit]
    suggestions: list[str]


def search(now: Moment, audience: Audience, query: str, before: int | None = None, limit: int = 50) -> list[Hit]:
    """The latest actions whose sentences have every word of the query. Struck ones are left out."""
    terms = terms_in(query)[:MOST_TERMS]
    return [_hit(now, row, terms) for row in islice(_Visible(now, audience).sentences(terms, before), limit)]


def search_all(now: Moment, audience: Audience, query: str, before: int | None = None, limit: int = 50) -> Hits:
    """Pages come only with the first hits, and suggestions only if nothing is found."""
    hits = search(now, audience, query, before, limit)
    if before is not None:
        return Hits(hits=hits, pages=[], suggestions=[])
    visible, terms = _Visible(now, audience), terms_in(query)[:MOST_TERMS]
    pages = [visible.page_hit(rows, terms) for rows in islice(visible.pages(terms), MOST_PAGES)]
    return Hits(hits=hits, pages=pages, suggestions=[] if hits or pages else _suggestions(visible, query))


class _Visible:
    """The index, as far as one audience may see it. Nothing is counted or ranked before it has come through here."""

    def __init__(self, now: Moment, audience: Audience) -> None:
        self._now, self._audience, self._pages = now, audience, Directory(Reader(now, HOST, audience))

    def sentences(self, terms: list[Term], before: int | None = None) -> Iterator[SearchRow]:
        """Newest first."""
        now = self._now
        withdrawn = () if self._audience == "gm" else now.campaign.pages.withdrawn
        rows = SEARCH.having(now, terms, self._audience, 0, now.seq if before is None else before - 1, desc=True)
        return (row for row in rows if row.action not in now.campaign.history.struck and row.action not in withdrawn)

    def pages(self, terms: list[Term]) -> Iterator[list[PageRow]]:
        """For each page that has every term, the rows that have one. Those whose names match come first."""
        rows: dict[str, list[PageRow]] = {}
        named: dict[str, int] = {}  # How many of the terms its names have.
        for count, term in enumerate(terms):
            found: dict[str, list[PageRow]] = {}
            for row in SEARCH.read(self._now, partial(search_index.page_rows, self._now.log, term)):
                if (not count or row.page in rows) and (copy := self._pages.copy(row.page)) and _holds(copy, row):
                    found.setdefault(row.page, []).append(row)
            rows = {page: rows.get(page, []) + its for page, its in found.items()}
            named = {page: named.get(page, 0) + any(map(_is_name, its)) for page, its in found.items()}
            if not rows:
                break

        def rank(page: str) -> tuple[int, int, int]:
            _, copy = self._pages.require(page)
            return -named[page], named[page] and len(copy.title.text), -copy.actions[-1]

        return (rows[page] for page in sorted(rows, key=rank))

    def page_hit(self, rows: list[PageRow], terms: list[Term]) -> PageHit:
        page, copy = self._pages.require(rows[0].page)
        hit = PageHit(id=page.id, title=read_title(copy.title, self._now.campaign.wording), kind=copy.kind, text="")
        for source in (copy.text, copy.secret):
            if source and (row := row_of(page.id, source)) in rows:
                hit["text"] = " ".join(snippet(self.text(row), terms).text.split())
                if source is copy.secret:
                    hit["secret"] = True
                break
        if not page.shown:
            hit["hidden"] = True
        return hit

    def text(self, row: PageRow) -> str:
        return SEARCH.read(self._now, partial(search_index.page_text, self._now.log, row))

    def has(self, terms: list[Term]) -> bool:
        return any(self.sentences(terms)) or any(self.pages(terms))


def _is_name(row: PageRow) -> bool:
    return row.field.partition(".")[0] in ("title", "name", "aliases")


def _holds(copy: Copy, row: PageRow) -> bool:
    parts = (copy.title, copy.text, copy.secret, *copy.aliases, *copy.former)
    return any(part and row_of(row.page, part) == row for part in parts)


def _hit(now: Moment, row: SearchRow, terms: list[Term]) -> Hit:
    text, parts = snippet(row.text, terms, row.parts)
    hit: Hit = {"action": row.action, "text": text}
    if parts:
        hit["parts"] = parts
    if number := now.campaign.story.session_during(row.action):
        hit["session"] = number
    if row.scene:
        hit["scene"] = row.scene
    if row.audience != "table":
        hit["secret"] = True
    return hit


def _suggestions(visible: _Visible, query: str) -> list[str]:
    """The query again, with near spellings for the words that nothing has. Each suggestion finds something."""
    pieces = spelling.pieces_of(query)
    if len(pieces) > 2 * MOST_TERMS:
        return []
    unknown = [piece for piece in pieces if spelling.may_be_misspelt(piece) and not visible.has(terms_in(piece))]
    if not 0 < len(unknown) <= _MOST_MISSPELT:
        return []
    choices = (_near(visible, piece) if piece in unknown else [piece] for piece in pieces)
    queries = map("".join, product(*choices))
    return list(islice((each for each in queries if visible.has(terms_in(each))), MOST_SUGGESTIONS))


def _near(visible: _Visible, typed: str) -> list[str]:
    (word,) = words_of(typed)
    texts: list[str] = []
    for term in spelling.terms_near(word):
        texts += map(visible.text, islice(chain.from_iterable(visible.pages([term])), _SAMPLED))
        texts += (row.text for row in islice(visible.sentences([term]), _SAMPLED))
    return spelling.nearest(word, texts, MOST_SUGGESTIONS)
