"""`recap`, `book`, `arc`, `print-sheet` and `npc`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import typer

from domain.refusal import Refusal
from server.cli.files import whole_file
from server.cli.options import (
    AsGm,
    Campaign,
    Db,
    Output,
    PublicUrl,
    character_named,
    link_base,
    open_store,
    session_numbered,
)
from server.cli.terminal import plain, plain_json, progress_bar, say, write
from server.store.names import named

if TYPE_CHECKING:
    from projections.recap.chronicle import Chronicle
    from projections.recap.document import Document
    from server.queries.reader import Reader
    from server.queries.recaps.formats import FormatName

app = typer.Typer()

Format = Annotated[
    Literal["md", "html", "json", "discord"] | None,
    typer.Option(help="By default, what the output file's name ends in, or else md."),
]
Length = Annotated[
    Literal["brief", "summary", "full"],
    typer.Option(help="A brief fits one Discord message, and a summary is a page for each session."),
]
Someone = Annotated[str, typer.Argument(help="An id or a name.")]

_BY_SUFFIX: dict[str, "FormatName"] = {".html": "html", ".htm": "html", ".json": "json"}


class Printer(NamedTuple):
    """Where a document comes from, and where it goes."""

    campaign: str
    format: "FormatName | None"
    output: Path | None
    public_url: str | None
    db: str | None
    gm: bool = False

    def print(self, compose: Callable[["Chronicle", "Reader"], "Document"]) -> None:
        from domain.callers import HOST
        from server.campaigns.moment import Moment
        from server.queries.reader import Reader
        from server.queries.recaps.formats import FORMATS, Links, sources_at
        from server.queries.recaps.sources import chronicle, pictures
        from server.store.batches import batches

        format = self.format or _BY_SUFFIX.get(self.output.suffix.lower() if self.output else "", "md")
        with open_store(self.db) as store, progress_bar("Reading the story") as progress:
            log = store.find(self.campaign)
            now = Moment.at(log, log.head().seq)  # Without the recent states, which would only take memory.
            reader = Reader(now, HOST).reporting(progress)
            c = chronicle(reader, "gm" if self.gm else "table")
            document = compose(c, reader)
            sources = sources_at(link_base(store, self.public_url), log.id)
            links = Links(sources, pictures(reader, c.audience))
            pieces = _to_paste(document) if format == "discord" else FORMATS[format].write(document, links)
            if self.output is None:
                for some in batches(pieces, len):
                    write("".join(plain_json(piece.encode()) if format == "json" else plain(piece) for piece in some))
                return
            with whole_file(self.output, store.database.name, secret=self.gm) as file:
                file.writelines(map(str.encode, pieces))
        say(f"Wrote {self.output}.")


@app.command()
def recap(
    campaign: Campaign,
    session: Annotated[int | None, typer.Option(help="By default, the latest.")] = None,
    previously: Annotated[bool, typer.Option("--previously", help="The session in five lines, to read aloud.")] = False,
    since: Annotated[str | None, typer.Option(metavar="SEAT", help="All that a seat has missed.")] = None,
    story: Annotated[int | None, typer.Option(help="One story, over however many sessions.")] = None,
    length: Length = "full",
    format: Format = None,
    output: Output = None,
    gm: AsGm = False,
    public_url: PublicUrl = None,
    db: Db = None,
) -> None:
    """Print a recap, as the players may see it."""
    from projections.recap import scopes
    from server.campaigns.founding import seat_named
    from server.queries.recaps.sources import missed_by

    if (session is not None or previously) + (since is not None) + (story is not None) > 1:
        raise Refusal("malformed", "Choose one of --session (with --previously, if you like), --since and --story.")

    def compose(c: "Chronicle", reader: "Reader") -> "Document":
        if since is not None:
            return missed_by(c, reader, seat_named(c.now, since), length)
        if story is not None:
            return scopes.story(c, story, length)
        number = session_numbered(c.now, session)
        return scopes.previously(c, number) if previously else scopes.session(c, number, length)

    Printer(campaign, format, output, public_url, db, gm).print(compose)


@app.command()
def book(
    campaign: Campaign,
    length: Length = "full",
    format: Format = None,
    output: Output = None,
    gm: AsGm = False,
    public_url: PublicUrl = None,
    db: Db = None,
) -> None:
    """Print the whole campaign as a book. With `-o book.html`, it is one file to read offline."""
    from projections.recap.book import book

    Printer(campaign, format, output, public_url, db, gm).print(lambda c, _: book(c, length))


@app.command()
def arc(
    campaign: Campaign,
    character: Someone,
    format: Format = None,
    output: Output = None,
    public_url: PublicUrl = None,
    db: Db = None,
) -> None:
    """Print a character's arc: milestones, fortunes and luck."""
    from projections.recap.arc import arc

    Printer(campaign, format, output, public_url, db).print(lambda c, _: arc(c, character_named(c.now, character)))


@app.command()
def print_sheet(
    campaign: Campaign,
    character: Someone,
    format: Format = None,
    output: Output = None,
    public_url: PublicUrl = None,
    db: Db = None,
) -> None:
    """Print a character's sheet as a page. With `-o sheet.html`, it is ready for paper."""
    from projections.recap.people import sheet

    Printer(campaign, format, output, public_url, db).print(lambda c, _: sheet(c, character_named(c.now, character)))


@app.command()
def npc(
    campaign: Campaign,
    npc: Someone,
    format: Format = None,
    output: Output = None,
    gm: AsGm = False,
    public_url: PublicUrl = None,
    db: Db = None,
) -> None:
    """Print each passage in which an NPC enters or is named."""
    from server.queries.recaps.sources import appearances

    def compose(c: "Chronicle", reader: "Reader") -> "Document":
        copies = {page.id: c.seen.copy(page) for page in c.now.pages.live}
        cast = {key: c.now.wording(copy.title) for key, copy in copies.items() if copy and copy.kind == "npc"}
        return appearances(reader, c.audience, named(cast, npc, "NPC"))

    Printer(campaign, format, output, public_url, db, gm).print(compose)


def _to_paste(document: "Document") -> Iterable[str]:
    from projections.recap.discord import parts

    return (f"──────── Message {number} ────────\n{part}\n\n" for number, part in enumerate(parts(document), 1))
