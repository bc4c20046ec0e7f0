"""Actions without their retracted words, for a clean fork. A seat's archive withholds each one that this changes."""

from collections import defaultdict
from typing import Any, TypeVar

from domain.action import Action
from domain.rules import Rules
from domain.text import prose_in
from domain.vocabulary import Model
from domain.wording import RETRACTED, Wording

M = TypeVar("M", bound=Model)


class Scrubber:
    """Give it a campaign's actions in order, since a command may repeat the words of an earlier one."""

    def __init__(self, rules: Rules, wording: Wording) -> None:
        self._rules, self._wording = rules, wording
        self._earlier: defaultdict[str, set[str]] = defaultdict(set)  # By the type of command that had them.

    def scrubbed(self, action: Action) -> Action:
        """The command loses the same words as its events, so that an undo still finds that they agree."""
        if not self._wording.amended:
            return action
        lost = [event.lost_words(action.number, self._wording) for event in action.events]
        gone = {field: text for fields in lost for field, text in fields.items()}
        kind = self._rules.stored_commands[action.command["type"]]
        earlier = self._earlier[action.command["type"]]
        if not gone and not earlier:
            return action
        sent = kind.from_json(action.command)
        command = sent.without_parts(gone, earlier)
        if kind.repeats_names:
            earlier.update(text for field, text in gone.items() if field.startswith(kind.repeats_names))
        kept = {prose.field for event in action.events for prose in prose_in(event)} - gone.keys()
        matching = (field for field, text, _ in prose_in(sent) if text in gone.values())
        fields = [field for field in matching if not any(f"{other}.".startswith(f"{field}.") for other in kept)]
        if not gone and command == sent:
            return action
        events = tuple(_blanked(event, list(fields)) for event, fields in zip(action.events, lost, strict=True))
        return action._replace(command=_blanked(command, fields).to_json(), events=events)


def _blanked(model: M, fields: list[str]) -> M:
    data = model.to_json()
    for field in fields:
        *path, leaf = (int(part) if part.isdigit() else part for part in field.split("."))
        parent: Any = data
        for part in path:
            parent = parent[part]
        parent[leaf] = RETRACTED
    return model.from_json(data)
