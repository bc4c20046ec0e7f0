"""A file as a request's body."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from fastapi import Request

from domain.refusal import Refusal
from server.api.routes.common import Seated
from server.api.routes.downloads import JSON_LINES
from server.api.services import Services
from server.campaigns.archive.reading import lines_of


def body_of(media_type: str, schema: dict[str, Any] | None = None) -> dict[str, Any]:
    """For the `openapi_extra` of a route that reads its body itself: by default, a file."""
    content = {media_type: {"schema": schema or {"type": "string", "format": "binary"}}}
    return {"requestBody": {"required": True, "content": content}}


ARCHIVE_BODY = body_of(JSON_LINES)


@asynccontextmanager
async def received(request: Request, most_bytes: int, too_large: Refusal) -> AsyncIterator[IO[bytes]]:
    """It goes to disk as it comes, so its size never counts against memory. The limit on other requests gives way."""
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    request.state.is_upload = True
    try:
        with TemporaryFile() as file:
            async for chunk in request.stream():
                file.write(chunk)
                if file.tell() > most_bytes:
                    raise too_large
            file.seek(0)
            yield file
    except OSError as error:
        raise Refusal("unavailable", "The server has no room for this file just now.") from error


@asynccontextmanager
async def received_archive(request: Request, services: Services) -> AsyncIterator[Iterator[str]]:
    """An archive's lines."""
    most_mb = services.settings.max_import_mb
    too_large = Refusal("too_large", f"This server takes archives of {most_mb:,} MB at most.")
    async with received(request, most_mb << 20, too_large) as file:
        yield lines_of(file)


@asynccontextmanager
async def received_file(
    request: Request, services: Services, seated: Seated, most_bytes: int, too_large: Refusal
) -> AsyncIterator[IO[bytes]]:
    """A seat's picture or transcript. Only once all of it has come does it take a turn at the table's threads."""
    seat = seated.table.log.id, seated.sender.caller
    services.rate.take(seat)
    async with services.files.slot(seat), received(request, most_bytes, too_large) as file, services.working(*seated):
        yield file
