"""One page in full, with its links followed for its reader."""

from domain.pages.state import Copy, Page
from domain.pages.versions import version_of, words_at
from domain.wording import Source
from projections.markup.parse import as_typed, parse
from projections.markup.tree import Tree
from projections.markup.walk import links_in, plain_text, resolve_links
from projections.pages.names import read_names
from projections.pages.random_tables import rollables
from projections.pages.shapes import Framing, PageView
from server.queries.pages.directory import Directory


def page_view(pages: Directory, key: str, version: int | None = None) -> PageView:
    reader, (page, copy) = pages.reader, pages.require(key)
    if version is not None:
        copy = version_of(reader.now, copy, reader.audience, version).copy
    (text, tree), (secret, secret_tree) = _text(pages, copy.text), _text(pages, copy.secret)
    links, backlinks = list(dict.fromkeys(follow_links(pages, tree + secret_tree))), pages.backlinks(key)
    view: PageView = {
        **pages.listed(key, copy),  # type: ignore[typeddict-item]
        "version": copy.version,
        "text": text,
        "tree": tree,
        "aliases": read_names(copy.aliases, pages.read),
        "former": read_names(copy.former, pages.read),
        "links": links,
        "backlinks": backlinks,
        "linked": {each: pages.listed(each) for each in (*links, *backlinks)},
        "may_edit": reader.audience in ("gm", page.owner),
        "hidden_titles": hidden_titles(pages, tree, besides=key),
    }
    if copy.text and copy.text.markdown:
        view["format"] = "markdown"
    if copy.secret:
        view["secret"], view["secret_tree"] = secret, secret_tree
    if tables := [*rollables("text", tree), *rollables("secret", secret_tree)]:
        view["tables"] = tables
    if page.owner:
        view["owner"] = page.owner
    if view["may_edit"] and page.shown and not page.shown.looks_like(page.latest):
        view["behind"] = True
    if reader.audience == "gm":
        _add_for_gms(pages, page, copy, view)
    return view


def follow_links(pages: Directory, tree: Tree) -> list[str]:
    """Give each link in a tree the page that it leads to, if any, and list those pages."""
    leads = pages.resolve_all(links_in(tree))
    resolve_links(tree, leads.get)
    return list(leads.values())


def hidden_titles(pages: Directory, tree: Tree, besides: str | None = None) -> list[str]:
    """Players are sent a text as it was typed, so they can read these in it, whatever words the links wear."""
    leads = pages.resolve_all(links_in(tree)).items()
    return [target for target, key in leads if key != besides and pages.listed(key).get("hidden")]


def _text(pages: Directory, source: Source | None) -> tuple[str, Tree]:
    if source is None:
        return "", []
    text = pages.read(words_at(pages.reader.now, source))
    return text, parse(text) if source.markdown else as_typed(text)


def _add_for_gms(pages: Directory, page: Page, copy: Copy, view: PageView) -> None:
    if page.id in pages.reader.now.campaign.pages.at_hand:
        view["at_hand"] = True
    if path := pages.path(page.id):
        view["path"] = path
    if copy.kind == "scene":
        view["framing"] = _framing(pages, view)


def _framing(pages: Directory, view: PageView) -> Framing:
    """It is set at the first place that the text links to."""
    framing: Framing = {"title": view["title"]}
    if situation := plain_text(view["tree"]):
        framing["situation"] = situation
    for key in follow_links(pages, view["tree"]):
        if view["linked"][key]["kind"] == "place":
            framing.setdefault("place", key)
    return framing
