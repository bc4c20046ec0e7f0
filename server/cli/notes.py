"""`import-notes` and `vault`."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.files import whole_folder
from server.cli.options import AsGm, Campaign, Db, PublicUrl, link_base, open_store, reader_of
from server.cli.terminal import progress_bar, say

if TYPE_CHECKING:
    from server.campaigns.vault.importing import ImportReport

app = typer.Typer()


@app.command()
def import_notes(
    campaign: Campaign,
    source: Annotated[Path, typer.Argument(metavar="FOLDER_OR_ZIP", help="An Obsidian vault, or Notion’s export.")],
    db: Db = None,
) -> None:
    """Bring in a folder of Markdown as hidden pages: all of it, or nothing. This is safe while people play."""
    from domain.callers import HOST
    from server.campaigns.vault.folders import opened
    from server.campaigns.vault.importing import NotesImport

    with open_store(db) as store, opened(source) as folder, progress_bar("Checking") as progress:
        notes = NotesImport(store.find(campaign), HOST, folder)
        with closing(notes.run()) as steps:
            for step in steps:
                progress(
                    step["done"], step["total"], "Importing notes" if step["stage"] == "notes" else "Importing pictures"
                )
    _report(notes.report)


@app.command()
def vault(
    campaign: Campaign,
    output: Annotated[Path, typer.Option("--output", "-o", help="A new or empty folder.")],
    gm: AsGm = False,
    public_url: PublicUrl = None,
    db: Db = None,
) -> None:
    """Write the pages, sheets and recaps as linked Markdown with their pictures, which Obsidian opens."""
    from projections.prose import counted
    from server.queries.vault import vault_files

    with open_store(db) as store, whole_folder(output, secret=gm) as folder, progress_bar("Writing"):
        reader, count = reader_of(store, campaign).seeing_as(None if gm else "table"), 0
        for path, content in vault_files(reader, link_base(store, public_url)):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
            count += 1
    say(f"Wrote {counted(count, 'file')} to {output}, {'with' if gm else 'without'} the GM’s secrets.")


def _report(report: "ImportReport") -> None:
    from projections.prose import counted

    by_reason = defaultdict(list)
    for skipped in report["skipped"]:
        by_reason[skipped["why"]].append(skipped["path"])
    for why, paths in by_reason.items():
        say("\n  ".join([f"Skipped: {why}", *paths]))
    say(
        f"Added {counted(report['added'], 'hidden page')} and updated {report['updated']:,}, "
        f"with {counted(report['images'], 'picture')}. {report['unchanged']:,} had not changed."
    )
