"""`new`, `list`, `link`, `fork` and `delete`."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from domain.refusal import Refusal
from server.cli.options import Campaign, Db, PublicUrl, checked, open_store, print_links
from server.cli.terminal import plain, progress_bar, say, tabulate

if TYPE_CHECKING:
    from domain.vocabulary import Command

_LARGEST_DESIGN = 250_000  # Bytes.

app = typer.Typer()


@app.command()
def new(
    name: str,
    game: Annotated[
        str | None, typer.Option(help="The game to play: generators (the default), drives or freeform.")
    ] = None,
    design: Annotated[str | None, typer.Option(help="For Freeform: a design's name, or its .json file.")] = None,
    gm: Annotated[str, typer.Option(help="The GM's name.")] = "GM",
    db: Db = None,
    public_url: PublicUrl = None,
) -> None:
    """Create a campaign, and print its GM's link."""
    from domain.table.commands import CreateCampaign, Invite
    from server.campaigns.founding import founding

    game, sheet = game or ("freeform" if design else "generators"), _design(design) if design else None
    command, seat = checked(CreateCampaign, name=name, game=game), checked(Invite, name=gm, role="gm")
    with open_store(db, create=True) as store:
        with _naming_the_place(), founding(store, command, seat.name, design=sheet) as made:
            pass
        say(f"Created {name}, with the id {made.log.id}.")
        print_links(store, made, public_url)


def _design(name: str) -> "Command":
    from server.campaigns.designs import design_in, shipped

    if not name.lower().endswith(".json"):
        return design_in(shipped(name))
    try:
        with Path(name).open("rb") as file:
            content = file.read(_LARGEST_DESIGN + 1)
    except OSError as error:
        raise Refusal("bad_design", f"{name} cannot be read: {error.strerror}.") from None
    if len(content) > _LARGEST_DESIGN:
        raise Refusal("bad_design", f"{name} is too large to be a design.")
    with _naming_the_place():
        sheet: Command = checked(design_in, content=content.removeprefix(BOM_UTF8))
    return sheet


@contextmanager
def _naming_the_place() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if not (place := refusal.details.get("field")):
            raise
        raise Refusal(refusal.code, f"In {place}: {refusal.message}") from None


@app.command("list")
def list_campaigns(db: Db = None) -> None:
    """List the campaigns."""
    with open_store(db, create=True) as store:
        rows = [(c["id"], c["game"], f"{c['events']:,}", c["last_played"][:10], c["name"]) for c in store.listings()]
    if rows:
        tabulate(("Id", "Game", "Events", "Last played", "Name"), rows)
    else:
        say("There are no campaigns yet. `storyfold new NAME` creates one.")


@app.command()
def link(
    campaign: Campaign,
    seat: Annotated[str | None, typer.Argument(help="A seat's id or name. By default, the first GM's.")] = None,
    db: Db = None,
    public_url: PublicUrl = None,
) -> None:
    """Give a seat a new link in place of its old one. This works while the server runs."""
    from server.campaigns.founding import rekey

    with progress_bar("Opening the campaign"), open_store(db) as store:
        made = rekey(store.find(campaign), seat)
        say("The seat's old link no longer works. Its new one:")
        print_links(store, made, public_url)


@app.command()
def fork(
    campaign: Campaign,
    at: Annotated[int | None, typer.Option(help="The fork's last action. By default, the latest.")] = None,
    name: Annotated[str | None, typer.Option(help="The fork's name.")] = None,
    without_retracted: Annotated[bool, typer.Option("--without-retracted", help="Erase retracted words.")] = False,
    db: Db = None,
    public_url: PublicUrl = None,
) -> None:
    """Copy a campaign, up to an action, into a new one with fresh keys."""
    from server.campaigns import forking

    options = checked(forking.ForkOptions, at=at, name=name, without_retracted=without_retracted)
    with progress_bar("Forking") as progress, open_store(db) as store:
        made = forking.fork(store, store.find(campaign), options, progress)
        say(f"Created {made.log.name}, with the id {made.log.id}.")
        print_links(store, made, public_url)


@app.command()
def delete(
    campaign: Campaign, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False, db: Db = None
) -> None:
    """Erase a campaign for good."""
    with open_store(db) as store:
        log = store.find(campaign)
        if not yes and not typer.confirm(plain(f"Erase {log.name} ({log.head().seq:,} events) for good?")):
            raise Refusal("unconfirmed", "Nothing was deleted.")
        with progress_bar("Erasing"):
            deleted = store.delete(log)
    say(f"Erased {log.name}. Archives and backups that you made yourself still hold it.")
    if backups := deleted["backups"]:
        say("So do these:\n" + "\n".join(f"  {path}" for path in backups))
    if "warning" in deleted:
        say(f"Warning: {deleted['warning']}")
