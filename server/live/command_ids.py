"""Which action each recent command id gave, so that a command which is sent again happens once."""

from domain.action import Action
from server.store.log import Log

REMEMBERED = 1_000

Receipt = tuple[str | None, str]  # A seat, and the id that it gave its command.


class CommandIds:
    def __init__(self, log: Log, head: int) -> None:
        self._logged = log.command_ids(head, REMEMBERED)
        # Pauses' ids are not in the log. There can be any number for one action, so they must not crowd out the rest.
        self._pauses: dict[Receipt, int] = {}

    def find(self, receipt: Receipt) -> int | None:
        return self._logged.get(receipt) or self._pauses.get(receipt)

    def note(self, action: Action) -> None:
        if action.command_id:
            self._logged[action.seat, action.command_id] = action.number
            self._logged = _latest(self._logged)

    def note_pause(self, receipt: Receipt, number: int) -> None:
        self._pauses[receipt] = number
        self._pauses = _latest(self._pauses)


def _latest(receipts: dict[Receipt, int]) -> dict[Receipt, int]:
    return dict(list(receipts.items())[-REMEMBERED:]) if len(receipts) > 2 * REMEMBERED else receipts
