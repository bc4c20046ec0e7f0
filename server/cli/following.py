"""`tail`."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def tail(link: Annotated[str, typer.Argument(help="A seat's link, in quotes.")]) -> None:
    """Follow a table live. This reconnects by itself, and prints what it missed."""
    import asyncio

    from server.cli.follower import Follower

    asyncio.run(Follower(link).follow())
