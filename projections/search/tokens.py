"""Words as the index has them, in any script. The databases only ever match tokens that were made here."""

from collections.abc import Iterator
from typing import NamedTuple

from projections.search.forms import form_to_seek, forms_to_index
from projections.search.letters import ByWord, runs_in

LONGEST = 60


class Term(NamedTuple):
    """One word of a query. A text has it if one of its tokens begins with `start`, or is among `whole`."""

    start: str | None
    whole: tuple[str, ...] = ()

    def matches(self, token: str) -> bool:
        return token in self.whole or (self.start is not None and token.startswith(self.start))

    def written(self, start: str, whole: str) -> list[str]:
        """Its alternatives in a database's query language, given a format for each sort."""
        return [*([start.format(self.start)] if self.start else []), *map(whole.format, self.whole)]


def tokens_of(text: str) -> list[str]:
    return list(dict.fromkeys(_tokens_in(text)))


@ByWord
def _tokens_in(text: str) -> Iterator[str]:
    for kind, run in dict.fromkeys(runs_in(text)):
        yield from _pairs(run) if kind == "unspaced" else _forms_of(run[: 4 * LONGEST])


def _forms_of(run: str) -> Iterator[str]:
    """O'Rourke's is found by o'rourke, orourke and rourke."""
    words = (_bare(run), *(part[:LONGEST] for part in run.split("'") if part != run))
    return filter(None, (form for word in words for form in (word, *forms_to_index(word))))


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


def words_of(text: str) -> list[str]:
    """The words of spaced scripts, folded, and in no other form."""
    return [word for kind, run in dict.fromkeys(runs_in(text)) if kind == "word" and (word := _bare(run))]


def _bare(word: str) -> str:
    return word.removesuffix("'s").replace("'", "")[:LONGEST]


def _pairs(run: str) -> list[str]:
    """Overlapping pairs, and the last character alone, so that any part of the run can be found."""
    return [run[index : index + 2] for index in range(len(run))]
