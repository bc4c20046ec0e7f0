"""An archive as a request's body."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile

from fastapi import Request

from domain.refusal import Refusal
from server.api.services import Services
from server.campaigns.archive.reading import lines_of

ARCHIVE = "application/x-ndjson"
UPLOAD = {"requestBody": {"required": True, "content": {ARCHIVE: {"schema": {"type": "string", "format": "binary"}}}}}


@asynccontextmanager
async def upload(request: Request, services: Services) -> AsyncIterator[Iterator[str]]:
    """It goes to disk as it comes, so that its size never counts against memory."""
    most_mb = services.settings.max_import_mb
    too_large = Refusal("too_large", f"This server takes archives of {most_mb:,} MB at most.")
    if int(request.headers.get("content-length", 0)) > most_mb << 20:
        raise too_large
    try:
        with TemporaryFile() as file:
            async for chunk in request.stream():
                file.write(chunk)
                if file.tell() > most_mb << 20:
                    raise too_large
            file.seek(0)
            yield lines_of(file)
    except OSError as error:
        raise Refusal("unavailable", "The server has no room for this archive just now.") from error
