"""Routes for a seat's own archive."""

import asyncio

from fastapi import APIRouter, Request, Response

from server.archive.reading import Verdict, verify
from server.archive.writing import archive_for
from server.routes.common import AsReader, TheDoor, attachment, download
from server.routes.uploads import ARCHIVE, UPLOAD, upload

router = APIRouter(prefix="/api/campaigns/{campaign_id}", tags=["seat"])


@router.get("/archive", response_class=Response, responses={200: {"content": {ARCHIVE: {}}}})
async def archive(reader: AsReader) -> Response:
    """The archive, as far as this seat may see it."""
    return download(archive_for(reader.now, reader.audience), ARCHIVE, attachment(reader.now.log.name, "jsonl"))


@router.post("/verify", openapi_extra=UPLOAD)
async def verify_archive(
    request: Request, door: TheDoor, reader: AsReader, continues_from: str | None = None
) -> Verdict:
    """Check an archive's chain and, if wished, that it continues from a hash noted earlier."""
    async with door.uploads.turn((reader.now.log.id, reader.seat)), upload(request, door) as lines:
        return await asyncio.to_thread(verify, lines, continues_from)
