"""The passages that best answer a question, each with the place where it was said."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from domain.action import Action
from domain.direction import isolated
from domain.pages.events import Clue
from domain.pages.state import read_title
from domain.recaps.events import SceneSummarised, told_of
from domain.table.events.threads import ThreadEvent
from domain.table.state import Table
from projections.pages.shapes import ThreadLine
from projections.prose.cutting import beginning, sentence_ends, whole_sentences
from projections.search.corpus import Phrasing, Piece
from projections.search.ranking import matches_in, pieces_of, ranked_terms
from projections.transcripts.line import Spot
from projections.visibility import Visibility
from server.feeds.ranking import ranked_text
from server.feeds.search import holds
from server.queries.asking.memory import passages_for
from server.queries.asking.question import asks_what_is_open, parts_of
from server.queries.reader import Reader
from server.queries.scenes import Scenes
from server.queries.search_in_the_past import told_then
from server.queries.talk import Recordings
from server.queries.threads import threads_of
from server.store import search_index
from server.store.search_index import PageRow

LONGEST = 1_200  # Characters.
MOST = 20


class Answer(TypedDict):
    text: str
    marks: list[tuple[int, int]]  # Where the words that matched start and end, in code points.
    kind: Literal["play", "summary", "thread", "clue", "page", "transcript"]
    session: NotRequired[int]
    scene: NotRequired[str]
    action: NotRequired[int]
    page: NotRequired[str]
    title: NotRequired[str]  # The page's.
    line: NotRequired[int]  # A transcript's.
    secret: NotRequired[bool]  # Not every player may read it.


class _Line(NamedTuple):
    text: str
    piece: Piece
    place: Action | Spot | None = None


def answers(reader: Reader, question: str, limit: int = 5) -> list[Answer]:
    limit = min(limit, MOST)
    if asks_what_is_open(question) and (threads := threads_of(reader)):
        return [_as_an_answer(each) for each in sorted(threads, key=lambda each: "asleep" in each)[:limit]]
    if not (parts := parts_of(reader, question)):
        return []
    passages = passages_for(reader)
    answering, found, used = _Answering(reader, parts), dict[str, Answer](), set[int | None]()
    for passage in (each for each in passages.best(parts, 4 * limit) if each not in used):
        around = [None if each in used else each for each in passages.neighbours(passage)]
        used.update(around, [passage])
        pieces = [[] if each is None else passages.pieces_of(each) for each in (around[0], passage, around[1])]
        if answer := answering.answer_from(pieces):
            found.setdefault(answer["text"], answer)
        if len(found) == limit:
            break
    return list(found.values())


def _as_an_answer(thread: ThreadLine) -> Answer:
    answer: Answer = {
        "text": beginning(thread["text"], LONGEST),
        "marks": [],
        "kind": "thread",
        "action": thread["action"],
    }
    if "session" in thread:
        answer["session"] = thread["session"]
    if "secret" in thread:
        answer["secret"] = True
    return answer


def source_of(answer: Answer, table: Table) -> str:
    """Where it was said, in words."""
    parts = (
        answer["kind"].capitalize(),
        answer.get("title"),
        f"session {table.shown_number(answer['session'])}" if "session" in answer else None,
        answer.get("scene"),
        *(f"{key} {value}" for key, value in answer.items() if key in ("action", "line")),
        "secret" if "secret" in answer else None,
    )
    return " · ".join(isolated(part) for part in parts if part)


class _Answering:
    def __init__(self, reader: Reader, parts: list[list[Phrasing]]) -> None:
        self._reader, self._scenes, self._recordings = reader, Scenes(reader), Recordings(reader)
        self._terms = {term for part in parts for phrasing in part for term in phrasing.terms}

    def answer_from(self, pieces: list[list[Piece]]) -> Answer | None:
        """Given a passage between its neighbours, of which as much is added as fits."""
        lines = list(self._lines([piece for some in pieces for piece in some]))
        before, own, after = ([line for line in lines if line.piece in some] for some in pieces)
        if not own:
            return None
        best = max(own, key=lambda line: len(self._terms.intersection(ranked_terms(line.text))))
        at = own.index(best)
        text = _around(best.text, *("\n".join(line.text for line in some) for some in (own[:at], own[at + 1 :])))
        text = _around(text, *("\n".join(line.text for line in some) for some in (before, after)))
        answer: Answer = {"text": text, "marks": list(matches_in(text, self._terms)), "kind": "play"}
        self._place(answer, best)
        return answer

    def _lines(self, pieces: list[Piece]) -> Iterator[_Line]:
        reader, first = self._reader, pieces[0].text
        if first.sort == "transcript":
            talk = reader.index.read(search_index.talk, first.action, [piece.number for piece in pieces])
            return (_Line(text, piece, spot) for piece in pieces for spot, text in talk.get(piece.number, ()))
        if first.sort == "page":
            whole = pieces_of(reader.index.read(search_index.page_text, PageRow(first.action, first.field, first.page)))
            return (_Line(text.strip(), piece) for piece in pieces for text in whole[piece.number : piece.number + 1])
        numbers = list({piece.text.action for piece in pieces})
        rows, actions = told_then(reader, numbers), {each.number: each for each in reader.now.actions(numbers)}
        texts = {number: pieces_of(ranked_text(actions[number].events[0], row)) for number, row in rows.items()}
        return (
            _Line(text.strip(), piece, actions[piece.text.action])
            for piece in pieces
            for text in texts.get(piece.text.action, [])[piece.number : piece.number + 1]
        )

    def _place(self, answer: Answer, line: _Line) -> None:
        reader, text, place = self._reader, line.piece.text, line.place
        if text.page and (copy := reader.pages.copy(text.page)):
            answer["page"], answer["title"], answer["kind"] = (
                text.page,
                read_title(copy.title, reader.seen.read),
                "page",
            )
        if isinstance(place, Spot):
            answer.update(self._recordings.placed(text.action, place, answer["text"]))  # type: ignore[typeddict-item]
            answer["kind"], answer["secret"] = "transcript", True
        elif place:
            first = place.events[0]
            answer["action"], about = place.number, told_of(first, place.number)
            answer["kind"] = next(
                (kind for kind, events in _KINDS.items() if isinstance(first, events)), answer["kind"]
            )
            if session := reader.now.campaign.story.session_during(about):
                answer["session"] = session
            if scene := self._scenes.named([about]).get(about):
                answer["scene"] = scene["title"]
            if first.audience() is not None:
                answer["secret"] = True
        else:
            table = Visibility(reader.now.campaign, "table")
            shown = table.copy(reader.now.campaign.pages[text.page])
            if not (shown and holds(table, shown, PageRow(text.action, text.field, text.page))):
                answer["secret"] = True


_KINDS: dict[Literal["summary", "thread", "clue"], Any] = {
    "summary": SceneSummarised,
    "thread": ThreadEvent,
    "clue": Clue,
}


def _around(text: str, before: str, after: str) -> str:
    """With as much from either side as fits, in whole sentences."""
    room = LONGEST - len(text) - 2
    if room <= 0:
        return beginning(text, LONGEST)
    if len(after) > (most := max(room // 2, room - len(before))):
        after = whole_sentences(after, most)
    start = max(0, len(before) - (room - len(after)))
    before = before[next((end for end in sentence_ends(before) if end >= start), len(before)) if start else 0 :]
    return "\n".join(filter(None, (before, text, after)))
