"""The ranked terms of a few campaigns, kept in memory and in step with the index."""

import threading
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from operator import attrgetter, is_
from typing import Any

import numpy as np

from domain.campaign import Campaign
from domain.vocabulary import Audience
from projections.search.corpus import Corpus, Flags, Integers, Passages
from projections.search.indexed import Indexed, Packed
from projections.visibility import Visibility
from server.feeds.ranking import ranked_rows
from server.feeds.search import holds, rows_for
from server.queries.reader import Reader
from server.queries.search_in_the_past import corrected_since
from server.queries.talk import transcripts_of
from server.store import indexes
from server.store.database import Database
from server.store.search_index import PageRow

CAMPAIGNS = 4
_AT_ONCE = 20_000  # Events.
_MOST_RETOLD = 200  # Of the entries that repeat corrected words, such as a character's name.


class _Gate:
    """Which texts one audience has, apart from undos. Ordinary play changes none of what that depends on."""

    def __init__(self, seen: Visibility) -> None:
        self._seen, self._open = seen, np.zeros(0, bool)
        campaign = seen.campaign
        edits, table = campaign.table.recap, campaign.table
        self._transcripts = transcripts_of(seen)
        written = (*edits.titles.values(), *edits.forewords.values(), table.story_so_far)
        described = (profile.description for profile in table.profiles.values())
        self._edits = {words.action for words in (*written, *described) if words} | {
            action
            for about, action in (edits.summaries | edits.narrations).items()
            if about not in campaign.history.struck
        }
        secrets = table.secret_threads | {key: clock.name for key, clock in table.secret_clocks.items()}
        revealed = (secrets[key].action for key, by in campaign.story.revealed.items() if not seen.is_taken_back(by))
        self._left_out = np.array([*campaign.history.struck, *revealed], np.int64)  # A revealing repeats its secret.

    def serves(self, campaign: Campaign[Any]) -> bool:
        return all(map(is_, _read_by_a_gate(campaign), _read_by_a_gate(self._seen.campaign)))

    def open_in(self, corpus: Corpus) -> Flags:
        known = len(self._open)
        new = corpus.in_play[known:].copy()
        for index in np.flatnonzero(~new).tolist():
            new[index] = self._has(corpus.texts[known + index])
        self._open = np.append(self._open, new & ~np.isin(corpus.actions[known:], self._left_out))
        return self._open

    def _has(self, text: Indexed) -> bool:
        seen = self._seen
        if text.sort == "transcript":
            return text.action in self._transcripts
        if text.sort == "page":
            own = (page := seen.campaign.pages.get(text.page)) and seen.copy(page)
            return bool(own and holds(seen, own, PageRow(text.action, text.field, text.page)))
        is_current = text.sort != "edit" or text.action in self._edits
        return is_current and seen.is_among(text.audiences.split(",")) and not seen.is_taken_back(text.action)


_read_by_a_gate = attrgetter("pages", "wording.amended", "history", "table", "story.sessions", "story.revealed")


class _Memory:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._corpus, self._seq = Corpus(), 0
        self._amended: object = None
        self._gates: dict[Audience, _Gate] = {}
        self._last: tuple[object, Passages] | None = None

    def passages(self, reader: Reader) -> Passages:
        self._catch_up(reader)
        key, gate = (reader.audience, reader.now.seq, self._seq), self._gates.get(reader.audience)
        if reader.in_the_past or not (self._last and self._last[0] == key):
            if not (gate and gate.serves(reader.now.campaign)):
                gate = self._gates[reader.audience] = _Gate(Visibility(reader.now.campaign, reader.audience))
            corpus, readable = self._corpus, gate.open_in(self._corpus)
            if reader.in_the_past and (stale := _reworded(reader, corpus.actions[readable])):
                corpus = corpus.plus(list(_terms_then(reader, stale)), stale)
                readable = copy(gate).open_in(corpus)  # The gate itself must stay in step with today's corpus.
            passages = Passages(corpus, readable & (corpus.actions <= reader.now.seq))
            self._last = None if reader.in_the_past else key, passages
        return self._last[1]

    def _catch_up(self, reader: Reader) -> None:
        present, read = reader.present, reader.index.read
        if present.seq <= self._seq:
            return
        amended, changed = present.campaign.wording.amended, list[int]()
        if self._seq and amended is not self._amended:
            sources = [each for each, fields in amended.items() if any(one.by > self._seq for one in fields.values())]
            changed = list(reader.index.repeating(sources, 0, self._seq))
        spans = [(number - 1, number) for number in changed]
        spans += ((after, min(after + _AT_ONCE, present.seq)) for after in range(self._seq, present.seq, _AT_ONCE))
        rows = [row for span in spans for row in read(indexes.terms, *span)]
        self._corpus = self._corpus.plus(rows, changed) if rows or changed else self._corpus
        self._seq, self._amended = present.seq, amended


def _reworded(reader: Reader, readable: Integers) -> list[int]:
    """The actions that have been corrected since the reader's moment, and the latest that repeat their words."""
    corrected = corrected_since(reader, reader.now.seq)
    stale = np.intersect1d(readable, list(reader.index.repeating(corrected, 0, reader.now.seq)))
    return [int(number) for number in np.union1d(np.intersect1d(stale, corrected), stale[-_MOST_RETOLD:])]


def _terms_then(reader: Reader, numbers: list[int]) -> Iterator[Packed]:
    """With their sentences told again. What they wrote on a page is as the index has it."""
    now = reader.now
    for step in now.seen_each(numbers):
        number, sentences = step.action.number, list(rows_for(now, step, now.campaign))
        indexed = reader.index.read(indexes.terms, number - 1, number)
        yield from (each for each in indexed if each.text.sort in ("page", "transcript"))
        for write in ranked_rows(step.action, sentences, [], [], again=False):
            yield from (Packed(Indexed(number, *text), terms) for _, _, *text, terms in write.rows)


def passages_for(reader: Reader) -> Passages:
    memory = _memory_of(reader.now.log.database, reader.now.log.stream)
    with memory.lock:
        return memory.passages(reader)


@lru_cache(maxsize=CAMPAIGNS)
def _memory_of(database: Database, stream: str) -> _Memory:
    return _Memory()
