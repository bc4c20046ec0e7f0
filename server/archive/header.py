"""An archive's first line."""

from typing import Annotated, Literal

import orjson
from pydantic import Field, StringConstraints

from domain.vocabulary import Model
from server.store.log import Head

VERSION = 1


class Header(Model):
    type: Literal["storyfold_archive"]
    version: Annotated[int, Field(ge=1)]
    campaign: Annotated[str, StringConstraints(pattern=r"^[0-9a-zA-Z]{1,64}$")]
    events: Annotated[int, Field(ge=1)]
    hash: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


def header_of(campaign_id: str, head: Head) -> bytes:
    header = Header(type="storyfold_archive", version=VERSION, campaign=campaign_id, events=head.seq, hash=head.hash)
    return orjson.dumps(header.to_json()) + b"\n"
