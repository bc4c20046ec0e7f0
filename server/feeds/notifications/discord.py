"""Keeping a Discord channel in step with the table.

What a notice should say is worked out from the campaign as it is now. A new notice posts the parts that are missing,
and an action that changes the past has each post that it touches worked out again, and then edited or removed.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from domain.action import Step
from domain.history.events import HistoryRevised, WordingCorrected, WordsRetracted
from domain.table.events import TurnPassed
from projections.history.timeline import reach_of
from projections.notifications import discord as wording
from projections.notifications.discord import Message
from projections.reading import Reading
from projections.turns.calls import Call
from projections.visibility import Visibility
from server import keys
from server.campaigns.moment import Moment
from server.feeds.notifications import webhook
from server.feeds.notifications.open_calls import is_news, open_calls
from server.feeds.notifications.service import Attempt, Due, Service
from server.outbound import Reply
from server.store import posts
from server.store.leases import Outcome
from server.store.outbox import Channel, Notice
from server.store.posts import Post


class Discord(Service):
    name = "discord"
    title = "Discord"
    hosts = webhook.HOSTS

    def notices(self, channel: Channel, step: Step[Any], calls: Sequence[Call], due: Due) -> Iterator[Notice]:
        """The whole group reads the channel, so it hears nothing of whispers. An `@name` is words, which never ping."""
        action, first = step.action, step.action.events[0]
        if reach_of(step, action.events) is not None:
            yield Notice("revisit", action.number)
        if action.in_story and not isinstance(first, TurnPassed):
            told: Sequence[int] = [action.number]
        else:
            told = sorted(first.restored) if isinstance(first, HistoryRevised) else ()
        yield from (Notice("story", number) for number in told if _mirrors(channel, number))
        if times := [0 if call.why == "turn" else due(call) for call in calls if call.why in ("turn", "rule")]:
            yield Notice("call", action.number, due=min(times))

    def prepare(self, now: Moment, channel: Channel, notice: Notice) -> Attempt | Outcome:
        if notice.kind == "revisit":
            stale = next(_touched_by(next(now.seen_each([notice.action])), now, channel), None)
            return _revisit(now, channel, stale) if stale else Outcome([notice])
        posted = posts.parts_posted(now.log, channel, notice)
        if notice.kind == "story" and not (posted or _mirrors(channel, notice.action)):
            return Outcome([notice])
        wanted = _wanted(now, channel, notice)
        missing = [part for part in range(len(wanted.messages)) if part not in posted]
        if not missing:
            return Outcome([notice])

        def outcome(reply: Reply) -> Outcome:
            # Without an id the part cannot be noted as posted, and must not be posted for ever.
            made = [wanted.post(missing[0], given)] if (given := webhook.message_id(reply)) else []
            taken = Outcome([] if made and missing[1:] else [notice], posted=made)
            return webhook.outcome_of(reply, taken, refused=Outcome([notice]))

        return Attempt(webhook.post(channel.address, wanted.messages[missing[0]]), outcome)


class _Wanted(NamedTuple):
    notice: Notice
    messages: list[Message]
    seq: int
    sources: set[int]

    def post(self, part: int, id: str) -> Post:
        digest = sha256(self.messages[part].content.encode()).hexdigest()
        return Post(*self.notice[:3], part, id, digest, self.seq, " ".join(map(str, self.sources)))


def _mirrors(channel: Channel, action: int) -> bool:
    return channel.mirror_after is not None and action > channel.mirror_after


def _pings(now: Moment, notice: Notice, call: Call) -> bool:
    """The rules wait on someone at every roll, which would flood the channel of a table that is playing live."""
    return call.why == "turn" or (call.why == "rule" and is_news(now, notice, call))


def _wanted(now: Moment, channel: Channel, notice: Notice) -> _Wanted:
    read = Reading.of(now.campaign.wording)
    watched = now._replace(campaign=now.campaign.worded(read))
    link = keys.link(channel.base, campaign=now.log.id)
    match notice.kind:
        case "story":
            (step,) = now.seen_each([notice.action])
            messages = wording.story(now.game, step, watched.campaign)
        case "recap":
            messages = wording.recap(now.game, now, notice.session)
        case "call" | "reminder":
            calls = [call for call in open_calls(watched, notice) if _pings(now, notice, call)]
            messages = wording.ping(
                watched.campaign, calls, posts.discord_ids(now.log), link, notice.kind == "reminder"
            )
        case _:
            messages = [wording.greeting(now.campaign)]
    return _Wanted(notice, messages, now.seq, read.sources)


def _touched_by(step: Step[Any], now: Moment, channel: Channel) -> Iterator[Post]:
    """A recap draws on its whole session, so any change to what came before it may touch it."""
    action, first = step.action, step.action.events[0]
    struck = set(first.struck) if isinstance(first, HistoryRevised) else set()
    amended = {str(each.action) for each in action.events if isinstance(each, WordingCorrected | WordsRetracted)}
    for post in posts.between(now.log, channel, reach_of(step, action.events) or 0, action.number):
        gone = post.action in struck or Visibility(now.campaign, "table").has_lost(post.action)
        if gone or post.kind == "recap" or not amended.isdisjoint(post.sources.split()):
            yield post


def _revisit(now: Moment, channel: Channel, old: Post) -> Attempt | Outcome:
    """A message that Discord will not edit is removed, so that its old words do not stand."""
    notice, forgotten = Notice(*old[:3]), Outcome(removed=[old])
    wanted = _wanted(now, channel, notice)
    if old.part >= len(wanted.messages) or not old.digest:
        request = webhook.delete(channel.address, old.message)
        return Attempt(request, lambda reply: webhook.outcome_of(reply, forgotten, forgotten))
    new, parts = wanted.post(old.part, old.message), posts.parts_posted(now.log, channel, notice)
    grown = old.part == max(parts) < len(wanted.messages) - 1
    kept = Outcome(queued=[notice] if grown else [], posted=[new])
    if new.digest == old.digest:
        return kept
    request = webhook.edit(channel.address, old.message, wanted.messages[old.part])
    return Attempt(request, lambda reply: webhook.outcome_of(reply, kept, Outcome(posted=[old._replace(digest="")])))


DISCORD = Discord()
