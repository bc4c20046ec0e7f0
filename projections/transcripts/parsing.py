"""From a file to lines, each with its time and speaker where the file gives them."""

import re
from contextlib import suppress
from itertools import islice

from domain.direction import isolated
from domain.refusal import Refusal
from projections.transcripts.boilerplate import without_notices
from projections.transcripts.cues import has_cues, lines_of_cues
from projections.transcripts.labels import NUMBERED, with_labels_as_speakers
from projections.transcripts.line import TIME, Line, unreadable
from projections.transcripts.plain import lines_of_text

MOST_BYTES = 10 << 20
MOST_LINES = 100_000
_LONGEST_LINE = 10_000  # A longer one is divided between words.
_DAY = 24 * 3_600

_OTHER_FORMATS = {
    "JSON": r'\[?\s*\{\s*"',
    "a web page or XML": r"<(?i:!doctype|html|\?xml|svg)",
    "a PDF": "%PDF",
    "rich text": r"\{\\rtf",
    "SubStation subtitles": r"\[Script Info\]",
    "a table": r"start[\t,]end[\t,]",
}
# What is left in the words when a file has a layout that is not understood. Nobody talks like this, line after line.
_NOT_SPEECH = {
    "times": re.compile(
        rf"^\W{{0,3}}{TIME}(?:\W*$|\s?[^\w\s]|\s[A-Z]|[a-z])|[0-9]:[0-9]{{2}}:[0-9]{{2}}|[\[(<|]\s?{TIME}"
        r"|[0-9][.,:][0-9]+s?\s?--?>\s?[0-9]"
        rf"|^\W{{0,3}}[0-9]+\.[0-9]+s?\W{{1,4}}[0-9]+\.[0-9]|^\W?[0-9]+ (?:minutes?,? [0-9]+ )?seconds?(?:[0-9]|$)"
        rf"|^.{{0,80}}[0-9]:[0-9]{{2}}\s?[AP]M\W?$|^\W?[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,4}}\W{{1,2}}{TIME}"
        r"|^[\[(][0-9hms. ]{2,12}[\])]"
    ),
    "speakers’ labels": re.compile(rf"^\W{{0,3}}{NUMBERED}\b|SPEAKER_[0-9]|^<[^<>]{{1,60}}>:? \w"),
}


def parse(data: bytes) -> list[Line]:
    """Of an upload, which is refused unless all of it is understood."""
    lines = _read(_rows_of(data))
    if not lines:
        raise unreadable("That transcript has no words in it.")
    for what, pattern in _NOT_SPEECH.items():
        strays = [line.text for line in lines if pattern.search(line.text[:200])]
        if len(strays) > 1 and 5 * len(strays) >= len(lines):
            raise unreadable(
                f"That file’s {what} would be taken for speech, as in “{isolated(strays[0][:60])}”. "
                "Save it as WebVTT or SRT, or write each line as [00:01:02] Name: words."
            )
    return lines


def lines_in(data: bytes) -> list[Line]:
    """Of a stored file, which is not judged again. The command can name any file, and a picture has no lines."""
    try:
        rows = _rows_of(data)
    except Refusal:
        return []
    with suppress(Refusal):
        if lines := _read(rows):
            return lines
    return _divided([Line(None, None, row) for row in islice(filter(None, rows), MOST_LINES)])


def too_large() -> Refusal:
    return Refusal("too_large", f"A transcript can have {MOST_BYTES >> 20} MB at most. Attach its text, not its sound.")


def _rows_of(data: bytes) -> list[str]:
    if len(data) > MOST_BYTES:
        raise too_large()
    advice = "Save the transcript as WebVTT, SRT or plain text, in UTF-8."
    text = data.decode("utf-8-sig", errors="surrogateescape")
    if re.search("[\x00-\x08\udc80-\udcff]", text):
        raise unreadable(f"That file is not text in UTF-8. {advice}")
    for name, beginning in _OTHER_FORMATS.items():
        if re.match(beginning, text.lstrip()[:100]):
            raise unreadable(f"That file is {name}. {advice}")
    rows = re.sub(r"\x1b\[[0-9;]{0,20}m", "", text).splitlines()  # A console's colours.
    return [re.sub(r"[^\S\t ]", " ", row.strip()) for row in rows]


def _read(rows: list[str]) -> list[Line]:
    cued = has_cues(rows)
    lines = list(islice(lines_of_cues(without_notices(rows)) if cued else lines_of_text(rows), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise Refusal("too_large", f"A transcript can have {MOST_LINES:,} lines at most. Attach one for each session.")
    lines = with_labels_as_speakers(lines, carry=not cued)
    return _divided(sorted(lines, key=lambda line: line.seconds or 0) if cued else _from_the_start(lines))


def _divided(lines: list[Line]) -> list[Line]:
    pieces = re.compile(rf"\S.{{0,{_LONGEST_LINE - 1}}}(?=\s|$)|\S{{{_LONGEST_LINE}}}")
    return [line._replace(text=piece) for line in lines for piece in pieces.findall(line.text)]


def _from_the_start(lines: list[Line]) -> list[Line]:
    """Zoom's saved captions give the time of day, which is taken to be any first time of an hour or more."""
    first = next((line.seconds for line in lines if line.seconds is not None), None)
    if first is None:
        return lines
    start = first if first >= 3_600 else 0
    times = ((start if line.seconds is None else line.seconds) - start for line in lines)
    past_midnight = (time + _DAY if time < -3_600 else max(0, time) for time in times)
    return [line._replace(seconds=time) for line, time in zip(lines, past_midnight, strict=True)]
