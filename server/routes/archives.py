"""Routes for a seat's own archive."""

import asyncio
from tempfile import TemporaryFile

from fastapi import APIRouter, Request, Response

from server.archive.reading import Verdict, lines_of, verify
from server.archive.writing import archive_for
from server.routes.common import AsReader, TheDoor, attachment, download
from server.routes.hosting import ARCHIVE, UPLOAD, spool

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
    with TemporaryFile() as file:
        await spool(request, file, door.settings.max_import_mb)
        return await asyncio.to_thread(verify, lines_of(file), continues_from)
