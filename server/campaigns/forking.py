"""Fork: a new campaign with the same past up to some action, new keys and a new chain."""

from typing import Any, TypeVar

from pydantic import Field

from domain.action import Action
from domain.files import files_in
from domain.history.commands import Retract
from domain.history.events import WordsRetracted
from domain.history.past import find_action
from domain.refusal import Refusal
from domain.rules import Rules
from domain.table.events import CampaignCreated
from domain.text import Name, Number, prose_in
from domain.vocabulary import Event, KeyEvent, Model
from domain.wording import RETRACTED, Wording
from projections.secrecy import retracted_in
from server.campaigns.founding import stop_invitation
from server.campaigns.moment import Moment
from server.campaigns.writer import CampaignWriter
from server.store.log import Log
from server.store.store import Store

M = TypeVar("M", bound=Model)


class ForkOptions(Model):
    at: Number | None = Field(default=None, description="The fork's last action. By default, the latest.")
    name: Name | None = None
    without_retracted: bool = False


def fork(store: Store, source: Log, options: ForkOptions) -> CampaignWriter:
    """Words that were retracted after the fork's last action stay retracted."""
    now = Moment.latest(source, source.head().seq)
    last = now.seq if options.at is None else find_action(now, options.at).seq
    if last < 2:
        raise Refusal("unknown_action", "A fork needs a GM, so it cannot end before action 2.")
    wording = now.campaign.wording
    name = options.name or f"{now.campaign.table.name[:190]} (fork)"
    with store.building(now.rules, name) as log:
        writer = CampaignWriter(log)
        for action in now.log.actions(0, last):
            action = _scrubbed(log.rules, action, wording) if options.without_retracted else action
            events = tuple(_renewed(event, writer, name) for event in action.events)
            command = action.command | {"name": name} if action.number == 1 else action.command
            writer.copy(action._replace(command=command, events=events))
        for action in now.log.actions(last, now.seq):
            retractions = [each for each in action.events if isinstance(each, WordsRetracted) and each.action <= last]
            if retractions:
                command = Retract(action=retractions[0].action).to_json()
                writer.copy(Action(writer.now.seq + 1, action.at, None, None, command, tuple(retractions)))
        stop_invitation(writer)
        writer.flush()
        for hash in {hash for record in log.records(0, writer.head.seq) for hash in files_in(record)}:
            if data := source.files.read(hash):
                log.files.put(hash, data)
    return writer


def _renewed(event: Event, writer: CampaignWriter, name: str) -> Event:
    if isinstance(event, KeyEvent):
        return event.model_copy(update={"key_hash": writer.new_keys.new_key()})
    return event.model_copy(update={"name": name}) if isinstance(event, CampaignCreated) else event


def _scrubbed(rules: Rules, action: Action, wording: Wording) -> Action:
    """The command loses the same words as its events, so that an undo in the fork still finds that they agree."""
    retracted = [retracted_in(event, action.number, wording) for event in action.events]
    gone = {field: text for fields in retracted for field, text in fields.items()}
    if not gone:
        return action
    kept = {prose.field for event in action.events for prose in prose_in(event)} - gone.keys()
    command = rules.recall(action.command)
    matching = (field for field, text, _ in prose_in(command) if text in gone.values())
    fields = [field for field in matching if not any(f"{other}.".startswith(f"{field}.") for other in kept)]
    events = tuple(_blanked(event, list(fields)) for event, fields in zip(action.events, retracted, strict=True))
    return action._replace(command=_blanked(command.without_parts(gone), fields).to_json(), events=events)


def _blanked(model: M, fields: list[str]) -> M:
    data = model.to_json()
    for field in fields:
        *path, leaf = (int(part) if part.isdigit() else part for part in field.split("."))
        parent: Any = data
        for part in path:
            parent = parent[part]
        parent[leaf] = RETRACTED
    return model.from_json(data)
