"""One campaign's part of the full-text index. A row has an action's sentence, a part of a page, or some talk.

A text with very many different words has further rows for the rest of its tokens, so that no one write is long.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, starmap
from typing import Literal, NamedTuple

import orjson

from domain.action import Action
from projections.prose.marks import Part, Sentence
from projections.search.tokens import Term
from projections.transcripts.line import Spot
from projections.transcripts.stretches import Talk
from server.store import schema
from server.store.database import Row
from server.store.log import Log
from server.store.positions import IndexWrite

_Section = Literal["s", "l", "p", "t"]  # Sentences, long sentences, pages and transcripts.

PIECE = 3_000  # Tokens in one row.
_LIKE = "' ' || tokens || ' ' LIKE ?"  # No token has a character that means anything in a pattern.
_FOR = "(audience = 'table' OR audience LIKE ?)"
_PAGE = 100
_NEAR = 500  # Events.
_COMMON = 10  # Sentences, within that many events.
_MOST_FORMS = 24  # A search for near spellings has hundreds, which only the full-text index can try quickly.

Wanted = Sequence[Sequence[Term]]  # All the terms of any one of these.


class SearchRow(NamedTuple):
    action: int
    audiences: tuple[str, ...]  # Those who are told this of it. With none, it is what the table is told.
    scene: str | None
    text: str
    parts: list[Part]
    told: int  # The length of its sentence, which words that are read elsewhere may follow.
    about: int = 0  # The earlier scene or roll that it was written for.

    @property
    def sentence(self) -> Sentence:
        return Sentence(self.text[: self.told], [part for part in self.parts if part["end"] <= self.told])


class PageRow(NamedTuple):
    """Words that one action wrote on a page. Who may read them is for the page's state to say."""

    action: int
    field: str
    page: str


def writes(
    log: Log,
    action: Action,
    sentences: Iterable[SearchRow],
    pages: Iterable[tuple[PageRow, str]],
    talk: Iterable[Talk],
    tokens_in: Callable[[str], list[str]],
    again: bool,
) -> Iterator[IndexWrite]:
    """An action's rows. Only the first piece of a text has more than its tokens, and what says whose it is."""

    def pieces(section: _Section, tokens: list[str]) -> list[str]:
        """Joined at once, since a long text's tokens take ten times as much memory apart."""
        tag = _tag(log, section)
        return [tag + f" {tag}".join(tokens[start : start + PIECE]) for start in range(0, len(tokens), PIECE)] or [""]

    def texts() -> Iterator[tuple[list[str], tuple[object, ...], tuple[object, ...]]]:
        for _, audiences, scene, text, parts, told, about in sentences:
            tokens = [] if action.quiet else tokens_in(text)
            whose = f",{','.join(audiences)}," if audiences else "table", str(about or ""), None
            yield pieces("s" if len(tokens) <= PIECE else "l", tokens), whose, (scene, text, told, orjson.dumps(parts))
        for part, text in pages:
            yield pieces("p", tokens_in(text)), ("", part.field, part.page), (None, text, None, None)
        for number, stretch in enumerate(talk):
            spots, text = [tuple(spot) for spot, _ in stretch], "\n".join(line for _, line in stretch)
            yield pieces("t", tokens_in(text)[:PIECE]), ("", str(number), None), (None, text, None, orjson.dumps(spots))

    count = 0
    for joined, whose, body in texts():
        for place, piece in enumerate(joined):
            key = action.number, count
            row = *key, *whose, *((None, "", None, None) if place else body), piece
            yield IndexWrite(schema.SEARCH, [row], key if again else ())
            count += 1
    left_over = "SELECT piece FROM search_rows WHERE stream = ? AND action = ? AND piece >= ?"
    for stale in log.database.read(left_over, log.stream, action.number, count) if again else ():
        yield IndexWrite(schema.SEARCH, [], replacing=(action.number, stale["piece"]))


def sentences(
    log: Log, wanted: Wanted, audience: str, after: int, upto: int, desc: bool
) -> tuple[list[SearchRow], bool]:
    """The first few in a range, and whether there may be more. An audience's own row comes before the table's."""
    rows, more = _short_sentences(log, wanted, audience, after, upto, desc)
    if more:
        after, upto = (rows[-1].action - 1, upto) if desc else (after, rows[-1].action)
    rows += islice(_long_sentences(log, wanted, audience, after, upto, desc), _PAGE + 1)
    rows.sort(key=lambda row: (-row.action if desc else row.action, not row.audiences))
    return rows[:_PAGE], more or len(rows) >= _PAGE


def told(log: Log, actions: Sequence[int], audience: str) -> dict[int, SearchRow]:
    """Each action's row for this audience, or else the one for the whole table, if it has either."""
    condition = f"""stream = ? AND action IN ({", ".join("?" * len(actions))}) AND {_FOR} AND parts IS NOT NULL
        ORDER BY audience <> 'table'"""
    return {row.action: row for row in _where(log, condition, log.stream, *actions, f"%,{audience},%")}


def page_rows(log: Log, term: Term) -> list[PageRow]:
    """Of every version of every page, hidden or not."""
    query = f"SELECT DISTINCT action, field, page FROM search_rows WHERE {_matching(log)}"
    rows = log.database.read(query, _query(log, "p", [term]), log.stream)
    return [PageRow(row["action"], row["field"], row["page"]) for row in rows]


