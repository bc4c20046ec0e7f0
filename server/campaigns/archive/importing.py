"""Import: all or nothing, and only a campaign that can be played and read."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from itertools import chain
from typing import Annotated, Any, NotRequired

from pydantic import Field, InstanceOf, StringConstraints, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from domain.action import Action
from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.table.events import CampaignCreated
from domain.text import Id
from projections.games import GAMES
from projections.history.timeline import text_of
from projections.view.table import view_of
from projections.visibility import Visibility
from server.campaigns.appender import SeatLink
from server.campaigns.archive.header import fault
from server.campaigns.archive.reading import Archive, ArchiveLine
from server.campaigns.founding import rekey_all, rename
from server.campaigns.moment import Moment, Progress
from server.campaigns.taking_back import catch_up
from server.store.batches import batches, one_ahead, taking_turns
from server.store.database import Conflict
from server.store.log import Log
from server.store.records import Record, actions_in
from server.store.store import Store, rules_named

_OLD_KEYS = "An old link works here once it is pasted into this server’s front page."
_NEW_KEYS = "Every seat has a new link, and no old one works here."
_CAUGHT_UP = "What the original has since taken back, such as seats, links and words, is taken back here too."
_BEHIND = "Whatever was done since to remove seats, replace links or take back words must be done again."

_Count = Annotated[int, Field(ge=1)]
_Object = InstanceOf[dict[str, Any]]


class Imported(TypedDict):
    id: str
    name: str
    events: int
    warning: str
    seats: list[SeatLink]  # Of a copy, or if new links were asked for.


@with_config(strict=True, extra="forbid")
class _Envelope(TypedDict):
    seq: _Count
    action: _Count
    size: _Count
    at: Annotated[str, StringConstraints(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:.]{12}Z$")]
    type: Id
    version: _Count
    data: _Object
    salt: Id
    seat: NotRequired[Id | None]
    command: NotRequired[_Object | None]
    command_version: NotRequired[_Count | None]
    command_id: NotRequired[Id | None]


_check_envelope = TypeAdapter(_Envelope).validator.validate_python


def import_archive(
    store: Store,
    text: Iterable[str],
    as_copy: bool = False,
    progress: Progress | None = None,
    links_at: str | None = None,
    origin: Store | None = None,
) -> Imported:
    """Given the address that links start with, every seat gets a new one. A copy always gets new keys.

    The original is looked for in this store, and then in the `origin`.
    """
    archive = Archive(text)
    header, checked = archive.header, _whole_actions(archive.lines())
    first = next(checked)
    try:
        created = CampaignCreated.model_validate(first.record["data"])
    except ValidationError:
        raise fault(first.number, "a campaign must begin with its creation") from None
    if not as_copy and store.has_had(header.campaign):
        deque(chain(checked, archive.files()), maxlen=0)  # If the file is damaged as well, that is the thing to say.
    with store.building(rules_named(created.game), created.name, None if as_copy else header.campaign) as log:
        with closing(_stored(log, chain([first], checked))) as records:
            name = _played(log, actions_in(log.rules, records), header.events, progress).table.name
        for file in archive.files():
            if file.data:
                log.files.put([file.data])
        is_caught_up = any(catch_up(log, each, header.campaign) for each in (store, origin) if each)
        if as_copy and name in {listing["name"] for listing in store.listings()}:
            name = store.free_name(name, "copy")
            rename(store, log, name)
        store.rename(log, name)
        seats = rekey_all(log).links(links_at or "") if as_copy or links_at else []
    warning = f"{_NEW_KEYS if seats else _OLD_KEYS} {_CAUGHT_UP if is_caught_up else _BEHIND}"
    return {"id": log.id, "name": name, "events": header.events, "warning": warning, "seats": seats}


def _stored(log: Log, lines: Iterable[ArchiveLine]) -> Generator[Record, None, None]:
    """Each record, once it is in the log, where an undo may look for it. Meanwhile the next batch goes to the disk."""

    def append(batch: list[ArchiveLine]) -> list[ArchiveLine]:
        rows = log.rows(batch[0].record["seq"] - 1, [(line.record["type"], line.stored or b"") for line in batch])
        with taking_turns():
            log.append(rows)
        return batch

    with ThreadPoolExecutor(1) as writer:
        appends = (writer.submit(append, batch) for batch in batches(lines, lambda line: len(line.stored or b"")))
        for appended in one_ahead(appends):
            yield from (line.record for line in appended.result())


def _played(log: Log, actions: Iterable[Action], head: int, progress: Progress | None) -> Campaign[Any]:
    """A sound chain may still hold nonsense, so every action is folded, and put into words."""
    now, game = Moment.start(log), GAMES[log.rules.game.name]  # Unguarded, so that nonsense shows.
    try:
        for then in now.living(actions, head, progress):
            step = then.last
            datetime.fromisoformat(step.action.at)
            log.rules.recall(step.action.command)
            text_of(game, step, Visibility(step.after, "gm"))
            if step.action.seat and step.action.seat not in step.after.table.seats:
                raise KeyError(step.action.seat)
            now = then
        view_of(game, now.campaign)
    except Exception as error:
        if isinstance(error, OSError | Conflict) or (isinstance(error, Refusal) and error.code != "damaged"):
            raise
        raise Refusal("bad_archive", f"Event {now.seq + 1} does not follow from those before it.") from error
    return now.campaign


def _whole_actions(lines: Iterator[ArchiveLine]) -> Iterator[ArchiveLine]:
    start = end = number = 0
    for line in lines:
        number = line.number
        if line.stored is None:
            raise fault(number, "this is a player's archive, which can be verified but not imported")
        try:
            event = _check_envelope(line.record)
        except ValidationError:
            raise fault(number, "it is not an event") from None
        opens = event["seq"] > end
        if opens:
            start, end = event["seq"], event["seq"] + event["size"] - 1
        if (event["action"], event["size"]) != (start, end - start + 1) or opens != bool(event.get("command")):
            raise fault(number, "it does not fit the action that it is part of")
        yield line
    if line.record["seq"] != end:
        raise fault(number, "the last action is not whole")
