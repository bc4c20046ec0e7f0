"""`backup`, `restore` and `rebuild`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from domain.refusal import Refusal
from server.cli.options import Db, link_base, open_store, print_seats
from server.cli.terminal import progress_bar, say

if TYPE_CHECKING:
    from server.store.log import Log
    from server.store.store import Store

app = typer.Typer()


@app.command()
def backup(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file. By default, one beside the store.")
    ] = None,
    db: Db = None,
) -> None:
    """Copy every campaign into one SQLite file. This is safe while people play."""
    from server.store import backups

    with progress_bar("Backing up"), open_store(db) as store:
        say(f"Backed up to {backups.by_hand(store.database, output)}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    campaign: Annotated[str | None, typer.Argument(help="An id or a name. By default, every campaign.")] = None,
    as_copy: Annotated[bool, typer.Option("--as-copy", help="Give what is restored a new id, and new links.")] = False,
    db: Db = None,
) -> None:
    """Bring campaigns from a backup into the store. Nothing that the store has is overwritten."""
    from server.campaigns import restoring

    with restoring.opened(file) as source, restoring.origin_of(file) as origin, open_store(db, create=True) as store:

        def bring_back(log: "Log") -> None:
            if not (campaign or as_copy) and store.log(log.id):
                return say(f"Skipped {log.name}, which the store has already.")
            with progress_bar("Restoring") as progress:
                imported = restoring.restore(store, log, as_copy, link_base(store, None), progress, origin)
            say(f"Restored {imported['name']}, with the id {imported['id']}.\nWarning: {imported['warning']}")
            return print_seats(imported["seats"])

        _for_each(source, campaign, bring_back)


@app.command()
def rebuild(
    campaign: Annotated[str | None, typer.Argument(help="An id or a name. By default, every campaign.")] = None,
    db: Db = None,
) -> None:
    """Make the snapshots and the indexes again from the log."""
    from server.feeds.index import INDEX

    def build(log: "Log") -> None:
        with progress_bar("Rebuilding") as progress:
            INDEX.rebuild(log, lambda *rows: progress(*rows, "Clearing"), lambda *seqs: progress(*seqs, "Rebuilding"))
        say(f"Rebuilt {log.name}.")

    with open_store(db) as store:
        _for_each(store, campaign, build)


def _for_each(store: "Store", campaign: str | None, work: Callable[["Log"], None]) -> None:
    """One campaign, or all of them. Then one that fails does not stop the others."""
    from server.store.database import Unavailable

    if campaign:
        return work(store.find(campaign))
    failures = 0
    for listing in store.listings():
        try:
            work(store.find(listing["id"]))
        except Unavailable:
            raise
        except (Refusal, ValueError, LookupError) as error:  # The last two are from a last event that is not one.
            say(f"Left out {listing['name']}. {getattr(error, 'message', 'Its events are damaged.')}")
            failures += 1
    if failures:
        raise Refusal("incomplete", f"{failures} of the campaigns had to be left out.")
    return None
