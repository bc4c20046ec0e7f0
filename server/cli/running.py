"""`serve`, `demo` and `tail`."""

from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from server.cli.options import Db, PublicUrl, print_links, settings_with
from server.cli.terminal import progress_bar, say

app = typer.Typer()

Host = Annotated[str | None, typer.Option(help="The address to listen on. By default 127.0.0.1: this computer only.")]
Port = Annotated[int | None, typer.Option(help="The port to listen on. By default 8420.")]
MaxRate = Annotated[float | None, typer.Option(help="Commands a second for each seat. By default 50; 0 is no limit.")]


class Via(StrEnum):
    TAILSCALE = "tailscale"
    CLOUDFLARED = "cloudflared"
    ROOM = "room"


@app.command()
def serve(
    db: Db = None,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    max_rate: MaxRate = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let players in: by a tunnel, or else on this network.")
    ] = False,
    via: Annotated[Via | None, typer.Option(help="Share in this way only.")] = None,
) -> None:
    """Serve your campaigns, and print the host's link."""
    from server import keys
    from server.api import serving
    from server.api.services import Services
    from server.cli.sharing import sharing, unshared
    from server.store.store import Store

    settings = settings_with(db=db, host=host, port=port, public_url=public_url, max_rate=max_rate)
    with progress_bar("Opening the store"):
        store = Store(settings.db)
    with store, sharing(settings, via) if share or via else unshared(settings) as way:

        def announce(services: Services) -> None:
            say(f"Storyfold keeps its campaigns in {store.database.name}. Ctrl-C stops it.")
            say("Open the host's link to create a campaign, and keep the link to yourself:")
            say(f"  {keys.link(way.hosts_address, host=services.auth.host_key)}")
            way.announce(services)

        serving.serve(store, way.settings, way.listeners, announce, way.reach)


@app.command()
def demo(host: Host = None, port: Port = None, public_url: PublicUrl = None, max_rate: MaxRate = None) -> None:
    """Serve the sample campaigns from a throwaway store, and print their links."""
    from server import keys
    from server.api import serving
    from server.api.services import Services
    from server.campaigns import samples
    from server.store.store import Store

    settings = settings_with(host=host, port=port, public_url=public_url, max_rate=max_rate, backups=0)
    with (
        serving.listen(settings) as listener,
        TemporaryDirectory(prefix="storyfold-demo-") as folder,
        Store(str(Path(folder, "demo.db"))) as store,
    ):
        with progress_bar("Playing the samples"):
            played = {each.name: samples.play(store, samples.until_now(each)) for each in samples.samples().values()}

        def announce(services: Services) -> None:
            address = serving.address_of(settings, listener)
            say("These campaigns and their players are invented. The demo keeps nothing: Ctrl-C stops and erases it.")
            for name, made in played.items():
                say(f"\n{name}, a game of {made.now.game.title}:")
                print_links(store, made, address)
            say(f"\nThe host's page: {keys.link(address, host=services.auth.host_key)}")

        serving.serve(store, settings, [listener], announce)


@app.command()
def tail(link: Annotated[str, typer.Argument(help="A seat's link, in quotes.")]) -> None:
    """Follow a table live. This reconnects by itself, and prints what it missed."""
    import asyncio

    from server.cli.follower import Follower

    asyncio.run(Follower(link).follow())
