"""Search, over the index that the search feed keeps."""

from collections.abc import Iterator
from itertools import chain, islice, product
from typing import NotRequired

from typing_extensions import TypedDict

from domain.pages.state import AnyKind, read_title
from projections.pages.shapes import LineHit
from projections.prose.marks import Part
from projections.search import spelling
from projections.search.snippets import snippet
from projections.search.tokens import Term, terms_in, words_of
from server.campaigns.moment import Moment
from server.feeds.ranking import is_a_name
from server.feeds.search import holds, row_of
from server.queries.pages.filing import filed_with
from server.queries.reader import Reader
from server.queries.search_in_the_past import as_worded_then
from server.queries.talk import Recordings
from server.store import search_index
from server.store.search_index import PageRow, SearchRow

MOST_TERMS = 32
USUAL_HITS = 50
USUAL_PAGES = 20  # Whoever asks for more hits than usual gets as many pages.
MOST_LINES = 20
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
    kind: AnyKind
    text: str  # A snippet, or nothing if only its names match.
    hidden: NotRequired[bool]  # The table cannot see the page.
    secret: NotRequired[bool]  # The snippet is from its secret part.


class Hits(TypedDict):
    hits: list[Hit]
    pages: list[PageHit]
    suggestions: list[str]
    lines: NotRequired[list[LineHit]]  # Of transcripts, for GMs.


def search_all(reader: Reader, query: str, before: int | None = None, limit: int = USUAL_HITS) -> Hits:
    """The latest standing actions whose sentences have every word of the query.

    Pages and transcripts' lines come only with the first hits, and suggestions only if nothing is found.
    """
    visible, terms = _Visible(reader), terms_in(query)[:MOST_TERMS]
    hits = [_hit(reader.now, row, terms) for row in islice(visible.sentences(terms, before), limit)]
    if before is not None:
        return Hits(hits=hits, pages=[], suggestions=[])
    found = islice(visible.pages(terms), limit if limit > USUAL_HITS else USUAL_PAGES)
    pages = [visible.page_hit(rows, terms) for rows in found]
    if lines := list(islice(Recordings(reader).lines_with(terms), MOST_LINES)):
        return Hits(hits=hits, pages=pages, suggestions=[], lines=lines)
    return Hits(hits=hits, pages=pages, suggestions=[] if hits or pages else _suggestions(visible, query))


class _Visible:
    """The index, as far as one reader may see it. Nothing is counted or ranked before it has come through here."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._seen, self._pages = reader, reader.seen, reader.pages

    def sentences(self, terms: list[Term], before: int | None = None) -> Iterator[SearchRow]:
        """Newest first."""
        reader, last = self._reader, self._reader.last_before(before)
        rows = reader.index.having([terms], reader.audience, 0, last, desc=True)
        rows = as_worded_then(reader, terms, rows, last) if reader.in_the_past and terms else rows
        struck = reader.now.campaign.history.struck
        return (row for row in rows if row.action not in struck and not self._seen.has_lost(row.action))

    def pages(self, terms: list[Term]) -> Iterator[list[PageRow]]:
        """For each page that has every term, the rows that have one. Those whose names match come first."""
        rows: dict[str, list[PageRow]] = {}
        named: dict[str, int] = {}  # How many of the terms its names have.
        for count, term in enumerate(terms):
            found: dict[str, list[PageRow]] = {}
            for row in self._reader.index.read(search_index.page_rows, term):
                if (
                    (not count or row.page in rows)
                    and (copy := self._pages.copy(row.page))
                    and holds(self._seen, copy, row)
                ):
                    found.setdefault(row.page, []).append(row)
            for page in filed_with(self._reader, term):
                if not count or page in rows:
                    found.setdefault(page, [PageRow(0, "filing", page)])
            rows = {page: rows.get(page, []) + its for page, its in found.items()}
            named = {page: named.get(page, 0) + any(is_a_name(row.field) for row in its) for page, its in found.items()}
            if not rows:
                break

        def rank(page: str) -> tuple[int, int, int]:
            _, copy = self._pages.require(page)
            return -named[page], named[page] and len(copy.title.text), -max(copy.actions, default=0)

        return (rows[page] for page in sorted(rows, key=rank))

    def page_hit(self, rows: list[PageRow], terms: list[Term]) -> PageHit:
        page, copy = self._pages.require(rows[0].page)
        hit = PageHit(id=page.id, title=read_title(copy.title, self._seen.read), kind=copy.kind, text="")
        texts = (
            row_of(page.id, each, callouts) for callouts in (False, True) for each in (copy.text, copy.secret) if each
        )
        if row := next((row for row in texts if row in rows), None):
            hit["text"] = " ".join(snippet(self.text(row), terms).text.split())
            if not copy.text or row != row_of(page.id, copy.text):
                hit["secret"] = True
        if not page.shown:
            hit["hidden"] = True
        return hit

    def text(self, row: PageRow) -> str:
        return self._reader.index.read(search_index.page_text, row)

    def has(self, terms: list[Term]) -> bool:
        return any(self.sentences(terms)) or any(self.pages(terms))


def _hit(now: Moment, row: SearchRow, terms: list[Term]) -> Hit:
    text, parts = snippet(row.text, terms, row.parts)
    hit: Hit = {"action": row.action, "text": text}
    if parts:
        hit["parts"] = parts
    if number := now.campaign.story.session_during(row.about or row.action):
        hit["session"] = number
    if row.scene:
        hit["scene"] = row.scene
    if row.audiences:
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
