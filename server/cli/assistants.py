"""`mcp`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from domain.refusal import Refusal
from server.cli.links import read_link

app = typer.Typer()


@app.command()
def mcp(
    link: Annotated[str, typer.Argument(help="A seat's link, in quotes.")],
    gm: Annotated[bool, typer.Option("--gm", help="Read the GM's secrets too. It then cannot propose drafts.")] = False,
) -> None:
    """Let an assistant read a campaign and propose drafts, by the Model Context Protocol."""
    if not find_spec("mcp"):
        from server.store.store import how_to_install

        raise Refusal("no_mcp", f"This needs the extra mcp. Run: {how_to_install('mcp')}")

    from server.assistant.campaign import Campaign
    from server.assistant.serving import serve

    seat = read_link(link)
    serve(Campaign(seat.api, seat.key, with_secrets=gm))
