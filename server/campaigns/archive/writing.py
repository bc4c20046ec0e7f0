"""Export: the log as far as a reader may see it, up to the moment at which they asked."""

from collections.abc import Iterator
from itertools import tee

import orjson

from domain.refusal import Refusal
from projections.secrecy import Audience, may_keep
from server.campaigns.archive.header import header_of
from server.campaigns.moment import Moment
from server.store.log import Head, Log
from server.store.records import FIRST_HASH, actions_in, canonical, digest_of, link_after


def full_archive(log: Log, head: Head) -> Iterator[bytes]:
    """Events exactly as they were first stored."""
    yield header_of(log.id, head)
    for record in log.records(0, head.seq):
        yield record + b"\n"


class Checked:
    """A full archive whose chain is checked as it passes. A damaged one is worth having, so it is not cut short."""

    def __init__(self, lines: Iterator[bytes]) -> None:
        self._lines = lines
        self._broken_at: int | None = None

    def __iter__(self) -> Iterator[bytes]:
        yield next(self._lines)
        link: str | None = FIRST_HASH
        for seq, line in enumerate(self._lines, 1):
            if link and not (link := link_after(link, line[:-1])):
                self._broken_at = seq
            yield line

    def require_sound(self) -> None:
        if self._broken_at:
            message = f"The archive was written, but event {self._broken_at} is damaged, so it cannot be imported."
            raise Refusal("damaged", message)


def archive_for(now: Moment, audience: Audience) -> Iterator[bytes]:
    log = now.log
    (last,) = log.records(now.seq - 1, now.seq)
    head = Head(now.seq, orjson.loads(last)["hash"])
    if audience == "gm":
        yield from full_archive(log, head)
        return
    yield header_of(log.id, head)
    records, copies = tee(log.records(0, head.seq))
    for action in actions_in(log.rules, map(orjson.loads, copies)):
        whole = may_keep(audience, action, now.campaign.wording)
        for _, record in zip(action.events, records, strict=False):
            yield (record if whole else _withheld(record)) + b"\n"


def _withheld(stored: bytes) -> bytes:
    """Just enough to check the chain."""
    record = orjson.loads(stored)
    link = record.pop("hash")
    return orjson.dumps({"seq": record["seq"], "digest": digest_of(canonical(record)), "hash": link})
