"""The index behind search: each action's sentence, as tokens."""

from collections.abc import Iterator
from typing import Any

from domain.action import Step
from domain.wording import RETRACTED, Wording
from projections.history.timeline import text_of
from projections.search.tokens import tokens_of
from projections.secrecy import audiences_of
from server.campaigns.moment import Moment
from server.feeds.index import Index
from server.store import search_index
from server.store.positions import Put
from server.store.search_index import SearchRow


class Search(Index):
    name = "search"

    def rows(self, now: Moment, step: Step[Any], read: Wording) -> Iterator[Put]:
        number, scene = step.action.number, step.after.story.scene or step.before.story.scene
        rows = (
            (SearchRow(number, audience, scene and read(scene.title), text), tokens_of(text.replace(RETRACTED, " ")))
            for audience in audiences_of(step.action)
            if not step.action.quiet and (text := text_of(now.game, step, read, audience))
        )
        yield search_index.put(now.log, number, rows)


SEARCH = Search()
