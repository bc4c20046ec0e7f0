"""A campaign's state as bytes, without its long strings, which are kept once for all its snapshots."""

import inspect
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, ValuesView
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson
from pydantic import TypeAdapter

from domain.campaign import Campaign
from domain.pages.state import Page, PagesById
from domain.rules import Rules

# No other thread runs during a search, and a pattern that understood escapes would take ten times as long.
_LONG_STRING = re.compile(rb'("[^"]{300,}+)')
# JSON on one line has none of these bytes.
_QUOTE = b"\t"  # It stands for an escaped quote.
_CUT = b"\n"  # It stands on either side of a digest.
_PART = b"\0"


_CHUNK = TypeAdapter(dict[str, Page])
_decoded = lru_cache(maxsize=1_024)(_CHUNK.validate_json)  # So that reading every page does not keep them all.
_HOLDERS = ("live", "discarded", "staged")

Dumps = dict[int, tuple[Mapping[str, Page], bytes]]  # Chunks of pages with their JSON, by identity.


class _StoredChunk(Mapping[str, Page]):
    """Some pages, which are decoded only if one is read. So opening a campaign does not grow with its world."""

    def __init__(self, count: int, json: bytes) -> None:
        self._count, self.json = count, json

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return iter(self._pages)

    def __getitem__(self, key: str) -> Page:
        return self._pages[key]

    def get(self, key: str, default: Any = None) -> Any:
        return self._pages.get(key, default)

    def values(self) -> ValuesView[Page]:
        return self._pages.values()

    @property
    def _pages(self) -> dict[str, Page]:
        return _decoded(self.json)


class Codec:
    def __init__(self, rules: Rules) -> None:
        self._adapter: TypeAdapter[Campaign[Any]] = TypeAdapter(Campaign[type(rules.game.start)])  # type: ignore[misc,arg-type]
        self.shape = _hash_of_source(Campaign, rules.game.evolve)

    def encode(self, campaign: Campaign[Any], last: Dumps) -> tuple[bytes, dict[str, bytes], Dumps]:
        """The state; the strings that were cut from it, by digest; and what the next snapshot can use again."""
        chunks = [
            (name, index, each) for name in _HOLDERS for index, each in getattr(campaign.pages, name).chunks.items()
        ]
        rest = campaign.with_pages(replace(campaign.pages, live=PagesById(), discarded=PagesById(), staged=PagesById()))
        pieces = _LONG_STRING.split(self._adapter.dump_json(rest).replace(b'\\"', _QUOTE))
        digests = list(map(_digest, pieces[1::2]))
        texts = dict(zip(digests, pieces[1::2], strict=True))
        pieces[1::2] = map(str.encode, digests)
        contents = orjson.dumps([(name, index, len(chunk)) for name, index, chunk in chunks])
        dumps = [last.get(id(each)) or (each, _json_of(each)) for _, _, each in chunks]
        state = _PART.join((_CUT.join(pieces), contents, *(json for _, json in dumps)))
        return zlib.compress(state, 1), texts, {id(dump[0]): dump for dump in dumps}

    def decode(self, state: bytes, fetch: Callable[[list[str]], Iterable[bytes]]) -> Campaign[Any]:
        """Damage cannot pass: zlib checks the state's checksum, and a string is found only by its own digest."""
        rest, contents, *chunks = zlib.decompress(state).split(_PART)
        pieces, pages = rest.split(_CUT), {name: PagesById() for name in _HOLDERS}
        for (name, index, count), json in zip(orjson.loads(contents), chunks, strict=True):
            pages[name].chunks[index] = _StoredChunk(count, json)
        digests = list(map(bytes.decode, pieces[1::2]))
        texts = {_digest(text): text for text in fetch(digests)}
        pieces[1::2] = (texts[digest] for digest in digests)
        campaign = self._adapter.validate_json(b"".join(pieces).replace(_QUOTE, b'\\"'))
        return campaign.with_pages(replace(campaign.pages, **pages))  # type: ignore[arg-type]


codec_for = cache(Codec)


def _json_of(chunk: Mapping[str, Page]) -> bytes:
    return chunk.json if isinstance(chunk, _StoredChunk) else _CHUNK.dump_json(dict(chunk))


def _digest(text: bytes) -> str:
    return sha256(text).hexdigest()[:32]


def _hash_of_source(*definitions: Any) -> str:
    """Of every Python file in the folders that define these. So any change to a state or a fold retires snapshots."""
    folders = dict.fromkeys(Path(inspect.getfile(definition)).parent for definition in definitions)
    files = (path for folder in folders for path in sorted(folder.rglob("*.py")))
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
