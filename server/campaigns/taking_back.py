"""What a campaign has taken back stays so in a fork, an import or a restore that ends earlier."""

from contextlib import suppress

from domain.action import Action
from domain.callers import HOST
from domain.history.commands import Retract, Undo
from domain.history.events import WordsRetracted
from domain.history.revisions import plan
from domain.pages.commands import HidePage
from domain.refusal import Refusal
from domain.table.commands import ChangeRole, RekeySeat, RevokeSeat
from domain.table.events import SeatRekeyed
from domain.table.state import Seat
from projections.visibility import Visibility, as_of
from server.campaigns.appender import Appender
from server.campaigns.deciding import stamp, utc_now
from server.campaigns.founding import stop_invitation
from server.campaigns.moment import Moment
from server.store.log import Log
from server.store.records import load
from server.store.store import Store


def catch_up(log: Log, store: Store, campaign_id: str) -> bool:
    """Take back words, pages, seats and keys as the original has. False if it is gone, damaged or another history."""
    head = log.head()
    with suppress(Refusal, ValueError, LookupError):
        original = store.log(campaign_id)
        if original and load(next(original.records(head.seq - 1, head.seq)))["hash"] == head.hash:
            appender, present = Appender(log), Moment.latest(original, original.head().seq)
            for key, seat in sorted(present.campaign.table.seats.items(), key=lambda each: each[1].role != "gm"):
                _reseat(appender, key, seat)
            if appender.now.campaign.table.invitation != present.campaign.table.invitation:
                stop_invitation(appender)
            appender.flush()  # These stand, even if the rest cannot be read.
            take_back(appender, present, head.seq)
            appender.flush()
            return True
    return False


def take_back(appender: Appender, present: Moment, last: int) -> None:
    """Retract the words, hide the pages, and undo the clues and revealings, that were lost after the action `last`."""
    for action in present.log.actions(last, present.seq):
        retractions = [each for each in action.events if isinstance(each, WordsRetracted) and each.action <= last]
        if retractions:
            command = Retract(action=retractions[0].action).to_json()
            appender.copy(Action(appender.now.seq + 1, action.at, None, None, command, tuple(retractions)))
    then = appender.now.campaign
    seen = Visibility(as_of(then, present.campaign), "table")
    for page in [page for page in then.pages.live if page.shown and seen.copy(page) != page.shown]:
        appender.do(HOST, HidePage(page=page.id))
    clues = (clue.action for page in (*then.pages.live, *then.pages.discarded) for clue in page.clues)
    for number in sorted(filter(seen.has_lost, {*then.story.revealed.values(), *clues}), reverse=True):
        appender.flush()
        dependents = plan(appender.now, Undo(action=number), HOST).trial.falls
        appender.do(HOST, Undo(action=number, dependents=tuple(dependents)))


def _reseat(appender: Appender, key: str, seat: Seat) -> None:
    was = appender.now.campaign.table.seats.get(key, seat)
    try:
        if seat.revoked and not was.revoked:
            appender.do(HOST, RevokeSeat(seat=key, close_invitation=False))
        elif seat.role != was.role:
            appender.do(HOST, ChangeRole(seat=key, role=seat.role))
    except Refusal:  # Such as for the only GM so far. Then the seat gets a key that nobody has.
        appender.do(HOST, RekeySeat(seat=key))
        return
    if seat.key_hash not in (None, was.key_hash):
        command, event = RekeySeat(seat=key).to_json(), SeatRekeyed(seat=key, key_hash=seat.key_hash)
        appender.copy(Action(appender.now.seq + 1, stamp(utc_now()), None, None, command, (event,)))
