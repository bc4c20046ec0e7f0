"""Keys, and the links that carry them. A key rides in the fragment, which browsers never send."""

import hashlib
import secrets
from typing import Any
from urllib.parse import urlencode

from domain.campaign import Campaign
from domain.refusal import Refusal


def new_key() -> str:
    return secrets.token_hex(20)


def hash_of(key: str) -> str:
    """Keys are long and random, so a fast hash with no salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def wrong_key() -> Refusal:
    """One answer for a wrong key, a revoked key and an unknown campaign."""
    message = "This link does not open a table. It was replaced or stopped, or its campaign is gone from this server."
    return Refusal("forbidden", message, wrong_key=True)


def seat_opened_by(campaign: Campaign[Any], key_hash: str) -> str:
    for seat, found in campaign.table.seats.items():
        if found.key_hash == key_hash:
            return seat
    raise wrong_key()


def link(base: str, **fragment: str) -> str:
    return f"{base.rstrip('/')}/#{urlencode(fragment)}"
