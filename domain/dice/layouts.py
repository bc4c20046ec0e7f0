"""How people lay a random table out: as a list, as lines, or as a grid of cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from domain.dice.mentions import NamedDice, dice_in_head
from domain.dice.ranges import Key, KeyedLine, key_of, keyed_lines
from domain.dice.tables import RandomTable, Row, by_key, by_place, could_be_totals, numbered
from domain.text import LONGEST_TEXT, is_legible

_BLANK = "(nothing)"
_EMPTY = re.compile(r"[\s\-‐‑‒–—―−]*|\^[\w-]+")  # Obsidian's id for a table reads as one more row.
_FOR_ROLLS = re.compile(r"\b(?:roll|die|dice)\b", re.IGNORECASE)
_MOST_SIDE_BY_SIDE = 12
_LONGEST_NAME = 60

Grid = Sequence[Sequence[str]]


def from_list(
    heading: str | None, named: NamedDice | None, items: list[str], start: int | None, is_first: bool
) -> RandomTable:
    """Only the first list after some dice are named takes them, unless it has keys of its own."""
    rows = _keyed_rows(items, named) if start is None else _numbered_rows(items, start)
    if rows and (named or could_be_totals(rows)):
        table = by_key(heading, named, rows)
        if table.dice or named or any(row.key.is_range for row in rows):
            return table
    return by_place(heading, named if is_first else None, [_result(item) for item in items], start)


def from_lines(heading: str | None, named: NamedDice | None, lines: list[str]) -> RandomTable | None:
    """Lines that Markdown takes for prose, since they open with `1-3.` or the like."""
    rows = _keyed_rows(lines, named)
    if sum(bool(row.key.spans) for row in rows) < 2:
        return None
    is_table = named or (could_be_totals(rows) and any(row.key.is_range for row in rows))
    return by_key(heading, named, rows) if is_table else None


def from_grid(heading: str | None, named: NamedDice | None, grid: Grid, is_first: bool) -> Iterator[RandomTable]:
    """Columns of keys side by side are one table, unless they start alike or take different dice."""
    head, *body = grid
    if not (columns := _key_columns(head, body)):
        yield from _keyless(heading, named, grid, is_first)
        return
    parts: list[tuple[int, NamedDice | None, list[Row]]] = []
    for column in columns:
        shown = _shown_beside(column, columns, len(head))
        dice, rows = dice_in_head(head[column]) or named, list(_rows(head, body, column, shown))
        if parts and dice == parts[-1][1] and not _start_alike(rows, parts[-1][2]):
            parts[-1][2].extend(rows)
        elif rows:
            parts.append((shown[0], dice, rows))
    for (column, dice, rows), corner in zip(parts, (head[each] for each in columns), strict=False):
        own = corner if column > columns[0] + 1 and columns[1:2] == [columns[0] + 1] else head[column]
        name = _name(own) if len(parts) > 1 or heading is None else None
        is_offered = bool(dice or _FOR_ROLLS.search(corner) or any(row.key.is_range for row in rows))
        if dice or could_be_totals(rows):
            yield by_key(": ".join(filter(None, (heading, name)))[:200] or None, dice, rows, is_offered)


def _keyed_rows(items: list[str], named: NamedDice | None) -> list[Row]:
    lines = keyed_lines(items)
    if not _are_keys(lines, named):
        return []
    return [
        Row(line.key, _result(line.text)) if line else Row(Key("", ()), _result(item))
        for item, line in zip(items, lines, strict=True)
    ]


def _are_keys(lines: list[KeyedLine | None], named: NamedDice | None) -> bool:
    """Rather than counts, as in “3 wolves” and “1-2 bears”."""
    keyed = [line for line in lines if line]
    if any(line.is_marked and line.key.is_range for line in keyed):
        return True
    if 2 * sum(line.is_marked or line.key.is_range for line in keyed) > len(lines):
        return True
    rises = all(one.key.spans[0].most + 1 == other.key.spans[0].least for one, other in pairwise(keyed))
    return len(keyed) == len(lines) and (any(line.key.is_range for line in keyed) or bool(named and rises))


def _numbered_rows(items: list[str], start: int) -> list[Row]:
    """Markdown runs a line such as `2-5. Rain` into the item above, and forgets every number but the first."""
    own = keyed_lines(items)
    if any(line and line.is_marked and line.key.is_range for line in own):
        return _keyed_rows(items, None)
    rows: list[Row] = []
    for item in items:
        first, *rest = item.split("\n")
        lines = keyed_lines(rest)
        are_rows = all(lines) and bool(lines) and lines[0] is not None and lines[0].key.spans[0].least == start + 1
        rows.append(Row(numbered(start), _result(first if are_rows else item)))
        rows += (Row(line.key, _result(line.text)) for line in lines if line and are_rows)
        start = int(max(start, min(rows[-1].key.spans[-1].most, 10**7))) + 1
    return rows if len(rows) > len(items) and any(row.key.is_range for row in rows) else []


def _key_columns(head: Sequence[str], body: Grid) -> list[int]:
    def is_key(column: int) -> bool:
        says_so = dice_in_head(head[column]) or (head[column].strip().lower() in ("roll", "die", "dice"))
        if not (says_so or head[column] == head[0]):
            return False
        keys = [key_of(row[column]) for row in body if not _EMPTY.fullmatch(row[column])]
        if not says_so and column and not head[column] and column % 2:
            return False
        return any(keys) and (bool(says_so and column == 0) or 2 * sum(map(bool, keys)) > len(keys))

    columns = [column for column in range(len(head)) if is_key(column)][:_MOST_SIDE_BY_SIDE]
    if columns[:1] == [0] and columns[-1] == len(head) - 1:
        columns.pop()  # With nothing after it, it is a result.
    return columns if len(columns) < len(head) else []


def _shown_beside(column: int, keys: list[int], width: int) -> range:
    """The run of columns after a column of keys, or before it where the keys come last."""
    if keys[-1] == width - 1:
        end = next(each for each in range(column, 0, -1) if each - 1 not in keys)
        return range(max((key + 1 for key in keys if key < end), default=0), end)
    start = next(each for each in range(column, width) if each not in keys)
    return range(start, min((key for key in keys if key > start), default=width))


def _rows(head: Sequence[str], body: Grid, column: int, shown: range) -> Iterator[Row]:
    """But for those that are blank, repeat the head or only name a group of rows."""
    for cells in body:
        cell, key = cells[column], key_of(cells[column])
        is_bare = all(_EMPTY.fullmatch(cells[each]) for each in shown)
        is_shared = shown[0] > column + 1 and _EMPTY.fullmatch(cell)  # The row is for another column's dice.
        if key or not (is_bare or is_shared or (cell and cell == head[column])):
            yield Row(key or Key(cell[:_LONGEST_NAME], ()), _cells(head, cells, shown))


def _start_alike(one: list[Row], other: list[Row]) -> bool:
    firsts = [min((span.least for row in rows for span in row.key.spans), default=None) for rows in (one, other)]
    return firsts[0] == firsts[1]


def _keyless(heading: str | None, named: NamedDice | None, grid: Grid, is_first: bool) -> Iterator[RandomTable]:
    """Its keys may run along its head, or open its cells, or be left out."""
    head, *body = grid
    own = dice_in_head(head[0])
    if body and len(head) > 2 and all(map(key_of, head[1:])) and (own or named or _FOR_ROLLS.search(head[0])):
        yield from from_grid(heading, named, list(zip(*grid, strict=True)), is_first)
    elif len(body) > 1 and (own or named or len(head) == 1):
        items = [_cells(head, cells, range(len(head))) for cells in body]
        table = from_list(heading or _name(head[-1]), own or named, items, None, is_first or own is not None)
        if table.is_offered and (own or len(head) == 1 or not table.problem):
            yield table


def _cells(head: Sequence[str], cells: Sequence[str], shown: range) -> str:
    if len(shown) == 1:
        return _result(cells[shown[0]])
    filled = (each for each in shown if not _EMPTY.fullmatch(cells[each]))
    return _result(" · ".join(": ".join(filter(None, (_name(head[each]), cells[each]))) for each in filled))


def _name(head: str) -> str | None:
    name = " ".join(head[:_LONGEST_NAME].split()).removesuffix(":")
    return name if is_legible(name) else None


def _result(text: str) -> str:
    text = text.strip()[:LONGEST_TEXT]
    return text if is_legible(text) else _BLANK
