"""Backups, for the host: seeing them, taking one away, and getting a campaign back."""

from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from typing import NotRequired

from anyio import to_thread
from fastapi import Depends, Request, Response
from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.table.guards import find
from domain.text import Id
from domain.vocabulary import Model
from server.api.routes.common import WithServices, attachment, host_only, router_for
from server.api.routes.downloads import Download
from server.api.routes.hosting import Campaigns
from server.api.routes.uploads import body_of, received
from server.api.services import Services
from server.campaigns import restoring
from server.campaigns.archive.importing import Imported
from server.campaigns.deciding import stamp
from server.campaigns.moment import Progress
from server.store import backups, scratch
from server.store.database import Unavailable
from server.store.store import listings_in

router = router_for("host", prefix="/api/backups", dependencies=[Depends(host_only)])
_SQLITE = "application/vnd.sqlite3"
_NOW = "now"


class Backup(TypedDict):
    name: str
    at: str
    occasion: str


class BackupList(TypedDict):
    automatic: bool
    backups: list[Backup]  # Newest first.
    problem: NotRequired[str]


class Uploaded(TypedDict):
    name: str


class ToRestore(Model):
    campaign: Id


@router.get("")
def list_backups(services: WithServices) -> BackupList:
    """It works while the store is damaged."""
    database, taker = services.store.database, services.tables.backups
    found = [Backup(name=path.name, at=stamp(at), occasion=why) for at, why, path in backups.listed(database)]
    answer: BackupList = {"automatic": taker.are_on, "backups": found}
    try:
        database.require_sound()
    except Unavailable as error:
        return answer | {"problem": f"{error.reason}."}
    return answer | {"problem": f"The last backup failed: {taker.problem}"} if taker.problem else answer


@router.post("", status_code=201, openapi_extra=body_of(_SQLITE))
async def upload_backup(request: Request, services: WithServices) -> Uploaded:
    most_mb = services.settings.max_import_mb
    too_large = Refusal("too_large", f"This server takes backups of {most_mb:,} MB at most.")
    async with received(request, most_mb << 20, too_large) as file:
        return {"name": (await to_thread.run_sync(backups.take_in, services.store.database, file)).name}


@router.get("/{backup}", response_class=Response, responses={200: {"content": {_SQLITE: {}}}})
def download_backup(services: WithServices, backup: str) -> Response:
    """The name `now` makes a new one, which the server does not keep."""
    with ExitStack() as stack:
        if backup == _NOW:
            path = backups.copy(services.store.database, stack.enter_context(scratch.folder()) / "now.db")
        else:
            path = _path_of(services, backup)
        day = date.today().isoformat() if backup == _NOW else backup[:10]  # noqa: DTZ011
        return Download(_parts(path, stack.pop_all()), _SQLITE, attachment(f"Storyfold {day}", "db", has_secrets=True))


@router.get("/{backup}/campaigns")
def campaigns_in_backup(services: WithServices, backup: str) -> Campaigns:
    return {"campaigns": listings_in(_path_of(services, backup))}


@router.post("/{backup}/restores", status_code=201)
async def restore_campaign(request: Request, services: WithServices, backup: str, body: ToRestore) -> Imported:
    """It overwrites nothing. If this store has the campaign, or once had it, it comes as a copy with new links."""

    def restore(progress: Progress) -> Imported:
        with restoring.opened(_path_of(services, backup)) as source:
            store, log = services.store, source.find(body.campaign)
            return restoring.restore(store, log, store.has_had(log.id), services.base(request), progress)

    return await services.once(request, restore)


def _path_of(services: Services, name: str) -> Path:
    return find({each.path.name: each.path for each in backups.listed(services.store.database)}, name, "backup")


def _parts(path: Path, cleanup: ExitStack) -> Iterator[bytes]:
    with cleanup, path.open("rb") as file:
        yield from iter(partial(file.read, 1 << 20), b"")
