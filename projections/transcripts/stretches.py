"""A transcript in stretches of about a hundred words, which is how the index holds it."""

from collections.abc import Iterator, Sequence

from projections.search.ranking import PIECE, pieces_of
from projections.transcripts.line import Line, Spot, spots_of

Talk = list[tuple[Spot, str]]  # Its lines, each with its speaker. A long one is divided among several.


def stretches_of(lines: Sequence[Line]) -> Iterator[Talk]:
    stretch, size = Talk(), 0
    for spot, line in zip(spots_of(lines), lines, strict=True):
        for piece in pieces_of(line.text):
            if stretch and size + len(piece) / 2 > PIECE:
                yield stretch
                stretch, size = [], 0
            stretch.append((spot, f"{line.speaker}: {piece.strip()}" if line.speaker else piece.strip()))
            size += len(stretch[-1][1])
    if stretch:
        yield stretch