def page_text(log: Log, row: PageRow) -> str:
    query = "SELECT text FROM search_rows WHERE stream = ? AND action = ? AND audience = '' AND field = ?"
    return "".join(each["text"] for each in log.database.read(query, log.stream, row.action, row.field))


def talk(log: Log, action: int, numbers: Sequence[int]) -> dict[int, Talk]:
    """A few stretches of the transcript that an action attached. They follow its one sentence."""
    condition = f"stream = ? AND action = ? AND piece IN ({', '.join('?' * len(numbers))})"
    return {number: each for _, number, each in _talk(log, condition, log.stream, action, *(n + 1 for n in numbers))}


def talk_with(log: Log, terms: Sequence[Term], actions: Sequence[int]) -> list[tuple[int, int, Talk]]:
    """The last few stretches that have all the terms, each with its action and its number."""
    among = ", ".join(f"{action:d}" for action in actions)
    condition = f"{_matching(log)} AND action + 0 IN ({among}) ORDER BY action + 0 DESC, piece DESC LIMIT {_PAGE}"
    return _talk(log, condition, _query(log, "t", terms), log.stream)


def _talk(log: Log, condition: str, *parameters: object) -> list[tuple[int, int, Talk]]:
    def lines(row: Row) -> Talk:
        return list(zip(starmap(Spot, orjson.loads(row["parts"])), row["text"].split("\n"), strict=True))

    rows = log.database.read(f"SELECT action, field, text, parts FROM search_rows WHERE {condition}", *parameters)
    return [(row["action"], int(row["field"]), lines(row)) for row in rows]


def _short_sentences(
    log: Log, wanted: Wanted, audience: str, after: int, upto: int, desc: bool
) -> tuple[list[SearchRow], bool]:
    """A common word is found sooner by reading the nearest rows.

    The full-text index has no order, so it must find every row that has a word before it can give the first.
    """

    def select(condition: str, parameters: Iterable[str], action: str, span: tuple[int, int]) -> list[SearchRow]:
        rest = f"""{action} > ? AND {action} <= ? AND {_FOR} AND {condition}
            ORDER BY {action} {"DESC" if desc else "ASC"}, audience = 'table' LIMIT {_PAGE}"""
        return _where(log, rest, *span, f"%,{audience},%", *parameters)

    forms = [[term.written("% {}%", "% {} %") for term in _tagged_terms(log, "s", terms)] for terms in wanted]
    patterns = [pattern for terms in forms for term in terms for pattern in term]
    if upto - after > _NEAR and len(patterns) <= _MOST_FORMS:
        having = " OR ".join(" AND ".join(f"({' OR '.join([_LIKE] * len(each))})" for each in terms) for terms in forms)
        near = (upto - _NEAR, upto) if desc else (after, after + _NEAR)
        if len(rows := select(f"stream = ? AND ({having})", [log.stream, *patterns], "action", near)) >= _COMMON:
            return rows, True
    query = log.database.text_or.join(f"({_query(log, 's', terms)})" for terms in wanted)
    rows = select(_matching(log), (query, log.stream), "action + 0", (after, upto))
    return rows, len(rows) == _PAGE


def _long_sentences(log: Log, wanted: Wanted, audience: str, after: int, upto: int, desc: bool) -> Iterator[SearchRow]:
    """Each term may be in another piece. Only the first piece has the text."""
    pieces = f"SELECT action, audience FROM search_rows WHERE {_matching(log)}"
    values = [value for terms in wanted for term in terms for value in (_query(log, "l", [term]), log.stream)]
    each = (f"SELECT * FROM ({' INTERSECT '.join([pieces] * len(terms))}) AS one" for terms in wanted)
    rows = log.database.read(" UNION ".join(each), *values)
    found = sorted(((row["action"], row["audience"]) for row in rows), reverse=desc)
    for key in found:
        if after < key[0] <= upto and (key[1] == "table" or f",{audience}," in key[1]):
            yield from _where(log, "stream = ? AND action = ? AND audience = ? AND parts IS NOT NULL", log.stream, *key)


def _where(log: Log, condition: str, *parameters: object) -> list[SearchRow]:
    query = f"SELECT action, audience, field, scene, text, parts, told FROM search_rows WHERE {condition}"
    return [
        SearchRow(
            r["action"],
            tuple(r["audience"].split(",")[1:-1]),
            r["scene"],
            r["text"],
            orjson.loads(r["parts"]),
            r["told"],
            int(r["field"] or 0),
        )
        for r in log.database.read(query, *parameters)
    ]


def _matching(log: Log) -> str:
    """The no-op on `stream`, like `action + 0`, keeps the planner on the full-text index."""
    return f"{log.database.text_match} AND stream || '' = ?"


def _query(log: Log, section: _Section, terms: Sequence[Term]) -> str:
    return log.database.text_query(_tagged_terms(log, section, terms))


def _tagged_terms(log: Log, section: _Section, terms: Sequence[Term]) -> list[Term]:
    tag = _tag(log, section)
    return [Term(term.start and tag + term.start, tuple(tag + token for token in term.whole)) for term in terms]


def _tag(log: Log, section: _Section) -> str:
    """Each token starts with this, so that the words of other campaigns and of the other sections are never read."""
    return log.stream[:6] + section
