"""An archive's first line."""

from typing import Annotated, Literal

import orjson
from pydantic import Field, StringConstraints

from domain.refusal import Refusal
from domain.vocabulary import Model
from server.store.log import Head
from server.store.records import digest_of

VERSION = 3  # Files follow the events. In version 1 there are none, and version 2 finds them otherwise.


class Header(Model):
    type: Literal["storyfold_archive"]
    version: Annotated[int, Field(ge=1)]
    campaign: Annotated[str, StringConstraints(pattern=r"^[0-9a-zA-Z]{1,64}$")]
    check: str  # The id is not in the chain, so that a copy can have another. This shows if it was damaged.
    events: Annotated[int, Field(ge=1)]
    hash: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


def fault(line: int, what: str) -> Refusal:
    return Refusal("bad_archive", f"The archive is refused at line {line}: {what}.")


def check_of(campaign_id: str) -> str:
    return digest_of(campaign_id.encode())[:8]


def header_of(campaign_id: str, head: Head) -> bytes:
    header = Header(
        type="storyfold_archive",
        version=VERSION,
        campaign=campaign_id,
        check=check_of(campaign_id),
        events=head.seq,
        hash=head.hash,
    )
    return orjson.dumps(header.to_json()) + b"\n"
