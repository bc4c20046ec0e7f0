"""Fork: a new campaign with the same past up to some action, new keys and a new chain."""

from pydantic import Field

from domain.history.past import find_action
from domain.refusal import Refusal
from domain.table.events import CampaignCreated, CampaignRenamed
from domain.text import Name, Number
from domain.vocabulary import Event, KeyEvent, Model
from projections.files import files_in
from projections.history.scrubbing import Scrubber
from server.campaigns.appender import Appender
from server.campaigns.founding import stop_invitation
from server.campaigns.moment import Moment, Progress
from server.campaigns.taking_back import take_back
from server.store.log import Log
from server.store.store import Store

_NAMING = CampaignCreated, CampaignRenamed


class ForkOptions(Model):
    at: Number | None = Field(default=None, description="The fork's last action. By default, the latest.")
    name: Name | None = None
    without_retracted: bool = False


def fork(store: Store, source: Log, options: ForkOptions, progress: Progress | None = None) -> Appender:
    """Words that were retracted after the fork's last action stay retracted, and what was taken back stays so."""
    now = Moment.latest(source, source.head().seq)
    last = now.seq if options.at is None else find_action(now, options.at).seq
    if last < 2:
        raise Refusal("unknown_action", "A fork needs a GM, so it cannot end before action 2.")
    scrubber = Scrubber(now.rules, now.campaign.wording)
    name = options.name or store.free_name(now.campaign.table.name, "fork")
    with store.building(now.rules, name) as log:
        appender = Appender(log)
        for action in now.log.actions(0, last):
            action = scrubber.scrubbed(action) if options.without_retracted else action
            events = tuple(_renewed(event, appender, name) for event in action.events)
            command = action.command | {"name": name} if isinstance(events[0], _NAMING) else action.command
            appender.copy(action._replace(command=command, events=events))
            if progress and log.snapshots.is_passed(action):
                progress(action.seq, last)
        take_back(appender, now, last)
        stop_invitation(appender)
        appender.flush()
        for hash in {hash for record in log.records(0, appender.head.seq) for hash in files_in(record)}:
            if data := source.files.read(hash):
                log.files.put([data])
    return appender


def _renewed(event: Event, appender: Appender, name: str) -> Event:
    if isinstance(event, KeyEvent):
        return event.model_copy(update={"key_hash": appender.new_keys.new_key()})
    return event.model_copy(update={"name": name}) if isinstance(event, _NAMING) else event
