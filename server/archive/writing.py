"""Export: the log as far as a reader may see it, up to the moment at which they asked."""

from collections.abc import Iterator
from itertools import tee

import orjson

from projections.secrecy import Audience, may_keep
from server.archive.header import header_of
from server.moment import Moment
from server.store.log import Head, Log
from server.store.records import actions_in, canonical, digest_of


def full_archive(log: Log, head: Head) -> Iterator[bytes]:
    """Events exactly as they were first stored."""
    yield header_of(log.id, head)
    for record in log.records(0, head.seq):
        yield record + b"\n"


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
