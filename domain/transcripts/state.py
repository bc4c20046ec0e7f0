"""Which file each session has. Its lines stay in the store."""

from dataclasses import dataclass, field
from typing import NamedTuple

from domain.wording import Words


class Attachment(NamedTuple):
    file: Words  # A hash, which can be retracted.
    offset: int = 0  # Seconds from the start of the session to that of the recording.
    marks: tuple[tuple[int, int], ...] = ()  # Scenes, struck or not, each with its first line. Both rise.
    replaced: tuple[Words, ...] = ()  # The session's earlier files, which are retracted with it.


@dataclass(frozen=True, slots=True)
class Transcripts:
    attached: dict[int, Attachment] = field(default_factory=dict)  # By the session's key.
    matches: tuple[tuple[Words, str | None], ...] = ()  # Speakers with their seats.
