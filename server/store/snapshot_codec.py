"""A campaign's state as bytes, without its long strings, which are kept once for all its snapshots."""

import inspect
import re
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from domain.campaign import Campaign
from domain.rules import Rules

# No other thread runs during a search, and a pattern that understood escapes would take ten times as long.
_LONG_STRING = re.compile(rb'("[^"]{300,}+)')
# JSON on one line has neither of these bytes.
_QUOTE = b"\t"  # It stands for an escaped quote.
_CUT = b"\n"  # It stands on either side of a digest.


class Codec:
    def __init__(self, rules: Rules) -> None:
        self._adapter: TypeAdapter[Campaign[Any]] = TypeAdapter(Campaign[type(rules.game.start)])  # type: ignore[misc,arg-type]
        self.shape = _hash_of_source(Campaign, rules.game.evolve)

    def encode(self, campaign: Campaign[Any]) -> tuple[bytes, dict[str, bytes]]:
        """The state, and the strings that were cut from it, by digest."""
        pieces = _LONG_STRING.split(self._adapter.dump_json(campaign).replace(b'\\"', _QUOTE))
        digests = list(map(_digest, pieces[1::2]))
        texts = dict(zip(digests, pieces[1::2], strict=True))
        pieces[1::2] = map(str.encode, digests)
        return zlib.compress(_CUT.join(pieces), 1), texts

    def decode(self, state: bytes, fetch: Callable[[list[str]], Iterable[bytes]]) -> Campaign[Any]:
        """Damage cannot pass: zlib checks the state's checksum, and a string is found only by its own digest."""
        pieces = zlib.decompress(state).split(_CUT)
        digests = list(map(bytes.decode, pieces[1::2]))
        texts = {_digest(text): text for text in fetch(digests)}
        pieces[1::2] = (texts[digest] for digest in digests)
        return self._adapter.validate_json(b"".join(pieces).replace(_QUOTE, b'\\"'))


codec_for = cache(Codec)


def _digest(text: bytes) -> str:
    return sha256(text).hexdigest()[:32]


def _hash_of_source(*definitions: Any) -> str:
    """Of every Python file in the folders that define these. So any change to a state or a fold retires snapshots."""
    folders = dict.fromkeys(Path(inspect.getfile(definition)).parent for definition in definitions)
    files = (path for folder in folders for path in sorted(folder.rglob("*.py")))
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
