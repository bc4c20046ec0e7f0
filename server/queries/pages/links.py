"""Following the links in a text, for one reader."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domain.action import Action
from domain.history.events import WordingCorrected
from domain.pages.events import VersionEvent
from projections.markup.links import Link
from projections.markup.parse import Parsed, parse
from projections.markup.tree import Markup, PageLink, Tree
from projections.markup.walk import nodes_in, with_page_links, with_texts
from projections.visibility import Visibility
from server.queries.reader import Reader


class Followed(NamedTuple):
    tree: Tree
    pages: list[str]  # Those that it leads to, each once.


def followed(reader: Reader, parsed: Parsed, tree: Tree, guessed: bool = False, beside: str = "") -> Followed:
    """Each link is given its page, if it has one, and its target, if that is for this reader."""
    links = [
        parsed.links[node["link"]] for node in nodes_in(tree) if not isinstance(node, str) and node["type"] == "page"
    ]
    targets = [link.target for link in links if link.target]
    leads = reader.pages.resolve_all(targets, guessed, beside)
    known = set(targets) if reader.seen.sees_secrets else reader.pages.known(targets)

    def follow(node: PageLink) -> Tree:
        link = parsed.links[node["link"]]
        if section := link.own_section:
            return [{**node, "page": beside, "section": section}] if beside else node["children"]
        if (target := link.target or "") in known:
            node.update(link.aim)  # type: ignore[typeddict-item]
        if target in leads:
            node["page"] = leads[target]
        return [node] if "target" in node or "page" in node else node["children"]

    return Followed(with_page_links(tree, follow) if links else tree, list(dict.fromkeys(leads.values())))


def with_names_linked(reader: Reader, tree: Tree, besides: str | None = None) -> Tree:
    """The name of a page that the table has heard of is a link wherever it is written."""

    def linked(text: str) -> Iterator[Markup]:
        done = 0
        for start, end, page in reader.named_in(text):
            if page != besides:
                yield from filter(None, [text[done:start]])
                yield {"type": "page", "page": page, "children": [text[start:end]]}
                done = end
        yield from filter(None, [text[done:]])

    return with_texts(tree, linked)


def names_at(reader: Reader, numbers: Iterable[int]) -> dict[str, dict[str, str]]:
    """For each action whose words name pages: from each name, as it is written there, to its page."""
    found, seen = {}, reader.seen
    for action in reader.actions(set(numbers)):
        events = [event for event in seen.events(action) if not isinstance(event, VersionEvent | WordingCorrected)]
        said = ((event, *each) for event in events for each in event.words(action.number))
        text = "\n".join(seen.words(event, field, seen.read(words)) for event, field, words in said)
        if names := {text[start:end]: page for start, end, page in reader.named_in(text)}:
            found[str(action.number)] = names
    return found


def hidden_titles(reader: Reader, parsed: Parsed, besides: str | None = None) -> list[str]:
    """Those that a text would tell the table, since they are its links' words."""
    targets = [link.target for link in parsed.links if link.target and not (link.is_veiled or link.secret)]
    leads = reader.pages.resolve_all(targets, guessed=True).items()
    return [target for target, key in leads if key != besides and reader.pages.listed(key).get("hidden")]


def targets_at(reader: Reader, places: Iterable[str]) -> dict[str, str]:
    """From places such as `12:0`, the first link of action 12, to their targets. These are not for every reader."""
    wanted: defaultdict[int, list[int]] = defaultdict(list)
    for number, _, index in (place.partition(":") for place in places):
        wanted[int(number)].append(int(index))
    targets: dict[str, str] = {}
    for action in reader.actions(wanted):
        links = _links_of(reader.seen, action)
        found = ((index, links[index]) for index in wanted[action.number] if index < len(links))
        targets |= {f"{action.number}:{index}": link.target for index, link in found if link.target and not link.secret}
    return targets


def _links_of(seen: Visibility, action: Action) -> list[Link]:
    for event in () if seen.corrects_what_is_lost(action) else seen.events(action):
        for field, words in event.words(action.number):
            if field in event.markdown_fields():
                return parsed.links if (parsed := parse(seen.read(words))).understood else []
    return []
