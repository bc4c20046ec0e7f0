"""Routes for drafting summaries elsewhere: the numbered source goes out, and drafts come back."""

import secrets
from itertools import islice
from typing import Annotated

from anyio import to_thread
from fastapi import Response
from pydantic import Field
from typing_extensions import TypedDict

from domain.drafts.commands import MOST_CITED, ProposeDraft
from domain.history.past import find_action
from domain.recaps.rules import require_scene
from domain.refusal import Refusal
from domain.text import LongText, Number
from domain.vocabulary import Model
from domain.wording import Source
from projections.wrap_up.drafts import SceneDraft
from projections.wrap_up.prompting import claims_in, numbers_cited, parts_to_copy, pasted, proposal
from server.api.routes.common import AsReader, AsReaderAt, AtTable, Json, Seated, SeqOrNone, WithServices, router_for
from server.queries.reader import Reader
from server.queries.recaps.sources import chronicle
from server.queries.wrap_up import (
    MOST_NAMES,
    PART_BYTES,
    HeardName,
    SourcePart,
    checker_for,
    new_names,
    source_for,
    source_part,
)

router = router_for("recaps")


class ToCopy(TypedDict):
    parts: list[str]  # To paste into a chat, one after another.
    transcript: bool  # Whether they have it.
    seq: int  # Send it as `seen`, with the answer.


class NewNames(TypedDict):
    names: list[HeardName]


class Proposal(Model):
    """Each sentence of `text` may end with the lines that it rests on, as in `[12, 40-42]`."""

    text: LongText
    scene: Number | None = Field(default=None, description="With none, it is a chat's answer about a whole session.")
    cites: Annotated[tuple[Number, ...], Field(max_length=MOST_CITED, strict=False)] = Field(
        default=(), description="For the sentences that cite nothing themselves."
    )
    seen: Number | None = None


class Drafts(TypedDict):
    drafts: list[SceneDraft]


@router.get("/source", response_model=SourcePart)
def read_source(reader: AsReader, session: SeqOrNone = None, after: SeqOrNone = None, at: SeqOrNone = None) -> Response:
    """A session's scenes and numbered lines, a part at a time. A GM gets its transcript too, and no other secret."""
    return Json(source_part(reader.at(at), session, after))


@router.get("/source/chat", response_model=ToCopy)
def source_to_copy(reader: AsReaderAt, session: SeqOrNone = None) -> Response:
    """The same with its instructions, for a chat window."""
    source = source_for(reader, session)
    return Json(ToCopy(parts=parts_to_copy(source, PART_BYTES), transcript=bool(source.transcript), seq=reader.now.seq))


@router.get("/names", response_model=NewNames)
def names(reader: AsReaderAt, session: SeqOrNone = None) -> Response:
    """For GMs: up to 15 names that were first heard in a session, and have no page."""
    return Json({"names": list(islice(new_names(reader, session), MOST_NAMES))})


@router.post("/drafts", status_code=201, response_model=Drafts)
async def propose(
    services: WithServices, seated: AtTable, reader: AsReader, body: Proposal, session: SeqOrNone = None
) -> Response:
    """A GM proposes a scene's summary, or pastes a chat's answer. Only GMs see a draft."""
    reader.require_gm("propose a draft")
    services.rate.take((reader.now.log.id, reader.caller))
    commands = await to_thread.run_sync(_proposals, reader, body, session)
    return Json({"drafts": [await proposed(seated, command) for command in commands]}, 201)


async def proposed(seated: Seated, command: ProposeDraft) -> SceneDraft:
    table, sender = seated
    done = await table.do(sender, secrets.token_hex(8), command)
    return await to_thread.run_sync(_checked, table.reader(sender), done["action"], command.scene)


def _proposals(reader: Reader, body: Proposal, session: int | None) -> list[ProposeDraft]:
    if body.scene is not None:
        require_scene(reader.now, body.scene)
    source = source_for(reader, session if body.scene is None else chronicle(reader).session_of(body.scene))
    source.require_as_read(body.seen or reader.now.seq)
    if body.scene is None:
        return [proposal(source, *each, "paste") for each in pasted(source, body.text).items()]
    claims = [each._replace(cites=each.cites or list(body.cites)) for each in claims_in(body.text)]
    if missing := sorted({*body.cites, *numbers_cited(body.text)} - source.lines.keys()):
        raise Refusal(
            "unknown_line", f"That session has no line {missing[0]}. Cite only the lines that it has.", field="cites"
        )
    return [proposal(source, body.scene, claims, "assistant")]


def _checked(reader: Reader, action: int, scene: int) -> SceneDraft:
    if reader.seen.read.is_retracted(Source(action, "text")):
        raise Refusal("stale", "Some of its source has been retracted since it was read. Read it again.")
    source = source_for(reader, chronicle(reader).session_of(scene))
    return checker_for(reader, source).checked(find_action(reader.now, action))
