"""Who can reach this server, and for how long, in the words that both the terminal and the host's page use."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from server.settings import Settings

Way = Literal["local", "own", "room", "tailscale", "cloudflared"]
State = Literal["starting", "open", "lost"]

_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_LINKS = "A table opens only to its links, and the host’s page only to yours."
_WHO: dict[Way, str] = {
    "local": "Only this computer can reach the server. To let players in, start it with --share, or use make share.",
    "own": f"Anyone who can reach that address gets the front page. {_LINKS}",
    "room": f"Anyone on this network can reach the front page, and nobody beyond it. {_LINKS} "
    "Nothing is encrypted, so use a network that you trust.",
    "tailscale": f"Anyone on the internet can reach the front page. {_LINKS} "
    "It is encrypted all the way to this computer.",
    "cloudflared": f"Anyone on the internet can reach the front page. {_LINKS} "
    "It is encrypted as far as Cloudflare, which can read what passes.",
}
_PASTE = "Send players the new one, and they paste their own link into its front page."
_LASTS: dict[Way, str] = {
    "local": "",
    "own": "",
    "room": f"The address lasts until your router gives this computer another. {_PASTE}",
    "tailscale": "The address will be the same each time, and answers while Storyfold runs.",
    "cloudflared": f"The address ends when Storyfold stops or this computer sleeps for long, "
    f"and will be different next time. {_PASTE}",
}


@dataclass
class Reach:
    way: Way
    state: State = "open"  # A tunnel's is set from its own thread.
    news: str = ""

    @classmethod
    def of(cls, settings: Settings) -> "Reach":
        """For a server that does not share itself."""
        is_local = settings.host in _LOOPBACK and urlsplit(settings.public_url or "//localhost").hostname in _LOOPBACK
        return cls("local" if is_local else "own")

    @property
    def who(self) -> str:
        return _WHO[self.way]

    @property
    def lasts(self) -> str:
        return _LASTS[self.way]
