"""Folding the events about pages. The table's copy of a page takes nothing from a secret event, whatever is struck."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from domain.action import Action
from domain.campaign import Campaign, Play
from domain.old_formats.events import NoteDiscarded, NoteRevealed
from domain.pages import events as e
from domain.pages.parts import filing_in, parts_in, revised, with_action
from domain.pages.state import Page, Pages, PagesById, Told, Vault
from domain.table.events import CharacterCreated
from domain.vocabulary import Event
from domain.wording import Words, words_if


def evolve(campaign: Campaign[Play], event: e.PageEvent, action: int) -> Campaign[Play]:
    pages = campaign.pages
    if isinstance(event, e.ImportEvent):
        return campaign.with_pages(_import(pages, event, action))
    if isinstance(event, e.PagesFiled):
        return campaign.with_pages(replace(pages, live=pages.live.adding(_filed(pages, event, action))))
    if isinstance(event, e.Creation):
        return campaign.with_pages(pages.with_page(_created(event, action)))
    if isinstance(event, e.ClueEvent):
        page, told = pages[event.page], Told(action, event.audience(), event.kind, event.quoted("title"))
        return campaign.with_pages(pages.with_page(page._replace(clues=(*page.clues, told))))
    return campaign.with_pages(_changed(pages, pages[event.page], event, action))


def bring_into_play(campaign: Campaign[Play], event: Event, action: int) -> Campaign[Play]:
    """Using a page in play tells the table its title, and nothing else."""
    for key in event.pages_in_play():
        if (
            key not in campaign.story.characters
            and (page := campaign.pages.get(key))
            and (named := page.named(page.latest.title)) is not page
        ):
            campaign = campaign.with_pages(campaign.pages.with_page(named))
    return campaign


def pass_over(campaign: Campaign[Play], action: Action) -> Campaign[Play]:
    """All that an undone action leaves. The table loses any secret that it told. A character's page stays."""
    first, pages, table = action.events[0], campaign.pages, campaign.table
    if isinstance(first, CharacterCreated):
        copy = revised(None, parts_in(first, action.number), action.number)
        page = Page(first.character, copy, owner=first.seat, owners_actions=copy.actions)
        return campaign.with_pages(pages.with_page(page))
    subject = vars(first).get("thread") or vars(first).get("clock")
    is_secret_again = subject in table.secret_threads or subject in table.secret_clocks
    if isinstance(first, e.Showing | e.ClueAdded) or (is_secret_again and subject not in campaign.story.revealed):
        return campaign.with_pages(replace(pages, withdrawn=pages.withdrawn.changed([action.number])))
    return campaign


def _created(event: e.Creation, action: int) -> Page:
    page = Page(event.page, revised(None, parts_in(event, action), action))
    if isinstance(event, e.PageWritten) and event.owner:
        page = page._replace(owner=event.owner, owners_actions=(action,))
    return page._replace(shown=page.latest).named(page.latest.title) if event.audience() is None else page


def _changed(
    pages: Pages,
    page: Page,
    event: e.Edit | e.Showing | e.PageHidden | e.PageDiscarded | NoteDiscarded | e.MentionMarked | e.PageKeptAtHand,
    action: int,
) -> Pages:
    if isinstance(event, e.Edit):
        return _edited(pages, page, event, action)
    match event:
        case e.PageShown() | NoteRevealed():
            shown = revised(page.shown, parts_in(event, action), action)
            return pages.with_page(page._replace(shown=shown).named(shown.title))
        case e.PageHidden():
            return _withdrawing(pages, page).with_page(page._replace(shown=None))
        case e.PageDiscarded():
            withdrawn = _withdrawing(pages, page).withdrawn.changed(page.owners_actions)
            return _discarding(replace(pages, withdrawn=withdrawn), page)
        case NoteDiscarded():
            return _discarding(pages, page)  # It is a secret event, so a reveal stays in the story.
        case e.MentionMarked():
            marks = dict(page.marks) | {event.action: event.mentioned}
            return pages.with_page(page._replace(marks=tuple(marks.items())))
        case e.PageKeptAtHand():
            others = tuple(key for key in pages.at_hand if key != page.id)
            return replace(pages, at_hand=(*others, page.id) if event.kept else others)
        case _:
            assert_never(event)


