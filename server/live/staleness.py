"""A move can name what its sender saw. If someone else has changed that since, it is refused, and they are asked."""

from typing import Any

from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.text import Id, Number
from domain.vocabulary import Model
from server.campaigns.moment import Moment

_NO_TERMS = ("may_help", "may_narrate", "moves", "hint")  # They follow from the rest of the table.


class Saw(Model):
    """A roll or conflict, as it was at a seq."""

    subject: Id
    seq: Number


def require_as_seen(now: Moment, seat: str | None, saw: Saw) -> None:
    if saw.seq >= now.seq:
        return
    steps = (step for step in now.memory.since(saw.seq + 1) if step.action.seat != seat)
    changed = (step for step in steps if step.before.play is not step.after.play or step.action.in_story)
    if not now.memory.reaches(saw.seq + 1) or any(
        _terms(now, before, saw.subject) != _terms(now, after, saw.subject) for before, _, after in changed
    ):
        raise Refusal("stale", "Someone has changed this since you saw it. Look at it again.")


def _terms(now: Moment, campaign: Campaign[Any], subject: str) -> object:
    cards = (part[subject] for part in now.game.board(campaign).values() if isinstance(part, dict) and subject in part)
    return [{name: value for name, value in card.items() if name not in _NO_TERMS} for card in cards]
