"""Routes that read pages, with a seat's key. To a seat that may not see a page, there is no such page."""

from functools import partial
from itertools import islice
from typing import Annotated, Literal

from fastapi import Query, Response
from pydantic import Field
from typing_extensions import TypedDict

from domain.pages.state import AnyKind
from domain.text import Emptied, Id, LongText, Number, Text
from domain.vocabulary import Model
from projections.markup.parse import parse, parse_line
from projections.markup.tree import Tree
from projections.pages.shapes import Listed, Mention, PageHistory, PageView, Suggested, VersionLine
from projections.pages.versions import version_lines
from server import limits
from server.api.routes.common import AsReaderAt, Json, Limit, SeqOrNone, router_for
from server.queries.pages.embeds import Embedding
from server.queries.pages.filing import Filing, filed_under, filing_of
from server.queries.pages.links import followed, hidden_titles, names_at, targets_at
from server.queries.pages.mentions import mentions
from server.queries.pages.page import page_view
from server.queries.pages.profile import WholeProfile, profile_of
from server.queries.threads import page_history

router = router_for("pages")


class PageList(TypedDict):
    pages: list[Listed]


class Suggestions(TypedDict):
    pages: list[Suggested]


class Versions(TypedDict):
    versions: list[VersionLine]


class Mentions(TypedDict):
    mentions: list[Mention]


Place = Annotated[str, Field(pattern=r"^[0-9]{1,15}:[0-9]{1,6}$", description="An action, and a `link` in its tree.")]


class Lookup(Model):
    targets: Annotated[tuple[Text, ...], Field(max_length=limits.PAGE, strict=False)] = ()
    ids: Annotated[tuple[Id, ...], Field(max_length=limits.PAGE, strict=False)] = ()
    places: Annotated[tuple[Place, ...], Field(max_length=limits.PAGE, strict=False)] = ()
    actions: Annotated[tuple[Number, ...], Field(max_length=limits.PAGE, strict=False)] = ()


class LookedUp(TypedDict):
    links: dict[str, Listed]  # By target.
    pages: dict[str, Listed]  # By id.
    places: dict[str, Listed]
    missing: dict[str, str]  # For GMs: the targets at the places that lead nowhere.
    names: dict[str, dict[str, str]]  # By action: from each name in its words, as written there, to its page's id.


class Draft(Model):
    text: LongText | Emptied
    line: bool = False  # As narration or chat, and not as a page.


class DraftTree(TypedDict):
    tree: Tree
    secret_tree: Tree  # Its secret callouts, which are left out of the tree.
    hidden_titles: list[str]


@router.get("/pages", response_model=PageList)
def list_pages(
    reader: AsReaderAt,
    kind: AnyKind | None = None,
    order: Literal["age", "title"] = "age",
    after: str = "",
    limit: Limit = 50,
    folder: Annotated[str | None, Query(description="For GMs: only those in this folder, or under it.")] = None,
    tag: Annotated[str | None, Query(description="For GMs: only those with this tag.")] = None,
) -> Response:
    """The pages that this seat may see, oldest first or by title. Read on from the last id."""
    listed = reader.pages.by_title if order == "title" else reader.pages.by_age
    found = listed(kind, after, filed_under(reader, folder, tag))
    return Json({"pages": [reader.pages.listed(key) for key in islice(found, limit)]})


@router.get("/pages/{page}", response_model=PageView)
def read_page(reader: AsReaderAt, page: str, version: SeqOrNone = None) -> Response:
    """A page as it is, or one of its earlier versions."""
    return Json(page_view(reader, page, version))


@router.get("/pages/{page}/versions", response_model=Versions)
def page_versions(reader: AsReaderAt, page: str, before: SeqOrNone = None, limit: Limit = 50) -> Response:
    """The latest versions before one, newest first."""
    lines = version_lines(reader.now, reader.pages.require(page)[1], reader.audience)
    return Json({"versions": list(islice(lines, None if before is None else max(0, before - 1)))[::-1][:limit]})


@router.get("/pages/{page}/mentions", response_model=Mentions)
def page_mentions(
    reader: AsReaderAt,
    page: str,
    before: SeqOrNone = None,
    after: SeqOrNone = None,
    limit: Limit = 50,
    by: Literal["scene"] | None = None,
) -> Response:
    """The latest mentions before an action or, with `after`, the earliest after one. They come oldest first.

    With `by=scene`, only the first in each scene.
    """
    found = mentions(reader, page, after or 0, reader.last_before(before), after is None, by == "scene")
    return Json({"mentions": sorted(islice(found, limit), key=lambda mention: mention["action"])})


@router.get("/pages/{page}/history", response_model=PageHistory)
def history(reader: AsReaderAt, page: str) -> Response:
    """When a page was first and last met, and the open threads that link to it or name it."""
    return Json(page_history(reader, page))


@router.get("/folders", response_model=Filing)
def folders(reader: AsReaderAt) -> Response:
    """The GMs' folders, tags and vaults. A player has none."""
    return Json(filing_of(reader))


@router.get("/at-hand", response_model=PageList)
def at_hand(reader: AsReaderAt) -> Response:
    """The GMs' short list for tonight. A player's is empty."""
    keys = reader.now.campaign.pages.at_hand if reader.seen.sees_secrets else ()
    return Json({"pages": [reader.pages.listed(key) for key in keys]})


@router.get("/titles", response_model=Suggestions)
def titles(reader: AsReaderAt, q: str = "", kind: AnyKind | None = None, limit: Limit = 10) -> Response:
    """Pages with a title or alias in which a word begins with `q`, best first. With no `q`, the newest."""
    return Json({"pages": reader.pages.suggest(q, kind, limit)})


@router.post("/lookup", response_model=LookedUp)
def lookup(reader: AsReaderAt, body: Lookup) -> Response:
    """Where links, ids and names lead for this seat. Those that lead nowhere are left out. Nothing is recorded."""
    pages, targets = reader.pages, targets_at(reader, body.places)
    leads = pages.resolve_all(list(targets.values()))
    names = names_at(reader, body.actions)
    ids = (*body.ids, *(key for named in names.values() for key in named.values()))
    answer: LookedUp = {
        "names": names,
        "links": {target: pages.listed(key) for target, key in pages.resolve_all(body.targets, guessed=True).items()},
        "pages": {key: pages.listed(key) for key in ids if pages.copy(key)},
        "places": {place: pages.listed(leads[target]) for place, target in targets.items() if target in leads},
        "missing": {place: to for place, to in targets.items() if to not in leads and reader.seen.sees_secrets},
    }
    return Json(answer)


@router.post("/markup", response_model=DraftTree)
def markup(reader: AsReaderAt, body: Draft) -> Response:
    """How some Markdown would look, with its links followed for this seat. Nothing is recorded."""
    parsed = parse_line(body.text) if body.line else parse(body.text)
    follow = partial(followed, reader, guessed=True) if body.line else Embedding(reader, guessed=True).followed
    tree, secret_tree = follow(parsed, parsed.tree).tree, follow(parsed, parsed.secrets).tree
    return Json({"tree": tree, "secret_tree": secret_tree, "hidden_titles": hidden_titles(reader, parsed)})


@router.get("/characters/{character}/profile", response_model=WholeProfile)
def profile(reader: AsReaderAt, character: str) -> Response:
    """A character's pronouns, description and backstory, whose links lead to the pages that this seat may see."""
    return Json(profile_of(reader, character))
