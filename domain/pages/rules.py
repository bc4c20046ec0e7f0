"""Writing, showing, hiding and discarding pages."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.pages import commands as c
from domain.pages import events as e
from domain.pages.guards import require_page, require_version
from domain.pages.state import Page
from domain.refusal import Refusal
from domain.table.permissions import audience_in
from domain.turn import Turn
from domain.vocabulary import Event

_PUBLIC_PARTS = {"kind", "title", "text", "aliases", "image", "alt"}


def write_page(campaign: Campaign[Any], command: c.WritePage, turn: Turn) -> Iterator[Event]:
    page, owner = turn.new_id("w"), None if audience_in(campaign, turn) == "gm" else turn.seat
    yield e.PageWritten(
        page=page,
        kind=command.kind,
        title=command.title,
        text=command.text or None,
        aliases=command.aliases,
        image=command.image,
        alt=command.alt,
        format="markdown",
        owner=owner,
        readers=() if owner is None else (owner,) if command.private else None,
    )
    if command.secret:
        yield e.PageSecretWritten(page=page, secret_text=command.secret, format="markdown")


def edit_page(campaign: Campaign[Any], command: c.EditPage, turn: Turn) -> Iterator[Event]:
    page, copy = require_page(campaign, command.page, audience_in(campaign, turn))
    require_version(copy.version, command.version, "page")
    parts = command.model_dump(include=_PUBLIC_PARTS, exclude_none=True)
    if not parts and command.secret is None:
        raise Refusal("nothing_to_change", "Give at least one part of the page to change.")
    if parts:
        yield edit_of(page, **parts, format="markdown" if command.text else None)
    if command.secret is not None:
        yield e.PageSecretWritten(page=page.id, secret_text=command.secret, format="markdown")


def edit_of(page: Page, **parts: Any) -> e.PageEdited:
    """Only showing shows. So an edit is public only if the table's copy and the GMs' agreed before it."""
    if page.shown and not page.is_behind:
        return e.PageEdited(page=page.id, **parts, follows=page.shown.actions[-1])
    return e.PageEdited(page=page.id, **parts, readers=(page.owner,) if page.owner else ())


def show_page(campaign: Campaign[Any], command: c.ShowPage, turn: Turn) -> Iterator[Event]:
    page, copy = require_page(campaign, command.page)
    if page.shown and not page.is_behind:
        raise Refusal("already_shown", "The table can see this page already.")
    parts = {"title": copy.title, "text": copy.text, "image": copy.image, "alt": copy.alt}
    parts |= {f"aliases.{index}": alias for index, alias in enumerate(copy.aliases)}
    yield e.PageShown(
        page=page.id,
        kind=copy.kind,
        title=copy.title.text,
        text=turn.quote(copy.text) if copy.text else None,
        aliases=tuple(alias.text for alias in copy.aliases),
        image=copy.image.text if copy.image else None,
        alt=copy.alt.text if copy.alt else None,
        format="markdown" if copy.text and copy.text.markdown else None,
        origins={name: e.Origin(action=part.action, field=part.field) for name, part in parts.items() if part},
    )


def hide_page(campaign: Campaign[Any], command: c.HidePage, turn: Turn) -> Iterator[Event]:
    page, _ = require_page(campaign, command.page)
    if page.shown is None:
        raise Refusal("not_shown", "This page is hidden already.")
    yield e.PageHidden(page=page.id, shown_since=page.shown.actions[0])


def discard_page(campaign: Campaign[Any], command: c.DiscardPage, turn: Turn) -> Iterator[Event]:
    page, _ = require_page(campaign, command.page)
    yield e.PageDiscarded(page=page.id, shown_since=page.shown.actions[0] if page.shown else None, readers=page.readers)


def keep_at_hand(campaign: Campaign[Any], command: c.KeepAtHand, turn: Turn) -> Iterator[Event]:
    page, _ = require_page(campaign, command.page)
    yield e.PageKeptAtHand(page=page.id, kept=command.keep)


RULES = (write_page, edit_page, show_page, hide_page, discard_page, keep_at_hand)
