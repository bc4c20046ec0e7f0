"""Recaps, arcs and the book. Every one comes in every format."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Query, Request, Response
from typing_extensions import TypedDict

from projections.recap import people, scopes
from projections.recap.arc import arc
from projections.recap.book import book as whole_book
from projections.recap.chronicle import Chronicle
from projections.recap.contents import ContentsSession
from projections.recap.document import Document, Length, Recap
from projections.visibility import Edition
from projections.wrap_up.scenes import WrapUp
from server.api.routes.common import AsReaderAt, Json, Limit, SeqOrNone, WithServices, attachment, json_of, router_for
from server.api.routes.downloads import Download
from server.queries.reader import Reader
from server.queries.recaps import sources
from server.queries.recaps.contents import contents
from server.queries.recaps.formats import FORMATS, Format, FormatName, Links, sources_at
from server.queries.recaps.html import POLICY
from server.queries.recaps.sources import missed_by
from server.queries.wrap_up import wrap_up_for


class Parts(TypedDict):
    """Messages for Discord, in order."""

    parts: list[str]


class Contents(TypedDict):
    sessions: list[ContentsSession]


_TEXT: dict[str, Any] = {"text/markdown": {}, "text/html": {}}

router = router_for("recaps", answers=json_of("Recap", "Parts") | _TEXT)


class Printing(NamedTuple):
    """How a reader wants a document."""

    reader: Reader
    chronicle: Chronicle
    format: Format
    links: Links
    save: bool

    def answer(self, document: Document) -> Response:
        headers = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
        if self.save:
            headers |= attachment(document.head["title"], self.format.extension, self.chronicle.seen.sees_secrets)
        return Download(map(str.encode, self.format.write(document, self.links)), self.format.media_type, headers)


async def _printing(
    request: Request,
    services: WithServices,
    reader: AsReaderAt,
    format: FormatName = "md",
    edition: Annotated[Edition, Query(description="`gm` adds the GM's secrets, and needs a GM's key.")] = "table",
    download: Annotated[bool, Query(description="Have a browser save it as a file.")] = False,
) -> Printing:
    links = Links(sources_at(services.base(request), reader.now.log.id), sources.pictures(reader, edition))
    return Printing(reader, sources.chronicle(reader, edition), FORMATS[format], links, download)


AsPrinted = Annotated[Printing, Depends(_printing)]
AtLength = Annotated[Length, Query(description="`brief` fits one Discord message, and `summary` is a page a session.")]


@router.get("/recap", responses={200: {"model": Recap | Parts, "content": _TEXT}})
def recap(printing: AsPrinted, session: SeqOrNone = None, length: AtLength = "full") -> Response:
    """A session's recap: by default, the latest."""
    return printing.answer(scopes.session(printing.chronicle, session, length))


@router.get("/recap/previously")
def previously(printing: AsPrinted, session: SeqOrNone = None) -> Response:
    """A session in five lines, to read aloud: by default, the last to have ended."""
    return printing.answer(scopes.previously(printing.chronicle, session))


@router.get("/recap/since")
def since_last_played(printing: AsPrinted, length: AtLength = "full") -> Response:
    """What has happened since the last whole session that this seat played, led by its own characters."""
    reader = printing.reader
    return printing.answer(missed_by(printing.chronicle, reader, reader.caller.seat or "", length))


@router.get("/recap/story")
def story(printing: AsPrinted, story: SeqOrNone = None, length: AtLength = "full") -> Response:
    """One story, over however many sessions: by default, the latest."""
    return printing.answer(scopes.story(printing.chronicle, story, length))


@router.get("/wrap-up", responses={200: {"model": WrapUp}})
def wrap_up(
    services: WithServices,
    reader: AsReaderAt,
    session: SeqOrNone = None,
    scene: Annotated[SeqOrNone, Query(description="Only the scene that has this action, in whichever session.")] = None,
) -> Response:
    """A session's scenes, each with its summary, or drafts and notes for one, and its rolls that got no narration."""
    answer = wrap_up_for(reader, session, scene)
    if services.writer and reader.seen.sees_secrets:
        answer["writer"] = {"origin": services.writer.origin, "model": services.writer.model}
    return Json(answer)


@router.get("/contents", responses={200: {"model": Contents}})
def table_of_contents(reader: AsReaderAt, before: SeqOrNone = None, limit: Limit = 50) -> Response:
    """The sessions before a number, newest first, each with its scenes and their summaries."""
    return Json({"sessions": contents(reader, before, limit)})


@router.get("/book")
def book(printing: AsPrinted, length: AtLength = "full") -> Response:
    """The whole campaign, with its cast, each session at the length given, the pages shown, arcs and sheets."""
    return printing.answer(whole_book(printing.chronicle, length))


@router.get("/characters/{character}/arc")
def character_arc(printing: AsPrinted, character: str) -> Response:
    """A character's milestones, fortunes and luck."""
    return printing.answer(arc(printing.chronicle, character))


@router.get("/characters/{character}/sheet")
def printable_sheet(printing: AsPrinted, character: str) -> Response:
    """A character's sheet, to print."""
    return printing.answer(people.sheet(printing.chronicle, character))


@router.get("/cast/{npc}")
def appearances(printing: AsPrinted, npc: str) -> Response:
    """Each passage in which an NPC enters or is named."""
    return printing.answer(sources.appearances(printing.reader, printing.chronicle.audience, npc))
