"""Appending many commands to a campaign that people may be playing, without making them wait."""

from domain.action import Action
from domain.callers import Caller
from domain.refusal import Refusal
from domain.vocabulary import Command
from server.campaigns.deciding import NewKeys, Submission, decide
from server.campaigns.moment import Moment
from server.store.batches import giving_way
from server.store.database import Conflict
from server.store.log import Log, Rows

MOST_COMMANDS = 50
MOST_CHARACTERS = 200_000


class BatchWriter:
    """Each batch is decided before its transaction opens, and again if someone else has appended meanwhile."""

    def __init__(self, log: Log, caller: Caller) -> None:
        self._log, self._caller = log, caller
        self._head = log.head()
        self.now = Moment.latest(log, self._head.seq)
        self._waiting: list[Command] = []
        self._characters = 0

    def add(self, command: Command, characters: int) -> None:
        """Store a command with the next batch."""
        self._waiting.append(command)
        self._characters += characters
        if len(self._waiting) >= MOST_COMMANDS or self._characters >= MOST_CHARACTERS:
            self._flush()

    def do(self, command: Command) -> Action:
        """Store a command now, after any that are waiting."""
        self._waiting.append(command)
        self._flush()
        return self.now.last.action

    def drop_waiting(self) -> None:
        self._waiting, self._characters = [], 0

    def _flush(self) -> None:
        size = len(self._waiting)
        while self._waiting:
            self._catch_up()
            try:
                with giving_way():
                    self._append(self._waiting[:size])
            except Conflict:
                size = max(1, size // 2)  # A shorter batch fits between the moves of a busy table.
            else:
                del self._waiting[:size]
        self._characters = 0

    def _append(self, commands: list[Command]) -> None:
        now, head = self.now, self._head
        rows: Rows = []
        for command in commands:
            if decided := decide(now, head, Submission(self._caller, None, command, NewKeys())):
                now, head = decided.moment, decided.head
                rows += decided.rows
        self._log.append(rows)
        self.now, self._head = now, head

    def _catch_up(self) -> None:
        if self._log.head().seq < self._head.seq:
            raise Refusal("unknown_campaign", "The campaign has been deleted.")
        actions, self._head = self._log.since(self._head)
        for action in actions:
            self.now = self.now.then(action)
