"""A session's wrap-up, its source for whoever drafts its summaries, and the names that are new in it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NotRequired

from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.table.guards import require_session_key
from projections.prose import one_line
from projections.recap import sections
from projections.recap.chronicle import numbered
from projections.recap.condensing.sentences import Quotable, sentences_in
from projections.recap.phrases import bare
from projections.search.corpus import Passages
from projections.search.indexed import Indexed
from projections.search.names import terms_for
from projections.search.ranking import ranked_terms
from projections.search.snippets import snippet
from projections.wrap_up import prompting
from projections.wrap_up.drafts import Checker
from projections.wrap_up.new_names import names_heard
from projections.wrap_up.scenes import Asker, WrapUp, wrap_up
from projections.wrap_up.source import Said, SessionSource, SourceLine
from server.queries.asking.memory import passages_for
from server.queries.reader import Reader
from server.queries.recaps.sources import chronicle
from server.queries.recaps.transcripts import transcript_of
from server.queries.talk import transcripts_of
from server.store import presence

PART_BYTES = 40_000  # An assistant takes only so much from a tool at once, and a chat window from a paste.
MOST_NAMES = 15


class SourceScene(TypedDict):
    scene: int
    title: str
    summary: NotRequired[str]
    words: int  # About how many its summary should have.
    lines: list[SourceLine]  # Those in this part.


class SourcePart(TypedDict):
    session: int
    title: str
    seq: int  # Send it as `seen`, with a draft.
    instructions: str
    scenes: list[SourceScene]
    next: NotRequired[int]  # If there is more: the line to read on `after`.


class HeardName(TypedDict):
    name: str
    text: str  # A sentence that says it.
    line: int


def source_for(reader: Reader, session: int | None, spoken: bool = True) -> SessionSource:
    """A summary is for everyone, so its source is the players' edition. A GM's has the transcript too."""
    c = chronicle(reader)
    session = numbered(c.sessions, session, "session")
    transcript = transcript_of(reader, session) if spoken else None
    return SessionSource(c, transcript.episode if transcript else c.episode(session), transcript)


def wrap_up_for(reader: Reader, session: int | None, scene: int | None) -> WrapUp:
    source = source_for(reader, chronicle(reader).session_of(scene) if session is None and scene else session)
    online = presence.seats_in(reader.now.log, require_session_key(source.c.now, source.episode.number))
    noticed = online | (source.transcript.seats if source.transcript else set())
    return wrap_up(
        source, Asker(reader.caller.seat, reader.seen.sees_secrets), checker_for(reader, source), scene, noticed
    )


def checker_for(reader: Reader, source: SessionSource) -> Checker:
    return Checker(source, _Secrets(reader).is_secret)


def source_part(reader: Reader, session: int | None, after: int | None) -> SourcePart:
    source = source_for(reader, session)
    numbers = list(source.lines)
    if after and after not in source.lines:
        raise Refusal("unknown_line", f"This session has no line {after} now. Read it again from the start.")
    rest = [source.lines[number] for number in numbers[numbers.index(after) + 1 if after else 0 :]]
    sizes = accumulate(len(line.text.encode()) + 30 for line in rest)
    lines = rest[: 1 + sum(size < PART_BYTES for size in sizes)]
    part: SourcePart = {
        "session": source.episode.number,
        "title": bare(source.c.title(source.episode.number)),
        "seq": reader.now.seq,
        "instructions": prompting.INSTRUCTIONS,
        "scenes": [_scene(source, scene, lines) for scene in source.scenes],
    }
    return {**part, "next": lines[-1].number} if len(lines) < len(rest) else part


def new_names(reader: Reader, session: int | None) -> Iterator[HeardName]:
    """Those that were first heard in a session, and have no page."""
    reader.require_gm("list the names that are new")
    source, passages, campaign = source_for(reader, session), passages_for(reader), reader.now.campaign
    first, _ = source.c.span(source.episode.number)
    sessions = {action: number for action, (number, _) in transcripts_of(reader.seen).items()}
    people = [
        *(campaign.wording(seat.name) for seat in campaign.table.seats.values()),
        *(line.speaker or "" for line in source.lines.values()),
    ]
    at_the_table = set(ranked_terms(" ".join(set(people))))

    def is_earlier(text: Indexed) -> bool:
        if text.sort == "transcript":
            return sessions[text.action] < source.episode.number
        return text.sort != "page" and text.action < first

    def is_new(word: str) -> bool:
        return any(
            term not in at_the_table and not any(map(is_earlier, passages.texts_with(term)))
            for term in ranked_terms(word)
        )

    for name, words, line in names_heard(source.lines.values()):
        if any(map(is_new, words)) and not (
            reader.pages.resolve(name) or reader.named_in(f"of {name}", heard_only=False)
        ):
            sentence = next(
                each.text for each in (*sentences_in(line.words, 2_000), Quotable(name)) if name in each.text
            )
            yield {"name": name, "text": snippet(one_line(sentence), terms_for(name)).text, "line": line.number}


def _scene(source: SessionSource, scene: int, lines: list[Said]) -> SourceScene:
    part: SourceScene = {
        "scene": scene,
        "title": source.title_of(scene),
        "words": prompting.words_allowed(source, scene),
        "lines": [line.shown() for line in lines if line.scene == scene],
    }
    summary = sections.summary_of(source.c, source.stretches[scene])
    return {**part, "summary": summary["text"]} if summary else part


class _Secrets:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._table = reader, reader.seeing_as("table")

    def is_secret(self, word: str) -> bool:
        """Whether the GMs' pages, whispers or threads have it, and nothing that the table has read or heard."""
        known, whole = self._passages
        for term in ranked_terms(word):
            sorts = {text.sort for text in whole.texts_with(term)}
            if "transcript" in sorts or known.texts_with(term) or self._table.pages.is_in_a_name(word):
                return False
            if sorts or self._reader.pages.is_in_a_name(word):
                return True
        return False

    @cached_property
    def _passages(self) -> tuple[Passages, Passages]:
        return passages_for(self._table), passages_for(self._reader)
