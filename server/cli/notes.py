"""`import-notes` and `vault`."""

from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.files import whole_folder
from server.cli.options import AsGm, Campaign, Db, PublicUrl, link_base, open_store, reader_of
from server.cli.terminal import progress_bar, say

if TYPE_CHECKING:
    from server.campaigns.vault.folders import Folder
    from server.campaigns.vault.report import ImportReport
    from server.queries.reader import Reader
    from server.store.log import Log

app = typer.Typer()
_MERGES = {
    "merged": "Merged with what was edited here:",
    "clashed": "Edited in the same place here and there, so the page has both versions:",
}


@app.command()
def import_notes(
    campaign: Campaign,
    source: Annotated[Path, typer.Argument(metavar="FOLDER_OR_ZIP", help="An Obsidian vault, or Notion’s export.")],
    watch: Annotated[bool, typer.Option("--watch", help="Go on importing the folder whenever it changes.")] = False,
    vault: Annotated[str | None, typer.Option(help="Which vault it is, by its name or id, or “new”.")] = None,
    db: Db = None,
) -> None:
    """Bring in a folder of Markdown as hidden pages, merged with any edits here. This is safe while people play."""
    from domain.refusal import Refusal
    from server.campaigns.vault.folders import opened
    from server.campaigns.vault.watching import changes_in

    with open_store(db) as store:
        log, vault = store.find(campaign), vault and _vault_named(reader_of(store, campaign), vault)
        if not watch:
            with opened(source) as folder:
                _report(_imported(log, folder, vault), skipped=set())
            return
        if not source.is_dir():
            raise Refusal("bad_notes", "Only a folder can be watched, and that is not one.")
        say(f"Watching {source}. Nothing is shown to the players. Press Ctrl+C to stop.")
        skipped = set[str]()
        with suppress(KeyboardInterrupt):
            for change in changes_in(source):
                try:
                    if isinstance(change, Exception):
                        raise change
                    _report(report := _imported(log, change, vault), skipped)
                    vault = report["vault"].get("id", vault)
                except (Refusal, OSError) as error:
                    say(f"Nothing was imported this time. {error}")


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
    from server.queries.vault.exporting import vault_files

    with progress_bar("Writing") as progress, open_store(db) as store, whole_folder(output, secret=gm) as folder:
        reader, count = reader_of(store, campaign).reporting(progress).seeing_as(None if gm else "table"), 0
        for path, content in vault_files(reader, link_base(store, public_url)):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
            count += 1
    say(f"Wrote {counted(count, 'file')} to {output}, {'with' if gm else 'without'} the GM’s secrets.")


def _vault_named(reader: "Reader", name: str) -> str:
    from server.campaigns.vault.known import NEW
    from server.queries.pages.filing import filing_of
    from server.store.names import named

    vaults = {each["id"]: each.get("name", each["id"]) for each in filing_of(reader)["vaults"]}
    return name if name == NEW else named(vaults, name, "vault")


def _imported(log: "Log", folder: "Folder", vault: str | None) -> "ImportReport":
    from domain.callers import HOST
    from server.campaigns.vault.importing import NotesImport

    with progress_bar("Checking") as progress:
        notes = NotesImport(log, HOST, folder, vault)
        with closing(notes.run()) as steps:
            for step in steps:
                progress(step["done"], step["total"], "Importing notes")
    return notes.report


def _report(report: "ImportReport", skipped: set[str]) -> None:
    """What is in `skipped` has been said already."""
    from projections.prose import counted

    lists = defaultdict(list)
    for each in (each for each in report["skipped"] if str(each) not in skipped):
        lists[f"Skipped: {each['why']}"].append(each["path"])
        skipped.add(str(each))
    for page in (page for page in report["pages"] if page["fate"] in _MERGES):
        lists[_MERGES[page["fate"]]].append(page["path"])
    for heading, paths in lists.items():
        say("\n  ".join([heading, *paths]))
    vault = report["vault"]
    which = "a new vault" if vault["new"] else "a vault that was imported before"
    say(
        f"Added {counted(report['added'], 'hidden page')} and updated {report['updated']:,}, "
        f"with {counted(report['images'], 'picture')}. {report['unchanged']:,} had not changed. "
        f"This is {which}{f', “{name}”' if (name := vault['name']) else ''}: --vault says otherwise."
    )
