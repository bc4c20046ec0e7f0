"""Whether a call is still worth a notification when its time comes."""

from dataclasses import replace

from projections.turns.calls import Call, calls_in, waiting_on
from server.campaigns.moment import Moment
from server.store.outbox import Notice
from server.store.read_marks import marks_of


def is_news(now: Moment, notice: Notice, call: Call) -> bool:
    """A reminder is for someone who knows already."""
    return notice.kind == "reminder" or marks_of(now.log, call.seat).read < notice.action


def open_calls(now: Moment, notice: Notice) -> list[Call]:
    """Those of a notice that have not been answered, undone or retracted, in today's words."""
    seats = [key for key, seat in now.campaign.table.seats.items() if not seat.revoked]
    if notice.kind == "reminder":
        return [call for call in waiting_on(now.game, now, now.recent, seats) if call.action == notice.action]
    if notice.action in now.campaign.history.struck:
        return []
    (step,) = now.seen_each([notice.action])
    begun = [call for call in calls_in(now.game, step, now.campaign.wording) if call.seat in seats]
    # A pause hides every wait, and its end calls on nobody, so a call that it met would never be sent.
    unpaused = replace(now.campaign, table=replace(now.campaign.table, paused_by=None))
    waits = waiting_on(now.game, now._replace(campaign=unpaused), now.recent, seats)
    kinds = {(call.seat, call.why) for call in begun}
    latest = max(notice.action, now.recent[0].action.number)  # An older wait dates from the first of the recent.
    return [
        *(call for call in waits if (call.seat, call.why) in kinds and call.action <= latest),
        *(call for call in begun if call.why in ("whisper", "mention")),
    ]
