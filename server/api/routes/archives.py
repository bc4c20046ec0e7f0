"""Routes for a seat's own archive."""

from anyio import to_thread
from fastapi import Request, Response

from server.api.routes.common import AsReader, AsViewer, WithServices, attachment, router_for
from server.api.routes.downloads import JSON_LINES, Download
from server.api.routes.uploads import ARCHIVE_BODY, received_archive
from server.campaigns.archive.reading import Verdict, verify
from server.campaigns.archive.writing import archive_for

router = router_for("seat")


@router.get("/archive", response_class=Response, responses={200: {"content": {JSON_LINES: {}}}})
async def archive(reader: AsViewer) -> Response:
    """The archive, as far as this seat may see it."""
    name = attachment(reader.now.title, "jsonl", reader.seen.sees_secrets)
    return Download(archive_for(reader.now, reader.seen), JSON_LINES, name)


@router.post("/verify", openapi_extra=ARCHIVE_BODY)
async def verify_archive(
    request: Request, services: WithServices, reader: AsReader, continues_from: str | None = None
) -> Verdict:
    """Check an archive's chain and, if wished, that it continues from a hash noted earlier."""
    async with services.uploads.slot((reader.now.log.id, reader.caller)), received_archive(request, services) as lines:
        return await to_thread.run_sync(verify, lines, continues_from)
