"""Words as the index has them, in any script. The databases only ever match tokens that were made here."""

from typing import NamedTuple

from projections.search.forms import form_to_seek, forms_to_index
from projections.search.letters import folded, runs_in

LONGEST = 60
SNIPPET = 240


class Term(NamedTuple):
    """One word of a query. A text has it if one of its tokens begins with `start`, or is among `whole`."""

    start: str | None
    whole: tuple[str, ...] = ()


def tokens_of(text: str) -> list[str]:
    tokens: list[str] = []
    for kind, run in dict.fromkeys(runs_in(text)):
        if kind == "unspaced":
            tokens += _pairs(run)
            continue
        # O'Rourke's is found by o'rourke, orourke and rourke.
        for word in (_bare(run), *(part[:LONGEST] for part in run.split("'") if part != run)):
            tokens += (word, *forms_to_index(word))
    return list(dict.fromkeys(filter(None, tokens)))


def terms_in(query: str) -> list[Term]:
    """Any query is valid: one with no words has no terms."""
    terms: list[Term] = []
    for kind, run in runs_in(query):
        if kind == "unspaced":
            terms += [Term(None, (pair,)) for pair in _pairs(run)[:-1]] or [Term(run)]
        elif word := _bare(run):
            form = form_to_seek(word)
            terms.append(Term(word, () if form == word else (form,)))
    return list(dict.fromkeys(terms))


def terms_of(query: str) -> list[str]:
    """Each must begin one of a text's tokens."""
    return [term.start or term.whole[0] for term in terms_in(query)]


def snippet(text: str, terms: list[str]) -> str:
    """A short stretch of the text round its first match."""
    if len(text) <= SNIPPET:
        return text
    step = SNIPPET // 4
    windows = ((start, folded(text[start : start + 2 * step]).replace("'", "")) for start in range(0, len(text), step))
    found = next((start for start, window in windows if terms[0] in window), 0)
    start = max(0, min(found - step, len(text) - SNIPPET))
    end = start + SNIPPET
    if start and (space := text.find(" ", start, start + 20)) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", end - 20, end)) >= 0:
        end = space
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"


def words_of(text: str) -> list[str]:
    """The words of spaced scripts, folded, and in no other form."""
    return [word for kind, run in dict.fromkeys(runs_in(text)) if kind == "word" and (word := _bare(run))]


def _bare(word: str) -> str:
    return word.removesuffix("'s").replace("'", "")[:LONGEST]


def _pairs(run: str) -> list[str]:
    """Overlapping pairs, and the last character alone, so that any part of the run can be found."""
    return [run[index : index + 2] for index in range(len(run))]
