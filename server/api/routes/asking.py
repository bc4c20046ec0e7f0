"""Routes that give the campaign back: answers, threads, secret clocks and the GM's prep."""

from typing import Annotated

from fastapi import Query, Response
from typing_extensions import TypedDict

from projections.pages.shapes import ThreadHistory, ThreadLine
from projections.prep.shapes import Prep, PrepClock
from server.api.routes.common import AsReaderAt, Json, Limit, router_for
from server.queries.asking.answers import Answer, answers
from server.queries.prep import prep_for, secret_clocks
from server.queries.threads import thread_history, threads_of

router = router_for("asking")


class Passages(TypedDict):
    passages: list[Answer]


class Threads(TypedDict):
    threads: list[ThreadLine]
    secret_clocks: list[PrepClock]


@router.get("/ask", response_model=Passages)
def ask(reader: AsReaderAt, q: Annotated[str, Query(max_length=2_000)] = "", limit: Limit = 5) -> Response:
    """The passages that best answer a question, best first, and 20 at most. They are the table's own words."""
    return Json({"passages": answers(reader, q, limit)})


@router.get("/threads", response_model=Threads)
def threads(reader: AsReaderAt) -> Response:
    """The open threads, oldest first. A GM gets the secret ones too, and the clocks that the view lacks."""
    return Json({"threads": threads_of(reader), "secret_clocks": secret_clocks(reader)})


@router.get("/threads/{thread}", response_model=ThreadHistory)
def thread(reader: AsReaderAt, thread: str) -> Response:
    """An open thread, with its history."""
    return Json(thread_history(reader, thread))


@router.get("/prep", response_model=Prep)
def prep(reader: AsReaderAt) -> Response:
    """For GMs: where things stopped, and who and what has waited longest."""
    return Json(prep_for(reader))
