"""Routes that read pages, with a seat's key. To a seat that may not see a page, there is no such page."""

from copy import deepcopy
from itertools import islice
from typing import Annotated, Literal

from fastapi import Depends, Response
from pydantic import Field
from typing_extensions import TypedDict

from domain.pages.state import Kind
from domain.text import Emptied, Id, LongText, Text
from domain.vocabulary import Model
from projections.markup.parse import parse
from projections.markup.tree import Tree
from projections.pages.shapes import Listed, Mention, PageView, Suggested, VersionLine
from projections.pages.versions import version_lines
from projections.sentences.markdown import tree_of_line
from server import limits
from server.api.routes.common import AsViewer, Json, Limit, SeqOrNone, router_for
from server.queries.pages.directory import Directory
from server.queries.pages.mentions import mentions
from server.queries.pages.page import follow_links, hidden_titles, page_view
from server.queries.pages.profile import WholeProfile, profile_of

router = router_for("pages")


class PageList(TypedDict):
    pages: list[Listed]


class Suggestions(TypedDict):
    pages: list[Suggested]


class Versions(TypedDict):
    versions: list[VersionLine]


class Mentions(TypedDict):
    mentions: list[Mention]


class Lookup(Model):
    targets: Annotated[tuple[Text, ...], Field(max_length=limits.PAGE, strict=False)] = ()
    ids: Annotated[tuple[Id, ...], Field(max_length=limits.PAGE, strict=False)] = ()


class LookedUp(TypedDict):
    links: dict[str, Listed]  # By target.
    pages: dict[str, Listed]  # By id.


class Draft(Model):
    text: LongText | Emptied
    line: bool = False  # As narration or chat, and not as a page.


class DraftTree(TypedDict):
    tree: Tree
    hidden_titles: list[str]


async def _directory(reader: AsViewer) -> Directory:
    return Directory(reader)


Pages = Annotated[Directory, Depends(_directory)]


@router.get("/pages", response_model=PageList)
def list_pages(
    pages: Pages, kind: Kind | None = None, order: Literal["age", "title"] = "age", after: str = "", limit: Limit = 50
) -> Response:
    """The pages that this seat may see, oldest first or by title. Read on from the last id."""
    found = pages.by_title(kind, after) if order == "title" else pages.by_age(kind, after)
    return Json({"pages": [pages.listed(key) for key in islice(found, limit)]})


@router.get("/pages/{page}", response_model=PageView)
def read_page(pages: Pages, page: str, version: SeqOrNone = None) -> Response:
    """A page as it is, or one of its earlier versions."""
    return Json(page_view(pages, page, version))


@router.get("/pages/{page}/versions", response_model=Versions)
def page_versions(pages: Pages, page: str, before: SeqOrNone = None, limit: Limit = 50) -> Response:
    """The latest versions before one, newest first."""
    lines = version_lines(pages.reader.now, pages.require(page)[1], pages.reader.audience)
    return Json({"versions": list(islice(lines, None if before is None else max(0, before - 1)))[::-1][:limit]})


@router.get("/pages/{page}/mentions", response_model=Mentions)
def page_mentions(
    pages: Pages,
    page: str,
    before: SeqOrNone = None,
    after: SeqOrNone = None,
    limit: Limit = 50,
    by: Literal["scene"] | None = None,
) -> Response:
    """The latest mentions before an action or, with `after`, the earliest after one. They come oldest first.

    With `by=scene`, only the first in each scene.
    """
    found = mentions(pages.reader, page, after or 0, pages.reader.last_before(before), after is None, by == "scene")
    return Json({"mentions": sorted(islice(found, limit), key=lambda mention: mention["action"])})


@router.get("/at-hand", response_model=PageList)
def at_hand(pages: Pages) -> Response:
    """The GMs' short list for tonight. A player's is empty."""
    keys = pages.reader.now.campaign.pages.at_hand if pages.reader.audience == "gm" else ()
    return Json({"pages": [pages.listed(key) for key in keys]})


@router.get("/titles", response_model=Suggestions)
def titles(pages: Pages, q: str = "", kind: Kind | None = None, limit: Limit = 10) -> Response:
    """Pages with a title or alias in which a word begins with `q`, best first. With no `q`, the newest."""
    return Json({"pages": pages.suggest(q, kind, limit)})


@router.post("/lookup", response_model=LookedUp)
def lookup(pages: Pages, body: Lookup) -> Response:
    """Where links and ids lead for this seat. Those that lead nowhere are left out. Nothing is recorded."""
    by_target = {target: pages.listed(key) for target, key in pages.resolve_all(body.targets).items()}
    return Json({"links": by_target, "pages": {key: pages.listed(key) for key in body.ids if pages.copy(key)}})


@router.post("/markup", response_model=DraftTree)
def markup(pages: Pages, body: Draft) -> Response:
    """How some Markdown would look, with its links followed for this seat. Nothing is recorded."""
    tree = deepcopy(tree_of_line(body.text)) if body.line else parse(body.text)
    follow_links(pages, tree)
    return Json({"tree": tree, "hidden_titles": hidden_titles(pages, tree)})


@router.get("/characters/{character}/profile", response_model=WholeProfile)
def profile(pages: Pages, character: str) -> Response:
    """A character's pronouns, description and backstory, whose links lead to the pages that this seat may see."""
    return Json(profile_of(pages, character))
