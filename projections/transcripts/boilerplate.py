"""What a tool writes round the talk: titles, lists of attendees, notices, footers and Markdown's marks."""

import re
from itertools import pairwise

from projections.transcripts.labels import is_labelled
from projections.transcripts.line import TIME

_NOTICE = re.compile(
    r"(?:Transcription|Meeting) ended after [0-9:]{4,9}\W{0,4}|This editable transcript was computer generated.*"
    r"|Transcribed by (?:https?://)?otter\.ai/?"
)
_FROM_TEAMS = re.compile(r"[^:]{1,100} (?:started|stopped) transcription")
_HEADING = re.compile(rf"[^:]{{1,100}}\s{TIME}")
_END_OF_HEADER = re.compile(r"(?:.{0,200} [-–] |\W{0,4})Transcript|.{0,200}-Meeting (?:Recording|Transcript)|SPEAKERS")
_MARKDOWN = re.compile(r"#{1,6} |\*\*[^*]{1,100}\*\*")
_MARKS = re.compile(r"^#{1,6} +| ?\{#[^{}]{1,40}\}$|\*\*|\\$|\\([^\w\s])|&nbsp;")
_SHORT_HEADER = 8  # Rows.


def without_notices(rows: list[str]) -> list[str]:
    """Each row keeps its place, so that a refusal can give its number."""
    in_turns = any(map(_HEADING.fullmatch, rows))
    return ["" if _NOTICE.fullmatch(row) or (in_turns and _FROM_TEAMS.fullmatch(row)) else row for row in rows]


def without_markdown(rows: list[str]) -> list[str]:
    def plain(row: str) -> str:
        row = re.sub(r"^(\*\*[^*:]{1,100}\*\*) (?=[0-9:]{4,9}\\?$)", r"\1  ", row)
        return re.sub(r"^\*([^*]+)\*$", r"\1", _MARKS.sub(r"\1", row).strip())

    return list(map(plain, rows)) if any(map(_MARKDOWN.match, rows)) else rows


def header_length(rows: list[str], first_time: int | None, in_blocks: bool) -> int:
    """How many rows come before the talk. `in_blocks` is for a file whose times have rows of their own."""
    filled = [at for at, row in enumerate(rows[:first_time]) if row][: _SHORT_HEADER if first_time is None else None]
    end = max((place + 1 for place, at in enumerate(filled) if _END_OF_HEADER.fullmatch(rows[at])), default=0)
    if in_blocks and len(filled) - end <= _SHORT_HEADER:
        titles = (place + 1 for place, at in enumerate(filled) if not _is_speech(rows[at]))
        end = max(end, *titles, 0)
    return filled[end - 1] + 1 if end else 0


def footer_start(rows: list[str], last_time: int) -> int:
    """In any language, Meet ends with a row that says how long the meeting was, and a notice."""
    last = [at for at, row in enumerate(rows) if row][-3:]
    for before, at in pairwise(last):
        says_a_length = re.search(r"\D[0-9]{2}:[0-9]{2}:[0-9]{2}", rows[at])
        follows_the_talk = at > last_time and is_labelled(rows[before]) and not any(map(is_labelled, rows[at:]))
        if says_a_length and follows_the_talk and not rows[at - 1]:
            return at
    return len(rows)


def _is_speech(row: str) -> bool:
    return is_labelled(row) or row.endswith((".", "?", "!", "…", "。", "？", "！"))
