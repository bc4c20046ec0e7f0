"""Routes for what a table said aloud. They are for GMs alone."""

import secrets
from typing import IO, Annotated

from anyio import to_thread
from fastapi import Query, Request, Response
from typing_extensions import TypedDict

from domain.transcripts.commands import AttachTranscript
from projections.recap.chronicle import numbered
from projections.transcripts.parsing import MOST_BYTES, parse, too_large
from projections.transcripts.transcript import TranscriptLine, TranscriptOutline
from server.api.routes.common import AsReaderAt, AtTable, Json, Limit, Seq, SeqOrNone, WithServices, router_for
from server.api.routes.uploads import body_of, received_file
from server.queries.paging import page_of
from server.queries.reader import Reader
from server.queries.recaps import transcripts

router = router_for("recaps")


class TranscriptLines(TypedDict):
    lines: list[TranscriptLine]


@router.post("/transcript", status_code=201, response_model=TranscriptOutline, openapi_extra=body_of("text/*"))
async def attach_transcript(
    request: Request, services: WithServices, seated: AtTable, session: SeqOrNone = None
) -> Response:
    """Attach WebVTT, SRT or plain text to a session: by default, the latest. It is judged by its content."""
    table, sender = seated
    table.reader(sender).require_gm("attach a transcript")
    session = numbered(table.now.campaign.story.sessions, session, "session")
    async with received_file(request, services, seated, MOST_BYTES, too_large()) as file:
        hash = await to_thread.run_sync(_keep, table.reader(sender), file)
        await table.do(sender, secrets.token_hex(8), AttachTranscript(session=session, transcript=hash))
        return Json(await to_thread.run_sync(transcripts.outline, table.reader(sender), session), 201)


@router.get("/transcript", response_model=TranscriptLines)
def read_transcript(
    reader: AsReaderAt,
    session: SeqOrNone = None,
    after: Seq = 0,
    limit: Limit = 100,
    q: Annotated[str, Query(max_length=2_000, description="Only the lines that have all of these words.")] = "",
    scene: Annotated[SeqOrNone, Query(description="Only the lines of the scene that this action framed.")] = None,
) -> Response:
    """The lines after an index, in order. A session with no transcript has none."""
    return Json({"lines": page_of(transcripts.lines(reader, session, after, q, scene), limit)})


def _keep(reader: Reader, file: IO[bytes]) -> str:
    parse(data := file.read())
    return reader.now.log.files.add(data, reader.caller.seat, as_gm=True)
