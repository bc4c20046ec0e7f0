"""Writing to a campaign without a live table: the command line, new campaigns, samples and forks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from typing_extensions import TypedDict

from domain.action import Action
from domain.history.events import HistoryRevised
from domain.refusal import Refusal
from domain.rules import Hindsight
from domain.table.commands import CreateCampaign, Invite, RekeySeat
from domain.table.state import NAMELESS_GM, Role
from domain.turn import Dice
from domain.vocabulary import Command
from projections.games import GAMES
from projections.presentation import Presentation
from server.drafts import Keyring, Order, draft, fair_dice, utc_now
from server.keys import link
from server.moment import Moment
from server.names import named
from server.store.database import Conflict
from server.store.log import Log, Rows
from server.store.snapshots import is_due
from server.store.store import Store


class SeatLink(TypedDict):
    seat: str
    name: str
    role: Role
    key: str
    link: str


class Scribe:
    """Decides commands one after another, and stores them together at `flush`."""

    def __init__(self, log: Log, clock: Callable[[], datetime] = utc_now) -> None:
        self.log = log
        self.clock = clock
        self.keyring = Keyring()
        self.head = log.head()
        self.now = Moment.latest(log, self.head.seq)
        self._unwritten: Rows = []

    def do(self, seat: str | None, command: Command, dice: Dice = fair_dice) -> Action | None:
        if isinstance(command, Hindsight):
            self.flush()
        drafted = draft(self.now, self.head, Order(seat, None, command, self.keyring, dice, self.clock))
        if drafted is None:
            return None
        self.now, rows, self.head = drafted
        return self._keep(rows)

    def copy(self, action: Action) -> None:
        """Record an action that was decided elsewhere."""
        rows, self.head = self.log.seal(action, self.head)
        if isinstance(action.events[0], HistoryRevised):
            self.flush()  # It may reach further back than memory.
        self.now = self.now.then(action)
        self._keep(rows)

    def flush(self) -> None:
        if self._unwritten:
            self.log.append(self._unwritten)
            self._unwritten = []

    def links(self, base: str) -> list[SeatLink]:
        """The seats whose keys were made here."""
        read = self.now.campaign.wording
        return [
            SeatLink(seat=seat, name=read(name), role=role, key=key, link=link(base, campaign=self.log.id, key=key))
            for seat, (name, role, key_hash) in self.now.campaign.table.seats.items()
            if (key := self.keyring.get(key_hash or ""))
        ]

    def _keep(self, rows: Rows) -> Action:
        self._unwritten += rows
        action = self.now.last.action
        if is_due(action, self.now.campaign):
            self.flush()
            self.log.snapshots.keep(self.now.seq, self.now.campaign)
        return action


@contextmanager
def founding(
    store: Store, command: CreateCampaign, gm_name: str = NAMELESS_GM, clock: Callable[[], datetime] = utc_now
) -> Iterator[Scribe]:
    """A new campaign with its first GM seat. It appears in the store when the block ends."""
    if command.game not in GAMES:
        raise Refusal("malformed", f"There is no such game. Choose one of: {', '.join(GAMES)}.")
    game = GAMES[command.game]
    # One set of options can be sent whatever the game, so those of other games are dropped, not refused.
    others = _option_names(*GAMES.values()) - _option_names(game)
    options = {name: value for name, value in command.options.items() if name not in others}
    with store.building(game, command.name) as log:
        scribe = Scribe(log, clock)
        scribe.do(None, CreateCampaign(name=command.name, game=game.name, options=options))
        scribe.do(None, Invite(name=gm_name, role="gm"))
        yield scribe
        scribe.flush()


def rekey(log: Log, seat: str | None) -> Scribe:
    """Give a seat, named by id or name, a new key: by default the first GM's. Safe while a server runs."""
    while True:
        scribe = Scribe(log)
        scribe.do(None, RekeySeat(seat=_seat_named(scribe.now, seat)))
        try:
            scribe.flush()
        except Conflict:
            continue
        return scribe


def _seat_named(now: Moment, name: str | None) -> str:
    seats = {key: seat for key, seat in now.campaign.table.seats.items() if not seat.revoked}
    first_gm = next((key for key, seat in seats.items() if seat.role == "gm"), "")
    return named({key: now.campaign.wording(seat.name) for key, seat in seats.items()}, name or first_gm, "seat")


def _option_names(*games: Presentation[Any]) -> set[str]:
    return {option.name for game in games for option in game.rules.options}
