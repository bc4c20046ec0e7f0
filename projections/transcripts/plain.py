"""Text with no cues. A time, or a heading's speaker, holds until the next."""

import re
from collections.abc import Iterator
from itertools import pairwise

from projections.transcripts import boilerplate
from projections.transcripts.labels import NUMBERED, are_names, could_be_a_name, is_labelled, looks_like_a_name
from projections.transcripts.line import TIME, Line, seconds_in

_AT, _UNTIL = rf"(?P<time>{TIME})", rf"(?:\s*(?:--?>|[-–])\s*{TIME})?"
_SECONDS, _WORDS = r"[0-9]{1,6}\.[0-9]{1,20}", r"\s*(?P<words>.*)"
_SHAPES = [
    re.compile(shape)
    for shape in (
        rf"\[(?P<name>[^\]]{{1,100}})\]\s{{1,20}}{_AT}",  # Zoom: `[Name] 19:02:11`
        rf"(?P<name>\S.{{0,99}}?)(?:\s\s|\t)\s{{0,20}}{_AT}",  # Teams and Otter: `Name   0:03`
        rf"[\[(]{_AT}{_UNTIL}[\])]:?{_WORDS}",  # Whisper: `[00:12.000 --> 00:15.000] words`
        rf"(?=[0-9]+:[0-9]+:){_AT}{_UNTIL}(?:\s[-–](?=\s))?(?=\s|$){_WORDS}",  # Meet: `00:05:00`, with or without words
        rf"(?:Transcript: )?\[ ?(?P<time>{_SECONDS})s? ?--?> ?{_SECONDS}s?\]{_WORDS}",  # WhisperX: `[0.5s -> 3.2s]`
        rf"(?P<time>{_SECONDS})\t{_SECONDS}\t{_WORDS}",  # Audacity's labels
        rf"(?P<name>[^:\[(]{{1,60}}(?:\([^():]{{1,40}}\) )?)[\[(]{_AT}[\])](?::|$){_WORDS}",  # `Name (00:12): words`
        rf"(?P<name>{NUMBERED}):?(?:\s{_AT})?",
    )
]
# These could be speech, so they count only in a file that is laid out by them.
_BARE = re.compile(_AT)  # Otter with no speakers, and YouTube's panel.
_LOOSE = re.compile(rf"(?P<name>[^:]{{1,100}}?):?\s{_AT}")  # `Name 0:03`
_RUN_ON = re.compile(rf"(?:(?P<name>[^:]{{1,100}}?)\s{{2,20}})?{_AT}{_UNTIL}(?:\s[-–])?\s{_WORDS}")  # `0:03 words`
_ALONE = re.compile(r"(?P<name>[^:]{1,60}):")

_Marks = dict[int, dict[str, str | None]]  # By row: its `time`, `name` and `words`, where it has them.


def lines_of_text(rows: list[str]) -> Iterator[Line]:
    rows = boilerplate.without_notices(boilerplate.without_markdown(rows))
    marks = _marks(rows)
    first = min((at for at, mark in marks.items() if mark.get("time")), default=None)
    in_blocks = first is not None and not marks[first].get("words")
    _name_the_blocks(rows, marks)
    start = boilerplate.header_length(rows, first, in_blocks)
    end = boilerplate.footer_start(rows, max(marks)) if in_blocks else len(rows)
    seconds, speaker = None, None
    for at in range(start, len(rows)):
        words: str | None = rows[at] if at < end else ""
        if mark := marks.get(at):
            seconds = seconds_in(time) if (time := mark.get("time")) else seconds
            speaker, words = (mark.get("name") or "").strip() or None, mark.get("words")
        if words:
            yield Line(seconds, speaker, " ".join(words.split()))


def _marks(rows: list[str]) -> _Marks:
    filled = [at for at, row in enumerate(rows) if row]

    def having(*shapes: re.Pattern[str]) -> _Marks:
        found = ((at, next(filter(None, (shape.fullmatch(rows[at]) for shape in shapes)), None)) for at in filled)
        return {at: match.groupdict() for at, match in found if match}

    def headings(found: _Marks) -> _Marks:
        """The row right under a heading was said, whatever it looks like."""
        kept: _Marks = {}
        for at, mark in found.items():
            above = kept.get(at - 1) or marks.get(at - 1)
            if at not in marks and at != filled[-1] and not (above and not above.get("words")):
                kept[at] = mark
        return kept

    def lays_out(found: _Marks, rows_each: int) -> bool:
        times = [seconds_in(mark.get("time") or "0") for mark in found.values()]
        backwards = sum(later < earlier for earlier, later in pairwise(times))
        return len(found) > 1 and rows_each * len(found) >= len(filled) and 5 * backwards < len(found)

    marks = having(*_SHAPES)
    bare, run_on = headings(having(_BARE)), {at: mark for at, mark in having(_RUN_ON).items() if at not in marks}
    if lays_out(bare, 20) or (bare and filled[0] in bare):
        marks |= bare
    elif any(mark.get("name") for mark in marks.values()):  # Otter leaves out a name that it does not know.
        marks |= {at: mark for at, mark in bare.items() if not rows[at - 1] and rows[at + 1]}
    if lays_out(dict(sorted((marks | run_on).items())), 2) and all(mark.get("words") for mark in marks.values()):
        marks |= run_on if len(run_on) > 1 or marks else {}
    if not any(mark.get("name") and not re.fullmatch(NUMBERED, mark["name"] or "") for mark in marks.values()):
        loose = {at: mark for at, mark in headings(having(_LOOSE)).items() if could_be_a_name(mark["name"] or "")}
        if lays_out(loose, 20) and _name_people(loose):
            return marks | loose
        alone = headings(having(_ALONE))
        marks |= alone if 6 * len(alone) >= len(filled) and _name_people(alone) else {}
    return marks


def _name_people(marks: _Marks) -> bool:
    names = [mark["name"] or "" for mark in marks.values()]
    return are_names(names) and any(looks_like_a_name(name) or " " not in name for name in names)


def _name_the_blocks(rows: list[str], marks: _Marks) -> None:
    """Where each time has a name beside it, above it or below it, that name moves into its mark."""
    stamped = {at: mark["words"] or "" for at, mark in marks.items() if not mark.get("name") and mark.get("words")}
    if are_names(
        [words if at + 1 not in marks and any(rows[at + 1 : at + 3]) else "" for at, words in stamped.items()]
    ):
        marks |= {
            at: {"time": marks[at]["time"], "name": name}
            for at, name in stamped.items()
            if could_be_a_name(name) and not is_labelled(name)
        }
    times = [at for at, mark in marks.items() if not mark.get("name") and not mark.get("words")]

    def unmarked(at: int) -> str:
        return rows[at] if 0 <= at < len(rows) and at not in marks else ""

    below = [unmarked(at + 1) if unmarked(at + 2) else "" for at in times]
    above = [unmarked(at - 1) if unmarked(at + 1) and at - 2 not in marks else "" for at in times]
    for side, names in ((1, below), (-1, above)):
        if are_names(["" if is_labelled(name) else name for name in names]):
            for at, name in zip(times, names, strict=True):
                if name and could_be_a_name(name):
                    marks[at]["name"], rows[at + side] = name.removesuffix(":"), ""
            return
