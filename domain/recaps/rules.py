"""Any player may say what happened, in any scene or roll that stands.

Here a version is the action that wrote the words which the sender saw, or 0 if there were none.
"""

from collections.abc import Callable, Iterator
from typing import Any

from domain.action import Action
from domain.callers import Caller
from domain.campaign import Campaign
from domain.history.past import Past
from domain.pages.guards import require_version
from domain.recaps.commands import AddNarration, SummariseScene
from domain.recaps.events import NarrationAdded, SceneSummarised, told_of
from domain.refusal import Refusal
from domain.table.events import SceneFramed
from domain.vocabulary import Event


def summarise_scene(past: Past, command: SummariseScene, caller: Caller) -> Iterator[Event]:
    require_scene(past, command.scene)
    require_version(past.campaign.table.recap.summaries.get(command.scene, 0), command.version, "summary")
    yield SceneSummarised(scene=command.scene, text=command.text, basis=command.basis)


def add_narration(past: Past, command: AddNarration, caller: Caller) -> Iterator[Event]:
    if not _stands(past, command.action, lambda action: action.is_roll and action.in_story):
        raise Refusal("unknown_roll", "There is no such roll now. A roll is named by the action that threw its dice.")
    require_version(past.campaign.table.recap.narrations.get(command.action, 0), command.version, "narration")
    yield NarrationAdded(action=command.action, text=command.text)


def require_scene(past: Past, scene: int) -> None:
    if not _stands(past, scene, lambda action: isinstance(action.events[0], SceneFramed)):
        raise Refusal("unknown_scene", "There is no such scene now. A scene is named by the action that framed it.")


def _stands(past: Past, number: int, is_right_kind: Callable[[Action], bool]) -> bool:
    action = past.action(number)
    return action is not None and is_right_kind(action) and number not in past.campaign.history.struck


def is_superseded(campaign: Campaign[Any], action: Action) -> bool:
    """Whether it is a summary or a late narration that has been written again, or whose scene or roll is undone."""
    first, edits = action.events[0], campaign.table.recap
    if not isinstance(first, SceneSummarised | NarrationAdded):
        return False
    about = told_of(first, action.number)
    latest = edits.summaries if isinstance(first, SceneSummarised) else edits.narrations
    return latest.get(about) != action.number or about in campaign.history.struck


RULES = (summarise_scene, add_narration)
