"""What the server sends on a socket. See docs/client/protocol.md."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from projections.history.preview import Preview
from projections.shapes import Entry


class Welcome(TypedDict):
    type: Literal["welcome"]
    seq: int
    seat: str
    view: dict[str, Any]
    entries: list[Entry]
    online: list[str]
    now: str  # The server's clock, for clients whose own is wrong.
    title: str  # The campaign's name on this server, which for a copy is not the one in its view.
    base: str  # What links start with.


class Update(TypedDict):
    type: Literal["update"]
    seq: int
    patch: dict[str, Any]
    entries: list[Entry]
    reset: NotRequired[bool]


class Done(TypedDict):
    type: Literal["done"]
    id: str
    action: int
    seq: int
    result: dict[str, Any]


class Problem(TypedDict):
    code: str
    message: str
    field: NotRequired[str]  # The path of the field at fault, such as `traits.0.name`.
    dependents: NotRequired[list[int]]
    wrong_key: NotRequired[bool]  # The key opens nothing, so there is no use in trying it again.


class Refused(Problem):
    type: Literal["refused"]
    id: NotRequired[str]


class Previewed(TypedDict):
    type: Literal["previewed"]
    id: str
    preview: Preview


class Progress(TypedDict):
    """Sent during a deep undo or its preview."""

    type: Literal["progress"]
    id: str
    done: int
    total: int


class Indexing(TypedDict):
    """Sent each second while the campaign's indexes are being built, and last with `done` equal to `total`."""

    type: Literal["indexing"]
    done: int
    total: int


class Presence(TypedDict):
    type: Literal["presence"]
    online: list[str]


class Marked(TypedDict):
    """A seat's read marks, as they are now stored."""

    type: Literal["marked"]
    read: int
    dismissed: int


class Pong(TypedDict):
    type: Literal["pong"]
    seq: int


ServerMessage = Welcome | Update | Done | Refused | Previewed | Progress | Indexing | Presence | Marked | Pong
