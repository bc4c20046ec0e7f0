"""Asking the writer for a draft of each of some scenes. Nothing here is stored."""

from collections.abc import Callable, Collection, Iterator
from contextlib import aclosing
from heapq import merge
from typing import NamedTuple

from typing_extensions import TypedDict

from domain.recaps.commands import Basis
from projections.recap import drafts, sections
from projections.recap.chronicle import Chronicle, numbered
from projections.recap.document import Passage
from projections.recap.phrases import bare, excerpt
from projections.recap.wrap_up import LONGEST_SOURCE, DraftBasis, as_sent
from projections.search.tokens import words_of
from server.outbound import Client
from server.queries.reader import Reader
from server.queries.recaps.transcripts import transcript_of
from server.queries.writer.service import WriterService, ask
from server.queries.writer.summarising import INSTRUCTIONS, room_in, summarise
from server.queries.writer.unsupported import unsupported

_MOST_SHOWN = 40  # Lines of a draft's source.


class WriterDraft(TypedDict):
    scene: int
    text: str
    source: list[Passage]  # Of a long scene, the lines that have most in common with the draft.
    unsupported: list[str]  # The names and numbers that the whole source lacks.
    basis: DraftBasis


class Material(NamedTuple):
    """All that the writer is told of one scene."""

    scene: int
    title: str
    lines: list[str]
    basis: Basis


def material_for(reader: Reader, session: int | None, only: Collection[int] | None, spoken: bool) -> Iterator[Material]:
    """From the players' edition, and the transcript if `spoken`. By default, for the scenes that have no summary."""
    c = Chronicle(reader.game, reader.now)
    episode = c.episode(numbered(c.sessions, session, "session"))
    transcript = transcript_of(reader, session) if spoken else None
    speeches = transcript.speeches() if transcript else {}
    for scene, stretch in episode.scenes().items():
        if sections.summary_of(c, stretch) if only is None else scene not in only:
            continue
        beats = stretch.notable()
        lines, drew_on = list(map(drafts.as_line, beats)), {scene}.union(*(beat.drew_on for beat in beats))
        if transcript and (said := speeches.get(scene)):
            played = zip((transcript.seconds_at(beat.action) for beat in beats), lines, strict=True)
            heard = ((each.seconds, bare(each.attributed)) for each in said)
            lines = [text for _, text in merge(played, heard, key=lambda timed: timed[0])]
            drew_on.add(transcript.action)
        yield Material(scene, bare(sections.heading_of(c, episode, stretch)), lines, c.edits.basis(drew_on, model=True))


async def draft(service: WriterService, material: Material, before_each: Callable[[], None]) -> str:
    """`before_each` is called before each question, and may refuse it."""

    async def asking(question: str) -> str:
        before_each()
        return await ask(service, client, INSTRUCTIONS, question)

    async with aclosing(Client()) as client:
        return await summarise(excerpt(material.title, 100), material.lines, room_in(service), asking)


def beside_its_source(material: Material, text: str) -> WriterDraft:
    scene, title, lines, basis = material
    telling = {word for word in words_of(text) if len(word) > 3}
    nearest = sorted(range(len(lines)), key=lambda at: -len(telling.intersection(words_of(lines[at]))))
    return {
        "scene": scene,
        "text": text,
        "source": [{"text": excerpt(lines[at], LONGEST_SOURCE)} for at in sorted(nearest[:_MOST_SHOWN])],
        "unsupported": unsupported(text, [title, *lines]),
        "basis": as_sent(basis),
    }
