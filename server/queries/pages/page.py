"""One page in full, with its links followed for its reader."""

from collections.abc import Iterator
from itertools import islice

from domain.pages.events import ClueWhispered
from domain.pages.guards import owner_of
from domain.pages.state import Page
from domain.pages.versions import version_of
from domain.wording import Source
from projections.markup.parse import Parsed, parse_links
from projections.markup.walk import nodes_in
from projections.pages.clues import MOST_UNTOLD, untold_in
from projections.pages.names import read_names
from projections.pages.random_tables import rollables
from projections.pages.shapes import ClueLine, Framing, PageView
from projections.shapes import Picture
from server.queries.pages.embeds import Embedding
from server.queries.pages.links import followed, hidden_titles, with_names_linked
from server.queries.pages.texts import texts_of
from server.queries.reader import Reader


def page_view(reader: Reader, key: str, version: int | None = None) -> PageView:
    pages, seen = reader.pages, reader.seen
    page, copy = pages.require(key)
    if version is not None:
        copy = version_of(reader.now, copy, reader.audience, version).copy
    text, secret = texts_of(reader, copy)
    embedding = Embedding(reader)
    public = embedding.followed(text, text.tree, key)
    callouts = embedding.followed(text, text.secrets if seen.sees_secrets else [], key)
    hidden = embedding.followed(secret, secret.whole_tree, key)
    links, backlinks = list(dict.fromkeys(public.pages + hidden.pages + callouts.pages)), pages.backlinks(key)
    is_markdown = bool(copy.text and copy.text.markdown)
    owner = owner_of(reader.now.campaign, page) if copy.version else None
    view: PageView = {
        **pages.listed(key, copy),  # type: ignore[typeddict-item]
        "version": copy.version,
        "text": seen.typed(text.text) if is_markdown else text.text,
        "tree": with_names_linked(reader, public.tree, key),
        "clues": list(clues_of(reader, page)),
        "aliases": read_names(copy.aliases, seen.read),
        "former": read_names(copy.former, seen.read),
        "links": links,
        "backlinks": backlinks,
        "linked": {each: pages.listed(each) for each in (*links, *backlinks)},
        "may_edit": seen.sees_secrets or reader.audience == owner,
        "hidden_titles": hidden_titles(reader, text, besides=key),
    }
    if is_markdown:
        view["format"] = "markdown"
    if copy.secret:
        view["secret"] = secret.text
    if copy.secret or callouts.tree:
        view["secret_tree"] = with_names_linked(reader, hidden.tree + callouts.tree, key)
        view["untold"] = list(islice(untold_in(text, secret, view["clues"]), MOST_UNTOLD))
    tables, lists = rollables(view["title"], text, secret, seen.sees_secrets)
    if tables:
        view["tables"] = tables
    if lists:
        view["lists"] = lists
    if owner:
        view["owner"] = owner
    if view["may_edit"] and page.is_behind:
        view["behind"] = True
    if path := pages.path(page.id):
        view["path"] = path
    if seen.sees_secrets:
        view["tags"] = [words.text for words in seen.filing(page) if words is not page.folder]
    if page.folder and page.folder in seen.filing(page):
        view["folder"] = page.folder.text
    if seen.sees_secrets and page.id in reader.now.campaign.pages.at_hand:
        view["at_hand"] = True
    if seen.sees_secrets and copy.kind == "scene":
        view["framing"] = _framing(view, text, public.pages)
    return view


def clues_of(reader: Reader, page: Page) -> Iterator[ClueLine]:
    for action in reader.actions(clue.action for clue in reader.seen.clues(page)):
        parsed = parse_links(reader.seen.read(action.words_at(Source(action.number, "text"))))
        tree = with_names_linked(reader, followed(reader, parsed, parsed.tree).tree, page.id)
        clue: ClueLine = {"action": action.number, "text": parsed.plain, "tree": tree, "at": action.at}
        if session := reader.now.campaign.story.session_during(action.number):
            clue["session"] = session
        if isinstance(event := action.events[0], ClueWhispered):
            clue["to"] = list(event.to)
        yield clue


def _framing(view: PageView, text: Parsed, links: list[str]) -> Framing:
    """It is set at the first place that the text links to."""
    framing: Framing = {"title": view["title"]}
    if text.plain:
        framing["situation"] = text.plain
    if place := next((key for key in links if view["linked"][key]["kind"] == "place"), None):
        framing["place"] = place
    pictures: list[Picture] = [{"image": view["image"], "alt": view.get("alt", "")}] if "image" in view else []
    images = (node for node in nodes_in(text.tree) if not isinstance(node, str) and node["type"] == "image")
    if pictures := pictures + [{"image": node["id"], "alt": node["alt"]} for node in images]:
        framing["pictures"] = pictures
    return framing
