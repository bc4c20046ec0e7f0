"""Recaps, arcs and the book. Every one comes in every format."""

from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Query, Request, Response
from typing_extensions import TypedDict

from projections.recap import people, scopes
from projections.recap.arc import arc
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document, Recap
from projections.recap.since import since
from projections.secrecy import Audience
from server.recaps import sources
from server.recaps.formats import FORMATS, POLICY, Format, FormatName, Source, sources_at
from server.routes.common import AsReader, SeqOrNone, TheDoor, attachment, download


class Parts(TypedDict):
    """Messages for Discord, in order."""

    parts: list[str]


_ANY_FORMAT: dict[int | str, dict[str, Any]] = {
    200: {"model": Recap | Parts, "content": {"text/markdown": {}, "text/html": {}}}
}

router = APIRouter(prefix="/api/campaigns/{campaign_id}", tags=["recaps"], responses=_ANY_FORMAT)


class Order(NamedTuple):
    """How a reader wants a document."""

    chronicle: Chronicle
    format: Format
    source: Source
    save: bool

    def answer(self, document: Document) -> Response:
        headers = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
        if self.save:
            headers |= attachment(document.head["title"], self.format.extension)
        return download(map(str.encode, self.format.write(document, self.source)), self.format.media_type, headers)


async def _order(
    request: Request,
    door: TheDoor,
    reader: AsReader,
    format: FormatName = "md",
    edition: Annotated[Audience, Query(description="`gm` adds the GM's secrets, and needs a GM's key.")] = "table",
    download: Annotated[bool, Query(description="Have a browser save it as a file.")] = False,
) -> Order:
    source = sources_at(door.base(request), reader.now.log.id)
    return Order(sources.chronicle(reader, edition), FORMATS[format], source, download)


Ordered = Annotated[Order, Depends(_order)]


@router.get("/recap")
def recap(order: Ordered, session: SeqOrNone = None) -> Response:
    """A session's recap: by default, the latest."""
    return order.answer(scopes.session(order.chronicle, session))


@router.get("/recap/previously")
def previously(order: Ordered, session: SeqOrNone = None) -> Response:
    """A session in five lines, to read aloud: by default, the last to have ended."""
    return order.answer(scopes.previously(order.chronicle, session))


@router.get("/recap/since")
def since_last_played(order: Ordered, reader: AsReader) -> Response:
    """What has happened since the last whole session that this seat played, led by its own characters."""
    return order.answer(since(order.chronicle, reader.seat or ""))


@router.get("/recap/story")
def story(order: Ordered, story: SeqOrNone = None) -> Response:
    """One story, over however many sessions: by default, the latest."""
    return order.answer(scopes.story(order.chronicle, story))


@router.get("/book")
def book(order: Ordered) -> Response:
    """The whole campaign, with contents, cast and final sheets."""
    return order.answer(scopes.book(order.chronicle))


@router.get("/characters/{character}/arc")
def character_arc(order: Ordered, character: str) -> Response:
    """A character's milestones, fortunes and luck."""
    return order.answer(arc(order.chronicle, character))


@router.get("/characters/{character}/sheet")
def printable_sheet(order: Ordered, character: str) -> Response:
    """A character's sheet, to print."""
    return order.answer(people.sheet(order.chronicle, character))


@router.get("/cast/{npc}")
def appearances(order: Ordered, npc: str) -> Response:
    """Each passage in which an NPC enters or is named."""
    return order.answer(sources.appearances(order.chronicle, npc))
