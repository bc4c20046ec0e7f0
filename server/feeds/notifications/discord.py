"""Keeping a Discord channel in step with the table.

What a notice should say is worked out from the campaign as it is now. A new notice posts the parts that are missing,
and an action that changes the past has each post that it touches worked out again, and then edited or removed.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from domain.action import Step
from domain.history.events import HistoryRevised, WordingCorrected, WordsRetracted
from domain.recaps.events import NarrationAdded, SceneSummarised
from domain.table.events import MomentMarked, RecapEdited, TurnPassed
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
from server.feeds.notifications.webhook import Hook
from server.outbound import Reply
from server.store import failures, posts
from server.store.failures import Failure
from server.store.leases import Outcome
from server.store.outbox import Channel, Notice
from server.store.posts import Post

RETRY, WAKE = Notice("retry", 0), Notice("wake", 0)
_PASSING = (webhook.ARCHIVED, webhook.TOO_MANY_EDITS)
_RECAP_EDITS = SceneSummarised | NarrationAdded | RecapEdited | MomentMarked


class Discord(Service):
    name = "discord"
    title = "Discord"
    hosts = webhook.HOSTS

    def notices(self, channel: Channel, step: Step[Any], calls: Sequence[Call], due: Due) -> Iterator[Notice]:
        """The whole group reads the channel, so it hears nothing of whispers. An `@name` is words, which never ping."""
        action, first = step.action, step.action.events[0]
        if reach_of(step, action.events) is not None or isinstance(first, _RECAP_EDITS):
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
            step = next(now.seen_each([notice.action]))
            stale = next(_touched_by(step, now, channel), None)
            erases = not isinstance(step.action.events[0], WordingCorrected | _RECAP_EDITS)
            return _revisit(now, channel, stale._replace(seq=notice.action), erases) if stale else Outcome([notice])
        if notice.kind == "retry":
            return _retry(now, channel, notice)
        posted = posts.parts_of(now.log, channel, notice)
        if notice.kind == "story" and not (posted or _mirrors(channel, notice.action)):
            return Outcome([notice])
        wanted = _wanted(now, channel, notice)
        missing = [part for part in range(len(wanted.messages)) if part not in posted]
        return _post(now, channel, wanted, missing) if missing else Outcome([notice])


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
        case "wake":
            messages = [wording.WAKING]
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


def _post(now: Moment, channel: Channel, wanted: _Wanted, missing: list[int]) -> Attempt:
    """A new message reopens an archived thread, so what failed for such a passing reason is then tried again."""
    notice, part = wanted.notice, missing[0]
    again = [
        each.id for each in failures.of(now.log, channel.channel) if each.what == "removal" or each.code in _PASSING
    ]

    def outcome(reply: Reply) -> Outcome:
        # Without an id the part cannot be noted as posted, and must not be posted for ever.
        made = [wanted.post(part, given)] if (given := webhook.message_id(reply)) and notice.kind != "wake" else []
        done = [] if made and missing[1:] else [notice]
        taken = Outcome(done, [RETRY] * bool(again), made, mended=[(*notice[:3], part)], retrying=again)
        return webhook.outcome_of(
            reply, taken, lambda *why: Outcome([notice], failures=[Failure(*notice[:3], part, "post", *why)])
        )

    return Attempt(Hook(channel.address, channel.base).post(wanted.messages[part]), outcome)


def _retry(now: Moment, channel: Channel, notice: Notice) -> Attempt | Outcome:
    failed = next((each for each in failures.of(now.log, channel.channel) if each.retrying), None)
    if failed is None:
        return Outcome([notice])
    posted = posts.parts_of(now.log, channel, Notice(*failed[:3]))
    if failed.what == "post":
        wanted = _wanted(now, channel, Notice(*failed[:3]))
        if failed.part in posted or failed.part >= len(wanted.messages):
            return Outcome(mended=[failed[:4]])
        attempt = _post(now, channel, wanted, [failed.part])
        return attempt._replace(outcome=lambda reply: _with_the_rest(attempt.outcome(reply), wanted.notice))
    if old := posted.get(failed.part):
        return _revisit(now, channel, old, failed.what == "removal")
    problem = "It was posted by another webhook, so it must be put right by hand."
    return Outcome(failures=[failed._replace(retrying=0, problem=problem, code=0)])


def _with_the_rest(outcome: Outcome, notice: Notice) -> Outcome:
    return outcome._replace(queued=[*outcome.queued, notice]) if outcome.posted else outcome


def _revisit(now: Moment, channel: Channel, old: Post, erases: bool) -> Attempt | Outcome:
    """If words must go, a message that Discord will not edit is removed. For a lesser change it stands."""
    notice, key, hook = Notice(*old[:3]), old[:4], Hook(channel.address, channel.base)
    earlier = next((each for each in failures.of(now.log, channel.channel) if each[:4] == key), None)
    wanted, forgotten = _wanted(now, channel, notice), Outcome(removed=[old], mended=[key])
    is_unwanted = old.part >= len(wanted.messages)
    must_go = erases or is_unwanted or bool(earlier and earlier.what == "removal")

    def refused(problem: str, code: int) -> Outcome:
        if code == webhook.UNKNOWN_MESSAGE:
            return forgotten
        failure = Failure(*key, "removal" if must_go else "edit", problem, code)
        is_news = not (earlier and earlier.what == failure.what)
        if earlier and not is_news:
            failure = earlier._replace(problem=problem, code=code, retrying=0)
        if must_go and code == webhook.ARCHIVED and is_news:
            return Outcome(queued=[WAKE], posted=[old], failures=[failure])
        if must_go and old.digest and not is_unwanted:
            return Outcome([], [RETRY], [old._replace(digest="")], failures=[failure._replace(retrying=1)])
        return Outcome(posted=[old], failures=[failure])

    if is_unwanted or not old.digest:
        lost = Failure(*key, "post", "Discord refused its new wording, so it was removed.")
        taken = forgotten if is_unwanted else forgotten._replace(failures=[lost])
        return Attempt(hook.delete(old.message), lambda reply: webhook.outcome_of(reply, taken, refused, is_new=False))
    new, parts = wanted.post(old.part, old.message), posts.parts_of(now.log, channel, notice)
    grown = old.part == max(parts) < len(wanted.messages) - 1
    kept = Outcome(queued=[notice] if grown else [], posted=[new], mended=[key])
    if new.digest == old.digest:
        return kept
    request = hook.edit(old.message, wanted.messages[old.part])
    return Attempt(request, lambda reply: webhook.outcome_of(reply, kept, refused, is_new=False))


DISCORD = Discord()
