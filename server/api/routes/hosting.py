"""Routes for the host's key: managing campaigns."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import Depends, Query, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import Field
from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.table.commands import CreateCampaign, OptionValue
from domain.table.guards import find
from domain.table.state import NAMELESS_GM, Role
from domain.text import Id, Name
from domain.vocabulary import Model
from server.api.routes.common import Hosted, WithServices, attachment, host_only, router_for
from server.api.routes.downloads import JSON_LINES, Download
from server.api.routes.qr import qr_rows
from server.api.routes.uploads import ARCHIVE_BODY, received_archive
from server.api.services import Services
from server.campaigns import samples
from server.campaigns.appender import Appender, SeatLink
from server.campaigns.archive.importing import Imported, import_archive
from server.campaigns.archive.writing import full_archive
from server.campaigns.designs import design_in, shipped
from server.campaigns.forking import ForkOptions, fork
from server.campaigns.founding import founding, rekey, rename
from server.campaigns.moment import Moment, Progress
from server.sharing.reach import State, Way
from server.store.store import Deleted, Listing

router = router_for("host", prefix="", dependencies=[Depends(host_only)])

logger = logging.getLogger("storyfold")


class NewCampaign(Model):
    name: Name
    game: Id
    options: dict[Id, OptionValue] | None = None
    gm: Name = Field(default=NAMELESS_GM, description="The name of the first GM seat.")
    design: Id | None = Field(default=None, description="For Freeform: a name from `GET /api/designs`.")


class NewLink(Model):
    seat: Id | None = Field(default=None, description="A seat's id or name. By default, the first GM's.")


class NewName(Model):
    name: Name


class HostedSeat(TypedDict):
    seat: str
    name: str
    role: Role


class HostedSeats(TypedDict):
    seats: list[HostedSeat]


class Founded(TypedDict):
    """The first GM's key and link, and those of every seat. They are given this once."""

    id: str
    key: str
    link: str
    seats: list[SeatLink]


class Campaigns(TypedDict):
    campaigns: list[Listing]


class SampleInfo(TypedDict):
    id: str
    name: str
    game: str
    about: str


class Samples(TypedDict):
    samples: list[SampleInfo]


class Reached(TypedDict):
    address: str
    qr: list[str]
    way: Way
    state: State
    who: str
    lasts: str
    news: str  # What the tunnel last said while it does not answer, or that its address has changed.


class HowFar(TypedDict):
    done: int
    total: int


async def _founded(request: Request, services: Services, make: Callable[[Progress], Appender]) -> Founded:
    def found(progress: Progress) -> Founded:
        made = make(progress)
        logger.info("Campaign %s was created.", made.log.id)
        seats = made.links(services.base(request))
        gm = next(seat for seat in seats if seat["role"] == "gm")
        return {"id": made.log.id, "key": gm["key"], "link": gm["link"], "seats": seats}

    return await services.once(request, found)


@router.get("/api/campaigns")
def list_campaigns(services: WithServices) -> Campaigns:
    return {"campaigns": services.store.listings()}


@router.post("/api/campaigns", status_code=201)
async def create_campaign(request: Request, services: WithServices, body: NewCampaign) -> Founded:
    def create(_: Progress) -> Appender:
        command = CreateCampaign(name=body.name, game=body.game, options=body.options or {})
        design = design_in(shipped(body.design)) if body.design else None
        with founding(services.store, command, body.gm, design=design) as made:
            return made

    return await _founded(request, services, create)


@router.get("/api/samples")
def list_samples() -> Samples:
    found = samples.samples().items()
    return {"samples": [{"id": key, "name": s.name, "game": s.game, "about": s.about} for key, s in found]}


@router.post("/api/samples/{sample}", status_code=201)
async def add_sample(request: Request, services: WithServices, sample: str) -> Founded:
    script = samples.until_now(find(samples.samples(), sample, "sample"))
    return await _founded(request, services, lambda _: samples.play(services.store, script))


@router.patch("/api/campaigns/{campaign_id}")
def rename_campaign(services: WithServices, log: Hosted, body: NewName) -> Campaigns:
    rename(services.store, log, body.name)
    return list_campaigns(services)


@router.get("/api/campaigns/{campaign_id}/links")
def list_seats(log: Hosted) -> HostedSeats:
    """The seats that a link can be made for."""
    campaign = Moment.latest(log, log.head().seq).campaign
    seats = ((key, seat) for key, seat in campaign.table.seats.items() if not seat.revoked)
    return {
        "seats": [{"seat": key, "name": seat.shown_name(campaign.wording), "role": seat.role} for key, seat in seats]
    }


@router.post("/api/campaigns/{campaign_id}/links", status_code=201)
def new_link(request: Request, services: WithServices, log: Hosted, body: NewLink) -> SeatLink:
    """Give a seat a new key in place of its old one."""
    return rekey(log, body.seat).links(services.base(request))[0]


@router.post("/api/campaigns/{campaign_id}/forks", status_code=201)
async def fork_campaign(request: Request, services: WithServices, log: Hosted, body: ForkOptions) -> Founded:
    return await _founded(request, services, partial(fork, services.store, log, body))


@router.get(
    "/api/campaigns/{campaign_id}/export", response_class=Response, responses={200: {"content": {JSON_LINES: {}}}}
)
def export_campaign(services: WithServices, log: Hosted) -> Response:
    """The full archive, even of a campaign that cannot be loaded."""
    return Download(full_archive(log, log.head()), JSON_LINES, attachment(log.name, "jsonl", has_secrets=True))


@router.post("/api/imports", status_code=201, openapi_extra=ARCHIVE_BODY)
async def import_campaign(
    request: Request, services: WithServices, as_copy: bool = False, new_links: bool = False
) -> Imported:
    links_at = services.base(request) if as_copy or new_links else None
    async with received_archive(request, services) as lines:
        work = partial(import_archive, services.store, lines, as_copy, links_at=links_at)
        imported = await services.once(request, work)
    logger.info("Campaign %s was imported.", imported["id"])
    return imported


@router.get("/api/progress")
async def how_far(services: WithServices, key: str) -> HowFar:
    """How many events the request with this `Idempotency-Key` has stored. Both are 0 if it is not under way."""
    done, total = services.once.progress.get(key, (0, 0))
    return {"done": done, "total": total}


@router.delete("/api/campaigns/{campaign_id}")
async def delete_campaign(
    services: WithServices, log: Hosted, confirm: Annotated[str, Query(description="The id again.")] = ""
) -> Deleted:
    if confirm != log.id:
        raise Refusal("unconfirmed", "Deleting is final. Confirm it by giving the campaign's id as `confirm`.")
    deleted = await to_thread.run_sync(services.store.delete, log)
    services.tables.forget(log.id)
    logger.info("Campaign %s was deleted.", log.id)
    return deleted


@router.get("/api/reach")
def reach(request: Request, services: WithServices) -> Reached:
    """Who can reach this server, and by what address."""
    address, now = f"{services.base(request)}/", request.app.state.reach
    return Reached(
        address=address, qr=qr_rows(address), way=now.way, state=now.state, who=now.who, lasts=now.lasts, news=now.news
    )


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
