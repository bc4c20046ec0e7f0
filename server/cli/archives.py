"""`export`, `import` and `verify`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from server.cli.files import whole_file
from server.cli.options import Campaign, Db, Output, PublicUrl, link_base, open_store, print_seats
from server.cli.terminal import plain_json, progress_bar, say

app = typer.Typer()

File = Annotated[Path, typer.Argument(help="An archive.")]


@app.command()
def export(campaign: Campaign, output: Output = None, db: Db = None) -> None:
    """Write a campaign's full archive, secrets included. This is safe while people play."""
    from server.campaigns.archive.writing import Checked, full_archive

    with open_store(db) as store:
        log = store.find(campaign)
        head = log.head()
        lines = Checked(full_archive(log, head))
        if output is None:
            sys.stdout.writelines(plain_json(line) for line in lines)
            return lines.require_sound()
        with whole_file(output, store.database.name, secret=True) as file, progress_bar("Exporting") as progress:
            for count, line in enumerate(lines):
                file.write(line)
                if count % 1_000 == 0:
                    progress(count, head.seq)
    lines.require_sound()
    if lines.missing_files:
        say(f"Warning: {lines.missing_files:,} of the files that its events name are missing or damaged in the store.")
    return say(f"Wrote {head.seq:,} events to {output}. The last hash is {head.hash}.")


@app.command("import")
def import_(
    file: File,
    as_copy: Annotated[bool, typer.Option("--as-copy", help="Give the campaign a new id, and new links.")] = False,
    new_links: Annotated[bool, typer.Option("--new-links", help="Give every seat a new link, and print them.")] = False,
    db: Db = None,
    public_url: PublicUrl = None,
) -> None:
    """Add a campaign from its archive, with its id and seats: all of it, or nothing."""
    from server.campaigns.archive.importing import import_archive
    from server.campaigns.archive.reading import lines_of

    with progress_bar("Importing") as progress, file.open("rb") as opened, open_store(db, create=True) as store:
        imported = import_archive(
            store, lines_of(opened), as_copy, progress, link_base(store, public_url) if as_copy or new_links else None
        )
    say(f"Imported {imported['name']}, with {imported['events']:,} events and the id {imported['id']}.")
    say(f"Warning: {imported['warning']}")
    print_seats(imported["seats"])


@app.command()
def verify(
    file: File,
    continues_from: Annotated[
        str | None, typer.Option(help="A hash noted earlier, which must be in the chain.")
    ] = None,
    db: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Check an archive's chain. This needs no store, and works on a player's archive too."""
    from server.campaigns.archive import reading

    with progress_bar("Verifying") as progress, _lines(file, progress) as lines:
        verdict = reading.verify(lines, continues_from)
    withheld = f", {verdict['withheld']:,} of them withheld" if verdict["withheld"] else ""
    say(f"The chain is whole: {verdict['events']:,} events{withheld}. The last hash is {verdict['hash']}.")
    if verdict["files"] or verdict["omitted"]:
        say(f"Files that match their hashes: {verdict['files']:,}. Files that it omits: {verdict['omitted']:,}.")
    if "continues_from" in verdict:
        say(f"It continues from the hash that you noted, which is that of event {verdict['continues_from']:,}.")


@contextmanager
def _lines(path: Path, progress: Callable[[int, int], None]) -> Iterator[Iterable[str]]:
    from server.campaigns.archive.reading import lines_of

    def watched(lines: Iterable[str], size: int) -> Iterator[str]:
        read = 0
        for count, line in enumerate(lines):
            read += len(line)
            if count % 1_000 == 0:
                progress(read, size)
            yield line

    with path.open("rb") as file:
        yield watched(lines_of(file), path.stat().st_size)
