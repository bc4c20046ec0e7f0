"""Seeded play for any game, chosen from the view alone, so it serves in memory and over a socket.

Each game has a module here with `moves(view, random)`, which yields `(weight, seat, command)`. Most moves are legal and
a few are not: a refusal is part of play. A seat of None means a GM.
"""

from importlib import import_module

from tests.support.autoplay import dice, pages, table


def choose(view, random, known=None):
    """A seat and a command. `known` may list the ids of `pages`, which are not in the view."""
    game = import_module(f"{__name__}.{view['campaign']['game']}")
    moves = [*table.moves(view, random, known or {}), *dice.moves(view, random, known or {}), *game.moves(view, random)]
    if known and "pages" in known:
        moves += pages.moves(view, random, known)
    _, seat, command = random.choices(moves, [weight for weight, _, _ in moves])[0]
    if seat not in view["seats"]:
        seat = next(key for key, each in view["seats"].items() if each["role"] == "gm")
    return seat, command
