"""Routes for pictures. To a seat that may not fetch one, there is no such picture."""

from typing import IO, Annotated, Literal

from anyio import to_thread
from fastapi import Header, Request, Response
from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.text import is_hash
from server.api.routes.common import AsReader, AtTable, WithServices, router_for
from server.api.routes.uploads import body_of, received_file
from server.campaigns.images import MEDIA_TYPE, MOST_BYTES, encode, too_large
from server.queries import images
from server.queries.reader import Reader

router = router_for("pictures")


class Uploaded(TypedDict):
    id: str


@router.post("/images", status_code=201, openapi_extra=body_of("image/*"))
async def upload_image(request: Request, services: WithServices, seated: AtTable) -> Uploaded:
    """Store a picture, for a command to name. It is judged by its content, whatever its Content-Type."""
    table, sender = seated
    if table.now.campaign.table.seats[sender.caller.seat or ""].role == "spectator":
        raise Refusal("forbidden", "A spectator cannot add pictures.")
    async with received_file(request, services, seated, MOST_BYTES, too_large()) as file:
        return {"id": await to_thread.run_sync(_keep, table.reader(sender), file)}


@router.get("/images/{image}", response_class=Response, responses={200: {"content": {MEDIA_TYPE: {}}}})
def fetch_image(
    reader: AsReader,
    image: str,
    size: Literal["full", "thumbnail"] = "full",
    if_none_match: Annotated[str, Header(include_in_schema=False)] = "",
) -> Response:
    """A picture, for its uploader and for a seat that may see something that uses it."""
    data = is_hash(image) and images.image(reader, image, size == "thumbnail", uploaded=True)
    if not data:
        raise Refusal("unknown_image", "There is no such picture.")
    # A browser may keep it, but must ask each time whether it is still to be seen.
    headers = {"ETag": f'"{image}-{size}"', "Cache-Control": "private, no-cache"}
    if headers["ETag"] in if_none_match:
        return Response(status_code=304, headers=headers)
    return Response(data, media_type=MEDIA_TYPE, headers=headers)


def _keep(reader: Reader, file: IO[bytes]) -> str:
    images.make_room(reader)
    return reader.now.log.files.add(encode(file).data, reader.caller.seat, reader.seen.sees_secrets)
