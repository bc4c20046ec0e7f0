"""A scene of any length in a few sentences: it is summarised in parts that fit, and then the parts' summaries are."""

from collections.abc import Awaitable, Callable, Iterable, Iterator

from projections.prose.cutting import beginning
from server.queries.writer.service import WriterService

INSTRUCTIONS = (
    "You write recaps of a tabletop story game, for a player who missed it. Tell what happened in the story, in the "
    "past tense, and in the language of the record. Use only the names, numbers and facts that the record has. "
    "Leave out dice, rules and chat that is not about the story. Write plain sentences, with no heading or list."
)
_TASK = "In two or three sentences, what happened?"

_BYTES_PER_TOKEN = 2.5  # Few enough for most scripts and tokenisers. English has about four.
_OVERHEAD_TOKENS = 400  # The instructions, the scene's title and the task.
_LONGEST_ANSWER = 1_200  # Bytes.


def room_in(service: WriterService) -> int:
    """How many bytes of a scene fit in one question."""
    return int((service.context - service.answer_tokens - _OVERHEAD_TOKENS) * _BYTES_PER_TOKEN)


def questions_for(lines: Iterable[str], room: int) -> int:
    """About how many it takes. A scene of very many parts needs a few more."""
    parts = len(list(_parts(lines, room)))
    return parts + (parts > 1)


async def summarise(title: str, lines: Iterable[str], room: int, ask: Callable[[str], Awaitable[str]]) -> str:
    """Each answer is cut to a third of the room, so the parts grow fewer whatever the writer says."""
    while True:
        questions = (f"The record of the scene “{title}”:\n\n{part}\n\n{_TASK}" for part in _parts(lines, room))
        answers = [_shortened(await ask(question), min(_LONGEST_ANSWER, room // 3)) for question in questions]
        if len(answers) == 1:
            return answers[0]
        lines = answers


def _parts(lines: Iterable[str], room: int) -> Iterator[str]:
    part: list[str] = []
    size = 0
    for piece in (piece for line in lines for piece in _pieces(line, room)):
        needed = len(piece.encode()) + 1
        if part and size + needed > room:
            yield "\n".join(part)
            part, size = [], 0
        part.append(piece)
        size += needed
    yield "\n".join(part)


def _pieces(line: str, room: int) -> Iterator[str]:
    while line:
        piece = _shortened(line, room)
        yield piece
        line = line[len(piece) :].lstrip()


def _shortened(text: str, most_bytes: int) -> str:
    return beginning(text, len(text[:most_bytes].encode()[:most_bytes].decode(errors="ignore")))
