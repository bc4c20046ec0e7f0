"""An import of notes: any number of actions, one for each page, that count for nothing until a last one names them."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.pages import commands as c
from domain.pages import events as e
from domain.pages.guards import require_no_character
from domain.pages.state import Page
from domain.refusal import Refusal
from domain.turn import Turn
from domain.vocabulary import Event


def begin_import(campaign: Campaign[Any], command: c.BeginImport, turn: Turn) -> Iterator[Event]:
    yield e.ImportBegan(batch=turn.new_id("b"))


def import_page(campaign: Campaign[Any], command: c.ImportPage, turn: Turn) -> Iterator[Event]:
    _require_under_way(campaign, command.batch)
    if command.page and require_no_character(campaign, command.page)[0].edited_since_import and not command.merge:
        raise Refusal("edited_here", "This page was written or edited here, so an import does not overwrite it.")
    yield e.PageImported(
        batch=command.batch,
        page=command.page or turn.new_id("w"),
        path=command.path,
        kind=command.kind,
        title=command.title,
        text=command.text or None,
        secret_text=command.secret or None,
        aliases=command.aliases or None,
        image=command.image,
        tags=command.tags or None,
        vault=command.vault,
        file=command.file,
        merge=command.merge if command.page else None,
    )


def finish_import(campaign: Campaign[Any], command: c.FinishImport, turn: Turn) -> Iterator[Event]:
    _require_under_way(campaign, command.batch)
    pages = campaign.pages
    updates = [page for page in pages.staged if page.latest.version > 1]
    skipped = tuple(page.id for page in updates if _was_overtaken(campaign, page))
    added, updated = len(pages.staged) - len(updates), len(updates) - len(skipped)
    yield e.ImportFinished(added=added, updated=updated, skipped=skipped, **command.model_dump(exclude={"type"}))


def abandon_import(campaign: Campaign[Any], command: c.AbandonImport, turn: Turn) -> Iterator[Event]:
    _require_under_way(campaign, command.batch)
    yield e.ImportAbandoned(batch=command.batch)


def _was_overtaken(campaign: Campaign[Any], staged: Page) -> bool:
    """By an edit, a discarding or a retraction, while the import ran."""
    page = campaign.pages.get(staged.id)
    *before, action = staged.latest.actions
    return page is None or list(page.latest.actions) != before or campaign.wording.has_lost_words(action, 0)


def _require_under_way(campaign: Campaign[Any], batch: str) -> None:
    if campaign.pages.importing != batch:
        raise Refusal("stale", "This import is no longer under way: another has begun since. Start it again.")


RULES = (begin_import, import_page, finish_import, abandon_import)
