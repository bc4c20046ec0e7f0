"""A QR code for a link, for people in the same room."""

from typing import Annotated

import segno
from pydantic import StringConstraints
from typing_extensions import TypedDict

from domain.vocabulary import Model
from server.api.routes.common import AsReader, router_for

router = router_for("seat")


class Link(Model):
    link: Annotated[str, StringConstraints(max_length=500, pattern=r"^https?://[!-~]+$")]


class QrCode(TypedDict):
    rows: list[str]  # Of 0 and 1, without the quiet border. A 1 is dark.


@router.post("/qr")
def qr_code(reader: AsReader, body: Link) -> QrCode:
    """It is a POST because the link holds a key, which must stay out of query strings."""
    return {"rows": qr_rows(body.link)}


def qr_rows(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
