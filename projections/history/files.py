"""Which of an action's files an audience may see."""

from domain.action import Action
from domain.files import files_in
from domain.history.events import WordingCorrected
from domain.history.past import Past, find_action
from domain.pages.events import OnePageEvent
from domain.vocabulary import Audience, Event
from projections.secrecy import readable_data, sees_now


def files_seen(now: Past, audience: Audience, action: Action) -> set[str]:
    """Those named by words that still stand, in events that this audience still sees."""
    return {
        hash
        for event in action.events
        if sees_now(now.campaign, audience, action, event) and not _corrects_a_hidden_page(now, audience, event)
        for hash in files_in(readable_data(event, action.number, now.campaign.wording))
    }


def _corrects_a_hidden_page(now: Past, audience: Audience, event: Event) -> bool:
    if audience == "gm" or not isinstance(event, WordingCorrected):
        return False
    corrected = find_action(now, event.action).events[0]
    if not isinstance(corrected, OnePageEvent):
        return False
    page = now.campaign.pages.get(corrected.page)
    return page is None or page.copy_for(audience) is None