def _edited(pages: Pages, page: Page, event: e.Edit, action: int) -> Pages:
    parts, readers = parts_in(event, action), event.audience()
    page = page._replace(latest=revised(page.latest, parts, action))
    if page.owner and readers != ():
        page = page._replace(owners_actions=with_action(page.owners_actions, action))
    if readers is not None:
        return pages.with_page(page)
    follows = event.follows if isinstance(event, e.PageEdited) else None
    if page.shown is None or (follows and follows not in page.shown.actions):  # Its showing has been undone.
        return replace(pages, withdrawn=pages.withdrawn.changed([action])).with_page(page)
    page = page._replace(shown=revised(page.shown, parts, action))
    return pages.with_page(page.named(parts["title"]) if "title" in parts else page)


def _withdrawing(pages: Pages, page: Page) -> Pages:
    return replace(pages, withdrawn=pages.withdrawn.changed(page.shown.actions)) if page.shown else pages


def _discarding(pages: Pages, page: Page) -> Pages:
    at_hand = tuple(key for key in pages.at_hand if key != page.id)
    return replace(pages, live=pages.live.without(page.id), discarded=pages.discarded.adding([page]), at_hand=at_hand)


def _filed(pages: Pages, event: e.PagesFiled, action: int) -> Iterator[Page]:
    added = [words for field, words in event.words(action) if field.startswith("tags.")]
    gone = {tag.casefold() for tag in (*event.tags, *event.removed)}
    for page in map(pages.__getitem__, event.pages):
        kept = () if event.only else (tag for tag in page.tags if tag.text.casefold() not in gone)
        folder = page.folder if event.folder is None else words_if(event.folder or None, action, "folder")
        yield page._replace(folder=folder, tags=(*kept, *added))


def _import(pages: Pages, event: e.ImportEvent, action: int) -> Pages:
    match event:
        case e.ImportBegan():
            return replace(pages, importing=event.batch, staged=PagesById())
        case e.PageImported():
            was = pages.get(event.page)
            latest = revised(was.latest if was else None, parts_in(event, action), action)
            if was and event.merge and event.merge.version != was.latest.version:  # The import's end will skip it.
                latest = latest._replace(actions=(0, action))
            page = (was or Page(event.page, latest))._replace(**filing_in(event, action))
            vault = page.vault if event.vault is None else event.vault
            page = page._replace(latest=latest, path=Words(event.path, action, "path"), vault=vault)
            return replace(pages, staged=pages.staged.adding([page]))
        case e.ImportFinished():
            skipped = set(event.skipped)
            arrived = (_arrived(pages, page) for page in pages.staged if page.id not in skipped)
            record = {event.vault: Vault(words_if(event.name, action, "name"), event.listing)} if event.vault else {}
            live, vaults = pages.live.adding(arrived), pages.vaults | record
            return replace(pages, live=live, vaults=vaults, importing=None, staged=PagesById())
        case e.ImportAbandoned():
            return replace(pages, importing=None, staged=PagesById())
        case _:
            assert_never(event)


def _arrived(pages: Pages, staged: Page) -> Page:
    """It may have been shown, or filed, while the import ran."""
    if (was := pages.get(staged.id)) is None:
        return staged
    written = staged.latest.actions[-1]
    folder = was.folder if was.folder and was.folder.action > written else staged.folder
    tags = was.tags if any(tag.action > written for tag in was.tags) else staged.tags
    return was._replace(latest=staged.latest, path=staged.path, vault=staged.vault, folder=folder, tags=tags)
