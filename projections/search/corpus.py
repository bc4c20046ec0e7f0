"""A campaign's words as arrays of numbers, in which a question is ranked by BM25.

It holds what anyone was ever sent. `Corpus.passages` keeps what one reader has, and only that is ever counted.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from projections.search.indexed import Indexed, Packed

Integers = NDArray[np.int32]
Uses = NDArray[np.uint64]
Flags = NDArray[np.bool_]
Scores = NDArray[np.float32]

TERMS_TOGETHER = 45  # About a hundred words of play.
_MOST_NEWER = 50_000
_SATURATION, _BY_LENGTH = 1.2, 0.5  # BM25's k1 and b.
_FROM_NEIGHBOURS = 0.5  # An answer often follows, by a few lines, the words that a question has.


class Phrasing(NamedTuple):
    """One way to say a part of a question."""

    terms: Sequence[int]
    weight: float = 1
    page: str = ""  # A passage of this page counts as saying it.


class Piece(NamedTuple):
    text: Indexed
    number: int


class Corpus(NamedTuple):
    """It is immutable. Texts are only added, and one that was written again is no longer `current`."""

    # Each use of a term is one number: the term, and then its piece. The newer are kept apart, so that adding is quick.
    older: Uses = np.zeros(0, np.uint64)
    newer: Uses = np.zeros(0, np.uint64)
    sizes: Integers = np.zeros(0, np.int32)  # For each piece: how many terms it has,
    owners: Integers = np.zeros(0, np.int32)  # and its text.
    texts: Sequence[Indexed] = ()
    actions: Integers = np.zeros(0, np.int32)  # The rest are for each text.
    in_play: Flags = np.zeros(0, bool)
    begins: Flags = np.zeros(0, bool)
    current: Flags = np.zeros(0, bool)
    of_pages: dict[str, list[int]] = {}  # noqa: RUF012

    def plus(self, rows: Sequence[Packed], replacing: Sequence[int]) -> "Corpus":
        """With more texts, in place of any that these actions had."""
        texts, count = [row.text for row in rows], len(self.texts)
        terms = np.frombuffer(b"".join([row.terms for row in rows]), "<u4")
        ends, lengths = np.flatnonzero(terms == 0), np.cumsum([len(row.terms) // 4 for row in rows])
        sizes = np.diff(ends, prepend=-1).astype(np.int32) - 1
        pieces = np.arange(len(self.sizes), len(self.sizes) + len(ends), dtype=np.uint64)
        older, newer = (
            self.older,
            np.append(self.newer, terms[terms != 0].astype(np.uint64) << 32 | pieces.repeat(sizes)),
        )
        if len(newer) > _MOST_NEWER:
            older, newer = np.append(older, newer), newer[:0].copy()
            older.sort()
        newer.sort()
        of_pages: dict[str, list[int]] = {}
        for index, text in enumerate(texts, count):
            if text.page:
                of_pages.setdefault(text.page, list(self.of_pages.get(text.page, ()))).append(index)
        return Corpus(
            older,
            newer,
            np.append(self.sizes, sizes),
            np.append(self.owners, np.searchsorted(lengths, ends, side="right").astype(np.int32) + count),
            [*self.texts, *texts],
            np.append(self.actions, np.array([text.action for text in texts], np.int32)),
            np.append(self.in_play, np.array([text.sort in ("play", "scene") for text in texts], bool)),
            np.append(self.begins, np.array([text.sort != "play" for text in texts], bool)),
            np.append(self.current & ~np.isin(self.actions, replacing), np.ones(len(texts), bool)),
            self.of_pages | of_pages,
        )

    def pieces_with(self, term: int) -> Integers:
        """Once for each time that they have it."""
        bounds = np.array([term << 32, term << 32 | 0xFFFF_FFFF], np.uint64)
        uses = (each[slice(*each.searchsorted(bounds))] for each in (self.older, self.newer))
        return np.concatenate(list(uses)).astype(np.uint32).view(np.int32)


class Passages:
    """The pieces of the texts that one reader has, with short entries of play taken together."""

    def __init__(self, corpus: Corpus, readable: Flags) -> None:
        self.corpus = corpus
        texts = np.flatnonzero(readable & corpus.current)
        in_play = corpus.in_play[texts]
        texts = np.concatenate(
            [some[corpus.actions[some].argsort(kind="stable")] for some in (texts[in_play], texts[~in_play])]
        )
        playing, counts = int(in_play.sum()), np.bincount(corpus.owners, minlength=len(readable))
        firsts, counts = (counts.cumsum() - counts)[texts], counts[texts]
        places = counts.cumsum() - counts  # Of each text's first piece, among the reader's.
        pieces = np.arange(counts.sum()) + (firsts - places).repeat(counts)
        sizes, opens = corpus.sizes[pieces], np.zeros(len(pieces), bool)
        opens[places[corpus.begins[texts]]] = True  # It begins a run: a scene, a page or a transcript.
        played = slice(int(counts[:playing].sum()))
        before = sizes[played].cumsum() - sizes[played]
        stretch = (before - np.maximum.accumulate(before * opens[played])) // TERMS_TOGETHER
        starts = np.ones(len(pieces), bool)
        starts[played] = opens[played] | (np.diff(stretch, prepend=-1) != 0)
        self._pieces, self._starts = pieces, np.append(np.flatnonzero(starts), len(pieces))
        self._follows = ~opens[starts][1:]  # Whether each passage but the first is in one run with the one before.
        self._count = len(self._starts) - 1
        self._of_piece = np.full(len(corpus.sizes), -1, np.int32)
        self._of_piece[pieces] = starts.cumsum() - 1
        lengths = np.bincount(self._of_piece[pieces], sizes, self._count)
        self._damping = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * lengths * self._count / max(1, sizes.sum()))

    def best(self, question: Iterable[Sequence[Phrasing]], most: int) -> list[int]:
        """Each part of a question counts by its best phrasing. Of two passages that are as good, the later is first."""
        total = np.zeros(self._count, np.float32)
        for phrasings in question:
            scores = reduce(np.maximum, map(self._scores, phrasings))
            near = _FROM_NEIGHBOURS * scores
            np.maximum(scores[1:], near[:-1] * self._follows, out=scores[1:])
            np.maximum(scores[:-1], near[1:] * self._follows, out=scores[:-1])
            total += scores
        found = np.flatnonzero(total)
        if len(found) > most:
            found = found[total[found] >= np.partition(total[found], -most)[-most]]
        return found[np.lexsort((found, total[found]))][::-1][:most].tolist()  # type: ignore[no-any-return]

    def texts_with(self, term: int) -> list[Indexed]:
        pieces = self.corpus.pieces_with(term)
        return [
            self.corpus.texts[each]
            for each in np.unique(self.corpus.owners[pieces[self._of_piece[pieces] >= 0]]).tolist()
        ]

    def neighbours(self, passage: int) -> tuple[int | None, int | None]:
        before = passage - 1 if passage and self._follows[passage - 1] else None
        return before, passage + 1 if passage + 1 < self._count and self._follows[passage] else None

    def pieces_of(self, passage: int) -> list[Piece]:
        pieces, corpus = self._pieces[self._starts[passage] : self._starts[passage + 1]], self.corpus
        owners = corpus.owners[pieces]
        places = pieces - np.searchsorted(corpus.owners, owners)
        return [
            Piece(corpus.texts[owner], place) for owner, place in zip(owners.tolist(), places.tolist(), strict=True)
        ]

    def _scores(self, phrasing: Phrasing) -> Scores:
        scores, owners = np.zeros(self._count, np.float32), self.corpus.owners
        texts = self.corpus.of_pages.get(phrasing.page, ())
        own = [np.arange(*owners.searchsorted(np.array([text, text + 1], np.int32))) for text in texts]
        for term in phrasing.terms:
            found = self._of_piece[np.concatenate([self.corpus.pieces_with(term), *own, *own])]
            passages, counts = np.unique(found[found >= 0], return_counts=True)
            rarity = np.log(1 + (self._count - len(passages) + 0.5) / (len(passages) + 0.5))
            scores[passages] += phrasing.weight * rarity * counts / (counts + self._damping[passages])
        return scores
