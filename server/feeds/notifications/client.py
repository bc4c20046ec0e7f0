"""Where a notification may go: to a service's own hosts, or to an origin that the host lists."""

from collections.abc import Iterable

import httpx

from server.outbound import Client, NoReply, Reply, origin_of

REPLY_SECONDS = 15
REPLY_BYTES = 1 << 16
_PRIVATE_NAMES = (".localhost", ".local", ".lan", ".internal", ".home.arpa", ".test", ".invalid")


def url_in(text: str) -> httpx.URL:
    """An empty one, which is allowed nowhere, if the text is no address."""
    try:
        url = httpx.URL(text)
        return url if url.host else httpx.URL()
    except (httpx.InvalidURL, UnicodeError):
        return httpx.URL()


def is_allowed(url: httpx.URL, hosts: Iterable[str], listed: Iterable[str]) -> bool:
    """A service's own hosts count only over https, on port 443. A leading dot stands for any subdomain."""
    if url.userinfo:
        return False
    own = any(url.host.endswith(host) if host.startswith(".") else url.host == host for host in hosts)
    return (own and url.scheme == "https" and url.port in (None, 443)) or origin_of(url) in listed


def contact_at(base: str) -> str:
    """An address that says who is calling. Apple refuses one that is not on the internet."""
    host = url_in(base).host
    is_public = "." in host and host[-1].isalpha() and not host.endswith(_PRIVATE_NAMES)
    return f"https://{host if is_public else 'storyfold.example.org'}"


def seconds_in(value: object) -> float | None:
    """A wait that a service asks for. More than a day is taken for a day."""
    try:
        seconds = float(value) if isinstance(value, str | int | float) else -1
    except ValueError:
        return None
    return min(seconds, 86_400) if seconds >= 0 else None


class Notifier(Client):
    def __init__(self, listed: Iterable[str]) -> None:
        super().__init__()
        self.listed = frozenset(listed)

    async def notify(self, request: httpx.Request, hosts: Iterable[str], seconds: float = REPLY_SECONDS) -> Reply:
        if not is_allowed(request.url, hosts, self.listed):
            raise NoReply("is at an origin that the host no longer lists in STORYFOLD_NOTIFY_ORIGINS.")
        return await self.send(request, seconds, REPLY_BYTES)
