"""Export: the log as far as a reader may see it, up to the moment at which they asked."""

from collections.abc import Iterator
from itertools import islice, tee

import orjson

from domain.refusal import Refusal
from projections.files import files_in
from projections.history.scrubbing import Scrubber
from projections.visibility import Visibility
from server.campaigns.archive.files import is_omission, lines_for
from server.campaigns.archive.header import header_of
from server.campaigns.images import is_picture
from server.campaigns.moment import Moment
from server.store.log import Head, Log
from server.store.records import FIRST_HASH, actions_in, canonical, digest_of, link_after


def full_archive(log: Log, head: Head) -> Iterator[bytes]:
    """Events exactly as they were first stored, and then every file that they name."""
    yield header_of(log.id, head)
    named: dict[str, None] = {}
    for record in log.records(0, head.seq):
        named |= dict.fromkeys(files_in(record))
        yield record + b"\n"
    for hash in named:
        yield from lines_for(hash, log.files.read(hash))


class Checked:
    """A full archive whose chain is checked as it passes. A damaged one is worth having, so it is not cut short."""

    def __init__(self, lines: Iterator[bytes]) -> None:
        self.missing_files = 0
        self._lines = lines
        self._broken_at: int | None = None

    def __iter__(self) -> Iterator[bytes]:
        yield (header := next(self._lines))
        link: str | None = FIRST_HASH
        for seq, line in enumerate(islice(self._lines, orjson.loads(header)["events"]), 1):
            if link and not (link := link_after(link, line[:-1])):
                self._broken_at = seq
            yield line
        for line in self._lines:
            self.missing_files += is_omission(line)
            yield line

    def require_sound(self) -> None:
        if self._broken_at:
            message = f"The archive was written, but event {self._broken_at} is damaged, so it cannot be imported."
            raise Refusal("damaged", message)


def archive_for(now: Moment, seen: Visibility) -> Iterator[bytes]:
    log = now.log
    (last,) = log.records(now.seq - 1, now.seq)
    head = Head(now.seq, orjson.loads(last)["hash"])
    if seen.sees_secrets:
        yield from full_archive(log, head)
        return
    yield header_of(log.id, head)
    named: dict[str, None] = {}
    visible: set[str] = set()
    scrubber = Scrubber(log.rules, seen.read)
    records, copies = tee(log.records(0, head.seq))
    for action in actions_in(log.rules, map(orjson.loads, copies)):
        whole = scrubber.scrubbed(action) is action and seen.may_keep(action)
        for _, record in zip(action.events, records, strict=False):
            yield (record if whole else _withheld(record)) + b"\n"
            if whole and (files := files_in(record)):
                named |= dict.fromkeys(files)
                visible |= seen.files(action)
    for hash in named:
        data = log.files.read(hash) if hash in visible else None
        yield from lines_for(hash, data if data and is_picture(data) else None)


def _withheld(stored: bytes) -> bytes:
    """Just enough to check the chain."""
    record = orjson.loads(stored)
    link = record.pop("hash")
    return orjson.dumps({"seq": record["seq"], "digest": digest_of(canonical(record)), "hash": link})
