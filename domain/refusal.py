"""The answer to an illegal move."""

from typing import Any


class Refusal(Exception):
    """A stable code for programs, and a sentence for people that says what to do instead."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.details}


class Blocked(Refusal):
    """Refused because a roll or conflict is unfinished. Undo needs to know which action began it."""

    def __init__(self, code: str, message: str, begun_by: int) -> None:
        super().__init__(code, message)
        self.begun_by = begun_by


def unknown(noun: str) -> Refusal:
    return Refusal(f"unknown_{noun.lower()}", f"There is no such {noun} now. Look at the table again.")
