"""Words as `ask` ranks by them: each in one form, without those that any sentence has, and in pieces of a text."""

import re
import struct
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from zlib import crc32

from domain.wording import RETRACTED
from projections.prose.cutting import sentence_ends, whole_words
from projections.search.forms import forms_to_index, stem
from projections.search.letters import ByWord, kind_of, runs_in

PIECE = 600  # Characters: about a hundred words.
_EMPTY = frozenset(
    """a about after again all also am an and any are as at be been before being but by could did do does doing dont for
    from had has have having he her here him his how i id if ill im in into is it its ive just me my no not of off oh ok
    okay on or our out she should so some than that the their them then there these they theyre this those to too uh um
    up us very was we well were what when where which while who whom whose why with would yeah yes you your youre
    """.split()  # noqa: SIM905
)
# People ask "who gave it?" of a table that said "she gives it".
_IRREGULAR = """become became;begin began begun;break broke broken;bring brought;build built;buy bought;catch caught;
    choose chose chosen;come came;die dead death;dig dug;draw drew drawn;drink drank;eat ate eaten;fall fell fallen;
    fight fought;find found;flee fled;fly flew flown;get got;give gave given;go went gone;hang hung;hear heard;
    hide hid hidden;hold held;keep kept;know knew known;lead led;learn learnt;lend lent;lose lost;make made;meet met;
    pay paid;ride rode;run ran;say said;see saw seen;seek sought;sell sold;send sent;shoot shot;sleep slept;
    speak spoke spoken;steal stole stolen;strike struck;swear swore sworn;take took taken;teach taught;tell told;
    think thought;throw threw thrown;wake woke;wear wore worn;win won;write wrote written;child children;man men;
    woman women;wife wives;thief thieves;elf elves;dwarf dwarves;wolf wolves;knife knives"""
_BASES = {form: forms.split()[0] for forms in _IRREGULAR.split(";") for form in forms.split()}
_INFLECTED = {"russian": re.compile("[а-яіє]"), "greek": re.compile("[α-ω]")}
_WORD = re.compile(r"[^\s\-–—/.,;:!?()\[\]\"“”«»。、，！？]+")


def ranked_terms(text: str) -> list[int]:
    """In order, and as numbers that are never 0."""
    return list(_terms_in(text))


def packed(pieces: Iterable[str]) -> bytes:
    """The terms of each piece of a text, and then a 0."""
    each = ((*_terms_in(piece.replace(RETRACTED, "")), 0) for piece in pieces)
    return b"".join(struct.pack(f"<{len(terms)}I", *terms) for terms in each)


def pieces_of(text: str) -> list[str]:
    """They are alike in length, end with sentences where they can, and together are the text."""
    if len(text) <= 1.5 * PIECE:
        return [text]
    cuts, size = [0], len(text) / round(len(text) / PIECE)
    for end in (*sentence_ends(text), len(text)):
        while end - cuts[-1] > 1.5 * size:
            cuts.append(cuts[-1] + len(whole_words(text[cuts[-1] : end][: 2 * PIECE], int(size))) + 1)
        if end - cuts[-1] >= 0.9 * size and len(text) - end > size / 3:
            cuts.append(end)
    return [text[start:end] for start, end in pairwise((*cuts, len(text)))]


def matches_in(text: str, terms: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Where the words that have these terms start and end."""
    wanted = set(terms)
    for word in (word for word in _WORD.finditer(text) if not wanted.isdisjoint(_terms_in(word[0]))):
        start, end = word.span()
        if not any(kind_of(letter) == "unspaced" for letter in word[0]):
            yield start, end
            continue
        found = groupby(range(start, end), lambda at: not wanted.isdisjoint(_terms_in(text[at])))
        yield from ((run[0], run[-1] + 1) for run in (list(places) for matches, places in found if matches))


@ByWord
def _terms_in(text: str) -> Iterator[int]:
    return (crc32(form.encode()) or 1 for kind, run in runs_in(text) for form in _forms_of(run, kind == "unspaced"))


def _forms_of(run: str, is_unspaced: bool) -> list[str]:
    if is_unspaced:
        return [*run, *map("".join, pairwise(run))]
    if (word := run.removesuffix("'s").replace("'", "")) in _EMPTY or not word:
        return []
    if word.isascii():
        return [stem(_BASES.get(word, word))]
    language = next((name for name, letters in _INFLECTED.items() if letters.match(word)), None)
    return [stem(word, language)] if language else [word, *forms_to_index(word)]
