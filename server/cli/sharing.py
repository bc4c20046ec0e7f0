"""`serve --share`: choosing a way to the players, opening it, and saying what that means."""

import io
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Thread
from typing import NamedTuple

import segno

from domain.refusal import Refusal
from server.api import serving
from server.api.services import Services
from server.cli.terminal import say
from server.settings import Settings
from server.sharing.keeper import Keeper
from server.sharing.network import local_addresses
from server.sharing.reach import Reach
from server.sharing.tunnels import TOOLS, Tool, Tunnel


class Shared(NamedTuple):
    settings: Settings  # With the public address.
    listeners: list[socket.socket]
    hosts_address: str  # When shared, it is loopback: so the host's key stays here, and their browser keeps its seats.
    reach: Reach
    announce: Callable[[Services], None]


@contextmanager
def unshared(settings: Settings) -> Iterator[Shared]:
    def announce(services: Services) -> None:
        if settings.host in ("0.0.0.0", "::") and not settings.public_url:
            say("Links made there will open only on this computer. For others, give its address as --public-url.")

    with serving.listen(settings) as listener:
        yield Shared(settings, [listener], serving.address_of(settings, listener), Reach.of(settings), announce)


@contextmanager
def sharing(settings: Settings, via: str | None) -> Iterator[Shared]:
    if settings.public_url:
        raise Refusal("bad_setting", "--share finds the public address itself, so leave out --public-url.")
    wanted = [tool for tool in TOOLS if via in (None, tool.name)]
    installed = [tool for tool in wanted if tool.path()]
    if wanted and not installed:
        advice = "For players on the internet, install " + ",\nor ".join(tool.install for tool in wanted) + "."
        if via:
            raise Refusal("no_tunnel", advice)
        say(f"{advice}\nWith neither, Storyfold is shared on the local network only.\n")
    with _through_a_tunnel(settings, installed) if installed else _in_the_room(settings) as shared:
        yield shared


@contextmanager
def _in_the_room(settings: Settings) -> Iterator[Shared]:
    is_chosen = settings.host not in ("127.0.0.1", "localhost", "0.0.0.0", "::")
    addresses = [settings.host] if is_chosen else local_addresses()
    if not addresses:
        raise Refusal("no_network", "This computer is on no local network. Join one, or give its address as --host.")
    # On loopback and on the address that is shared, and no other: the computer may also have a public one.
    with (
        serving.listen(settings.model_copy(update={"host": addresses[0]})) as listener,
        serving.listen(settings.model_copy(update={"host": "127.0.0.1", "port": listener.getsockname()[1]})) as own,
    ):
        address, reach = serving.url_of(listener, addresses[0]), Reach("room")

        def announce(services: Services) -> None:
            _tell(address, reach)
            others = f", or choose another address with --host: {', '.join(addresses[1:])}" if addresses[1:] else ""
            say(f"If a phone cannot open it, let port {listener.getsockname()[1]} through the firewall{others}.")

        yield Shared(
            settings.model_copy(update={"public_url": address}),
            [own, listener],
            serving.url_of(own, "127.0.0.1"),
            reach,
            announce,
        )


@contextmanager
def _through_a_tunnel(settings: Settings, tools: list[Tool]) -> Iterator[Shared]:
    # Only from loopback is a tunnel believed about whose wrong keys it brings.
    settings = settings.model_copy(update={"host": "127.0.0.1"})
    with serving.listen(settings) as listener, ExitStack() as stack:
        for tool in tools:
            say(f"Starting {tool.name}…")
            try:
                with ExitStack() as attempt:
                    tunnel = attempt.enter_context(Tunnel(tool, listener.getsockname()[1]))
                    address = tunnel.address(say)
                    stack.push(attempt.pop_all())
                break
            except Refusal as refusal:
                if tool is tools[-1]:
                    raise
                say(refusal.message)
        keeper = Keeper(tunnel, address, listener.getsockname()[1], say)
        stack.callback(keeper.close)

        def announce(services: Services) -> None:
            Thread(target=keeper.run, args=(services.move_to, partial(_tell, reach=keeper.reach)), daemon=True).start()

        yield Shared(
            settings.model_copy(update={"public_url": address}),
            [listener],
            serving.url_of(listener, "127.0.0.1"),
            keeper.reach,
            announce,
        )


def _tell(address: str, reach: Reach) -> None:
    say(f"\nPlayers reach this server at {address}/")
    drawn = io.StringIO()
    segno.make_qr(f"{address}/").terminal(drawn, compact=True, border=2)
    # The blocks are the light squares, so the colours are fixed, whatever the terminal's theme.
    line = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    print("\n".join(map(line.format, drawn.getvalue().splitlines())))
    say(f"{reach.who}\n{reach.lasts}")
    say("To seat them, open your campaign and press Invite players: its links and QR codes use this address.")
