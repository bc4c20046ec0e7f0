"""Drafts of what happened in a scene, made with no model, and what a model may be given to make its own."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple

from projections.prose import ended, joined
from projections.recap.beat import Beat, Weight
from projections.recap.condensing.lines import Line, Place, passages_of
from projections.recap.condensing.outline import BY_THE_GM, MOST_READ, Outline, PlacedScene
from projections.recap.condensing.salience import Candidate, best_first
from projections.recap.condensing.selection import Measure, Selection, words_in
from projections.recap.condensing.sentences import sentences_in
from projections.recap.condensing.vocabulary import EMPTY, SPEAKERS
from projections.recap.document import Passage
from projections.recap.episode import Stretch
from projections.recap.phrases import bare
from projections.search.letters import runs_in
from projections.search.tokens import words_of

WORDS = 60  # A draft is read at a glance, and five of them fit in a brief.
_WORTH_SAYING = 0.15  # Of the best that was said aloud. Below it lies table talk, and a draft is better short.

_PLACE = Place((), "scene")
_MEASURE = Measure(words_in, passage=0)


class Speech(NamedTuple):
    """A line of a transcript, as a draft needs it."""

    speaker: str | None
    text: str
    by_gm: bool
    seconds: float = 0  # Into the session.

    @property
    def attributed(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


def from_the_log(stretch: Stretch) -> list[Line]:
    """The lines of a draft, chosen as a brief's are."""
    outline, chosen = Outline([PlacedScene(0, stretch, _PLACE, None)]), Selection(_MEASURE, WORDS)
    chosen.take(chain(outline.certain(), outline.news(Weight.NEWS)), share=0.7)
    chosen.take(outline.situations(1), share=0.5)
    chosen.take(outline.lesser_news(), share=0.5)
    chosen.take(chain(outline.quotes(said=list(chosen.taken)), outline.lesser_news()))
    return list(chosen.taken)


def from_speech(speeches: Sequence[Speech]) -> list[Line]:
    """The lines of a draft from what was said aloud. The first of each one's `order` is the index of its speech."""
    lines, candidates = [], []
    stride = 1 + sum(len(speech.text) for speech in speeches) // MOST_READ
    for at, (speaker, text, by_gm, _) in islice(enumerate(speeches), 0, None, stride):
        narrates = by_gm or _in_the_third_person(speaker or "", text)
        passage: Passage = {"text": "", "lead": bare(speaker)} if speaker and not narrates else {"text": ""}
        for index, sentence in enumerate(sentences_in(bare(text))):
            lines.append(Line(_PLACE, (at, 0), passage, sentence, index))
            candidates.append(Candidate(lines[-1].text, 0, BY_THE_GM if by_gm else 1))
    chosen = Selection(_MEASURE, WORDS)
    chosen.take(lines[index] for index in best_first(candidates, least=_WORTH_SAYING))
    return list(chosen.taken)


def as_paragraph(lines: Iterable[Line]) -> str:
    """It becomes its author's own words, so it has no isolates."""
    return bare(" ".join(map(_run_on, passages_of(lines))))


def as_line(beat: Beat) -> str:
    """A whole passage in plain text, for a model to read."""
    passage = beat.in_full()
    lead = f"{passage['lead']}:" if "lead" in passage else None
    return bare(joined(lead, passage["text"], passage.get("quote"), passage.get("coda")))


def _in_the_third_person(speaker: str, text: str) -> bool:
    """“Mara cuts the rope” is narration, though Mara's player says it."""
    words = {word.partition("'")[0] for _, word in runs_in(text)}
    return not words.isdisjoint(set(words_of(speaker)) - EMPTY) and words.isdisjoint(SPEAKERS)


def _run_on(passage: Passage) -> str:
    """In a paragraph, only quotation marks can show where someone's words end."""
    text, quote = passage["text"], passage.get("quote", "").replace("\n", " ")
    if "lead" in passage:
        text = f"{passage['lead']}: {_in_marks(text)}"
    return joined(ended(text), quote and _in_marks(quote))


def _in_marks(words: str) -> str:
    return words if words.startswith(("“", '"', "«", "「", "„")) else f"“{words}”"
