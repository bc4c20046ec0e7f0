"""Routes that read pages, with a seat's key. To a seat that may not see a page, there is no such page."""

from itertools import islice

from fastapi import APIRouter, Response
from typing_extensions import TypedDict

from domain.pages.state import Kind, read_title
from domain.turn import origin_of
from server.api.routes.common import AsReader, Json, Limit

router = APIRouter(prefix="/api/campaigns/{campaign_id}", tags=["pages"])


class Listed(TypedDict):
    id: str
    title: str
    kind: Kind


class PageList(TypedDict):
    pages: list[Listed]


@router.get("/pages", response_model=PageList)
def pages(reader: AsReader, kind: Kind | None = None, after: str = "", limit: Limit = 50) -> Response:
    """The pages that this seat may see, oldest first. Read on from the last id."""
    now = reader.now.campaign
    copies = ((page.id, page.copy_for(reader.audience)) for page in now.pages.live.after(origin_of(after) or 0))
    listed = (
        {"id": key, "title": read_title(copy.title, now.wording), "kind": copy.kind}
        for key, copy in copies
        if copy and kind in (None, copy.kind)
    )
    return Json({"pages": list(islice(listed, limit))})
