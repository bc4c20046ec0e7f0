"""Any player may say what happened, in any scene or roll that stands."""

from collections.abc import Callable

from domain.action import Action
from domain.history.past import Past
from domain.recaps.commands import AddNarration, SummariseScene
from domain.recaps.events import NarrationAdded, SceneSummarised
from domain.refusal import Refusal
from domain.table.events import SceneFramed


def summarise_scene(past: Past, command: SummariseScene) -> SceneSummarised:
    if not _stands(past, command.scene, lambda action: isinstance(action.events[0], SceneFramed)):
        raise Refusal("unknown_scene", "There is no such scene now. A scene is named by the action that framed it.")
    _require_latest(command.version, past.campaign.table.recap.summaries.get(command.scene), "summary")
    return SceneSummarised(scene=command.scene, text=command.text, basis=command.basis)


def add_narration(past: Past, command: AddNarration) -> NarrationAdded:
    if not _stands(past, command.action, lambda action: action.is_roll and action.in_story):
        raise Refusal("unknown_roll", "There is no such roll now. A roll is named by the action that threw its dice.")
    _require_latest(command.version, past.campaign.table.recap.narrations.get(command.action), "narration")
    return NarrationAdded(action=command.action, text=command.text)


def _stands(past: Past, number: int, is_right_kind: Callable[[Action], bool]) -> bool:
    action = past.action(number)
    return action is not None and is_right_kind(action) and number not in past.campaign.history.struck


def _require_latest(version: int | None, latest: int | None, noun: str) -> None:
    """A version is the action that wrote the words which the sender saw, or 0 if there were none."""
    if version not in (None, latest or 0):
        raise Refusal("stale", f"Someone else has written this {noun} meanwhile. Read theirs before you replace it.")
