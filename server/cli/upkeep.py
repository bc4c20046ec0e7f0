"""`backup`, `restore` and `rebuild`."""

from pathlib import Path
from typing import Annotated

import typer

from domain.refusal import Refusal
from server.cli.options import Db, open_store
from server.cli.terminal import progress_bar, say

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

    with open_store(db) as store:
        say(f"Backed up to {backups.by_hand(store.database, output)}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    campaign: Annotated[str | None, typer.Argument(help="An id or a name. By default, every campaign.")] = None,
    as_copy: Annotated[bool, typer.Option("--as-copy", help="Give what is restored a new id.")] = False,
    db: Db = None,
) -> None:
    """Bring campaigns from a backup into the store. Nothing that the store has is overwritten."""
    from server.archive.importing import WARNING, import_archive
    from server.archive.writing import full_archive

    with open_store(str(file)) as source, open_store(db, create=True) as store:
        for wanted in [campaign] if campaign else [listing["id"] for listing in source.listings()]:
            log = source.find(wanted)
            try:
                with progress_bar("Restoring") as progress:
                    lines = (line.decode() for line in full_archive(log, log.head()))
                    say(f"Restored {log.name}, with the id {import_archive(store, lines, as_copy, progress)['id']}.")
            except Refusal as refusal:
                if campaign or refusal.code != "campaign_exists":
                    raise
                say(f"Skipped {log.name}. {refusal.message}")
    say(f"Warning: {WARNING}")


@app.command()
def rebuild(
    campaign: Annotated[str | None, typer.Argument(help="An id or a name. By default, every campaign.")] = None,
    db: Db = None,
) -> None:
    """Make the snapshots and the search index again from the log."""
    from server import search
    from server.archive.importing import prove
    from server.store.index import Index

    with open_store(db) as store:
        for wanted in [campaign] if campaign else [listing["id"] for listing in store.listings()]:
            log = store.find(wanted)
            log.snapshots.clear()
            Index(log).clear()
            with progress_bar("Rebuilding") as progress:
                search.catch_up(prove(log, log.head().seq, progress)._replace(progress=progress))
            say(f"Rebuilt {log.name}.")
