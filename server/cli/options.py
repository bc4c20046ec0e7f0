"""Options that several commands take, and opening what they name."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from domain.refusal import Refusal
from server.cli.terminal import progress_bar, say
from server.store.names import named

if TYPE_CHECKING:
    from domain.campaign import Campaign as State
    from server.campaigns.appender import Appender, SeatLink
    from server.queries.reader import Reader
    from server.settings import Settings
    from server.store.store import Store

Db = Annotated[str | None, typer.Option(help="A file, or a postgresql:// URL. By default, a file in your data folder.")]
Campaign = Annotated[str, typer.Argument(help="A campaign's id, or its name if no other has it.")]
PublicUrl = Annotated[str | None, typer.Option(help="The address that players reach the server by, for links.")]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        help="The file. By default, or with -, standard output.",
        callback=lambda path: None if str(path) == "-" else path,
    ),
]
AsGm = Annotated[bool, typer.Option("--gm", help="Include the GM's secrets.")]


def settings_with(**flags: Any) -> "Settings":
    """Flags first, then the environment, then the defaults."""
    from pydantic import ValidationError

    from server.settings import Settings

    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        why = (
            "it must start with http:// or https://"
            if name.endswith("_url")
            else first["msg"].lower().removeprefix("value error, ")
        )
        raise Refusal("bad_setting", f"The setting {name} (STORYFOLD_{name.upper()}) is wrong: {why}.") from None


def open_store(db: str | None, create: bool = False) -> "Store":
    from server.store.store import Store

    with progress_bar("Opening the store"):  # An upgrade can take a while.
        return Store(settings_with(db=db).db, create=create)


@contextmanager
def reading(db: str | None, campaign: str) -> Iterator["Reader"]:
    with open_store(db) as store:
        yield reader_of(store, campaign)


def reader_of(store: "Store", campaign: str) -> "Reader":
    """A campaign as it is now, read by the host."""
    from domain.callers import HOST
    from server.campaigns.moment import Moment
    from server.queries.reader import Reader

    log = store.find(campaign)
    return Reader(Moment.latest(log, log.head().seq), HOST)


def character_named(campaign: "State[Any]", wanted: str) -> str:
    names = {key: campaign.wording(each.name) for key, each in campaign.story.characters.items()}
    return named(names, wanted, "character")


def session_numbered(campaign: "State[Any]", shown: int | None) -> int | None:
    """From the number that screens show to the one that commands and queries take."""
    first, count = campaign.table.first_session, len(campaign.story.sessions)
    if shown is not None and not first <= shown < first + count:
        counting = f", counting from {first}" * (first != 1)
        raise Refusal("unknown_session", f"There is no session {shown}: this campaign has had {count}{counting}.")
    return None if shown is None else shown - first + 1


def link_base(store: "Store", public_url: str | None) -> str:
    """Links start with the public URL, or else with the address on which this store was last served."""
    settings = settings_with(public_url=public_url)
    return settings.public_url or store.setting("address") or f"http://127.0.0.1:{settings.port}"


def print_links(store: "Store", made: "Appender", public_url: str | None) -> None:
    print_seats(made.links(link_base(store, public_url)))


def print_seats(seats: "list[SeatLink]") -> None:
    for seat in seats:
        say(f"  {seat['name']} ({'GM' if seat['role'] == 'gm' else seat['role']}): {seat['link']}")


def checked(model: Any, **fields: Any) -> Any:
    """A command or request from what was typed, or a sentence about what is wrong with it."""
    from pydantic import ValidationError

    from server.api.requests import malformed

    try:
        return model(**fields)
    except ValidationError as error:
        raise malformed(error.errors()[0]) from None
