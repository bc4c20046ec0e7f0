"""Finding the lists and dice tables in a page's text, and rolling on one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from domain.dice.layouts import from_grid, from_lines, from_list
from domain.dice.mentions import NamedDice, dice_in_prose, dice_in_title
from domain.dice.ranges import keyed_lines
from domain.dice.tables import RandomTable, no_such_table
from domain.history.past import Past, words_at
from domain.old_formats.tables import had_a_number
from domain.pages.state import headline
from domain.text import is_legible
from domain.turn import Dice, Draw
from domain.wording import Source
from projections.markup.parse import Parsed, parse
from projections.markup.tree import Tree
from projections.markup.walk import children_of, plain_text
from projections.pages.shapes import Rollable


class _Found(NamedTuple):
    table: RandomTable
    keeps_number: bool  # The others are numbered after these.


def rollables(
    title: str, text: Parsed | None, secret: Parsed | None, sees_secrets: bool
) -> tuple[list[Rollable], list[Rollable]]:
    """Those that name dice or ranges, and the other lists."""
    parts: dict[Literal["text", "secret"], dict[int, RandomTable]] = {"text": _tables(title, text, None, False)}
    if sees_secrets:
        parts["secret"] = _tables(title, secret, text, True)
    offered, others = list[Rollable](), list[Rollable]()
    for part, tables in parts.items():
        for number, table in tables.items():
            rollable: Rollable = {"part": part, "table": number, "dice": table.dice, "rows": len(table.rows)}
            if table.heading:
                rollable["heading"] = table.heading
            if table.problem:
                rollable["problem"] = table.problem
            (offered if table.is_offered else others).append(rollable)
    return offered, others


def draw_from(past: Past, dice: Dice, title: str, source: Source | None, beside: Source | None, number: int) -> Draw:
    """From the text as it reads now, with any correction."""
    own, other = (
        parse(past.campaign.wording(words_at(past, each))) if each and each.markdown else None
        for each in (source, beside)
    )
    tables = _tables(title, own, other, source is None or source.field.endswith("secret_text"))
    if number not in tables:
        raise no_such_table()
    return tables[number].draw(dice)


@lru_cache(maxsize=16)
def _tables(title: str, own: Parsed | None, beside: Parsed | None, is_secret: bool) -> dict[int, RandomTable]:
    """By number, in reading order. A page's secret part is followed by the secret callouts of its text."""
    trees = [] if own is None else own.whole_tree if is_secret else own.tree, beside.secrets if beside else []
    found = [each for tree in trees for each in _tables_in(tree, None, dice_in_title(title), is_first=True)]
    places = sorted(range(len(found)), key=lambda place: not found[place].keeps_number)
    numbers = {place: number for number, place in enumerate(places)}
    runs: list[list[int]] = []
    for place, each in enumerate(found):
        if place and found[place - 1].table.goes_on_in(each.table):
            runs[-1].append(place)
        else:
            runs.append([place])
    return {
        numbers[run[0]]: replace(found[run[0]].table, rows=tuple(row for at in run for row in found[at].table.rows))
        for run in runs
    }


def _tables_in(tree: Tree, heading: str | None, dice: NamedDice | None, is_first: bool) -> Iterator[_Found]:
    """Each is named by the heading, or the line ending in a colon, that leads to it.

    A heading's dice hold for its whole section. Those of a line hold until the next heading.
    """
    lead, sections = None, {0: dice}
    for node in (node for node in tree if not isinstance(node, str)):
        name, children, lead = lead or heading, children_of(node), None
        if node["type"] == "heading":
            heading, own = _name(plain_text(children)), dice_in_title(plain_text(children))
            sections = {level: each for level, each in sections.items() if level < node["level"]}
            dice = sections[node["level"]] = own or sections[max(sections)]
            is_first = is_first or own is not None
        elif node["type"] == "paragraph":
            text = plain_text(children)
            prose, lines = _prose_and_keyed_lines(text)
            if own := dice_in_prose(prose):
                dice, is_first = own, True
            if table := from_lines(_name(prose) if prose.endswith(":") else name, dice, lines):
                yield _Found(table, keeps_number=False)
                is_first = False
            lead = _name(text) if text.endswith(":") else None
        elif node["type"] == "list":
            items = [plain_text([item]) for item in children]
            table = from_list(name, dice, items, node.get("start"), is_first)
            if len(table.rows) > 1:
                yield _Found(table, keeps_number=len(items) > 1)
            yield from _tables_in(children, name, dice, is_first=False)
            is_first = False
        elif node["type"] == "table":
            grid = _grid(children)
            for place, table in enumerate(from_grid(name, dice, grid, is_first)):
                keeps_number = place == 0 and had_a_number(grid)
                if keeps_number or table.is_offered or not table.problem:
                    yield _Found(table, keeps_number)
                    is_first = False
        elif node["type"] == "quote":
            yield from _tables_in(children, name, dice, is_first)
        elif node["type"] in ("item", "callout"):
            title = plain_text(children[:1])
            own = dice_in_title(title) if node["type"] == "callout" else None
            yield from _tables_in(children, _name(title) or name, own or dice, is_first or own is not None)


def _prose_and_keyed_lines(text: str) -> tuple[str, list[str]]:
    lines = text.split("\n")
    keyed = [place for place, line in enumerate(keyed_lines(lines)) if line] if len(lines) > 1 else []
    return ("\n".join(lines[: keyed[0]]), lines[keyed[0] : keyed[-1] + 1]) if len(keyed) > 1 else (text, [])


def _grid(rows: Tree) -> list[list[str]]:
    cells = [[plain_text([cell]).strip() for cell in children_of(row)] for row in rows]
    return [(row + [""] * len(cells[0]))[: len(cells[0])] for row in cells]


def _name(text: str) -> str | None:
    name = headline(text).removesuffix(":")
    return name if is_legible(name) else None
