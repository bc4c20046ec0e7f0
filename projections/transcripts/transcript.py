"""A transcript laid against its session: each line's scene and seat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from domain.history.past import find_action
from domain.transcripts.commands import MOST_SPEAKERS
from domain.transcripts.state import Attachment
from projections.recap import sections
from projections.recap.chronicle import Chronicle
from projections.recap.episode import Episode
from projections.search.tokens import terms_in, tokens_of
from projections.transcripts.line import Line, spots_of
from projections.transcripts.speakers import seats_of
from projections.transcripts.timing import Guess, Timing


class TranscriptLine(TypedDict):
    index: int  # From 1.
    speaker: NotRequired[str]  # As the file names them.
    text: str
    seconds: NotRequired[float]  # Into the recording.
    seat: NotRequired[str]
    scene: NotRequired[int]  # Absent for what was said before the first.


class TranscriptSpeaker(TypedDict):
    speaker: str
    lines: int
    seat: NotRequired[str | None]  # Absent until they are matched, and null if they are not at the table.


class TranscriptScene(TypedDict):
    scene: int
    title: str
    seconds: float  # Into the session.
    lines: int
    marked: NotRequired[int]  # The line at which a GM says that it begins.


class TranscriptOutline(TypedDict):
    action: int  # The one that attached it. Retract that to remove it.
    lines: int
    timed: bool
    guessed: bool  # It has no times, or the scenes were framed afterwards, so those with no mark begin by a guess.
    offset: int
    speakers: list[TranscriptSpeaker]  # Those who spoke most, first.
    scenes: list[TranscriptScene]


class Speech(NamedTuple):
    line: int
    speaker: str | None  # As the story knows them.
    text: str
    by_gm: bool
    seconds: float  # Into the session.


class Transcript:
    def __init__(
        self, c: Chronicle, episode: Episode, attachment: Attachment, lines: Sequence[Line], guess: Guess
    ) -> None:
        self.action, self.length = attachment.file.action, len(lines)
        self._c, self.episode, self._offset, self._lines = c, episode, attachment.offset, lines
        self._speakers = Counter(line.speaker for line in lines if line.speaker)
        self._seats = seats_of(c.now, self._speakers)
        self.seats = set(filter(None, self._seats.values()))
        self._stretches, spots, action = episode.scenes(), list(spots_of(lines)), partial(find_action, c.record)
        session = c.sessions[episode.number - 1]
        numbers = (session.opened_by, *self._stretches, session.closed_by or episode.last)
        self._timing = Timing(attachment, list(map(action, numbers)), c.edits, guess)
        self._guessed = bool(spots) and self._timing.is_guessed(spots[0])
        self._timed = spots[0].seconds is not None if spots else False
        self._seconds = [self._timing.seconds_of(spot, len(spots)) for spot in spots]
        self._scenes = list(map(self._timing.scene_of, spots))

    def seconds_at(self, action: int) -> int:
        return self._timing.seconds_at(find_action(self._c.record, action))

    def outline(self) -> TranscriptOutline:
        c, counts = self._c, Counter(self._scenes)
        speakers: list[TranscriptSpeaker] = [
            {"speaker": name, "lines": count, "seat": self._seats[name]}
            if name in self._seats
            else {"speaker": name, "lines": count}
            for name, count in self._speakers.most_common(MOST_SPEAKERS)
        ]
        scenes: list[TranscriptScene] = [
            {"scene": key, "title": sections.heading_of(c, self.episode, each), "seconds": start, "lines": counts[key]}
            for (key, each), start in zip(self._stretches.items(), self._timing.starts.values(), strict=True)
        ]
        for scene in scenes:
            if line := self._timing.marks.get(scene["scene"]):
                scene["marked"] = line
        return {
            "action": self.action,
            "lines": len(self._lines),
            "timed": self._timed,
            "guessed": self._guessed,
            "offset": self._offset,
            "speakers": speakers,
            "scenes": scenes,
        }

    def lines(self, after: int = 0, query: str = "", scene: int | None = None) -> Iterator[TranscriptLine]:
        """With a query, those whose text or speaker has all of its words, as search finds them."""
        terms = terms_in(query)
        for at, (seconds, speaker, text) in islice(enumerate(self._lines), after, None):
            if scene not in (None, self._scenes[at]):
                continue
            tokens = tokens_of(f"{speaker or ''} {text}") if terms else []
            if not all(any(map(term.matches, tokens)) for term in terms):
                continue
            line: TranscriptLine = {"index": at + 1, "text": text}
            if speaker:
                line["speaker"] = speaker
            if seconds is not None:
                line["seconds"] = seconds
            if seat := self._seats.get(speaker or ""):
                line["seat"] = seat
            if within := self._scenes[at]:
                line["scene"] = within
            yield line

    def speeches(self) -> dict[int, list[Speech]]:
        """By scene, without anyone who is not at the table. What came before the first scene counts as part of it."""
        voices = {speaker: self._voice(seat) for speaker, seat in self._seats.items() if seat}
        strangers = self._seats.keys() - voices.keys()
        heard, first = defaultdict(list), next(iter(self._stretches), 0)
        for at, (_, speaker, text) in enumerate(self._lines):
            if speaker not in strangers:
                name, by_gm = voices.get(speaker or "", (speaker, False))
                heard[self._scenes[at] or first].append(Speech(at + 1, name, text, by_gm, self._seconds[at]))
        return dict(heard)

    def _voice(self, seat: str) -> tuple[str, bool]:
        """A player speaks as the character whom they played that night, if there was just one."""
        n, played = self._c.narrator(), self.episode.attendance.played_by(seat)
        if self._c.now.table.seats[seat].role == "gm":
            return "GM", True
        return n.name(played[0]) if len(played) == 1 else n.seat(seat), False
