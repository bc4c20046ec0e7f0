"""D4 to D6: which dice each side has, what they mean, and the odds."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import comb
from typing import get_args

from domain.game import Option
from domain.games.drives.state import Conflict, Outcome, Play, Pool, Roll, Score, Side, State

SIDES = 6
GM_MAY_CANCEL = Option("gm_may_cancel", "switch", "The GM’s side may cancel successes too")


def counting(play: Play, side: Side) -> Side:
    """D4: without any drive that was accomplished after it was named."""
    drives = play.sheets[side.character].drives
    return side._replace(drives=tuple(key for key in side.drives if not drives[key].accomplished))


def pool_of(play: Play, force: Side | Pool) -> Pool:
    """D4: the dice that would fall now."""
    if isinstance(force, Pool):
        return force
    return Pool(len(force.abilities), SIDES - len(counting(play, force).drives))


def hits(faces: Iterable[int], target: int) -> list[bool]:
    """D4: a die succeeds when it meets or beats the target."""
    return [face >= target for face in faces]


def opposition_may_cancel(campaign: State, conflict: Conflict) -> bool:
    """D5: a rival always may, and the GM's side only with the option."""
    return conflict.rival is not None or bool(campaign.table.options.get(GM_MAY_CANCEL.name))


def opposition_replies(roll: Roll, count: int) -> bool:
    """D5: whether cancelling this many would leave the opposition a choice of its own."""
    return roll.chooser == "player" and roll.opposition_may_cancel and count < min(roll.left)


def outcome_of(left: Score) -> Outcome:
    """D6: each side that has a success left gets its goal."""
    if left.player:
        return "both" if left.opposition else "win"
    return "loss" if left.opposition else "tie"


def odds(player: Pool, opposition: Pool, opposition_may_cancel: bool) -> Mapping[Outcome, Fraction]:
    """Exact, given that a side that may cancel does so only when that leaves it the sole winner."""
    ways: dict[Outcome, int] = dict.fromkeys(get_args(Outcome), 0)
    opposing_ways = _ways(opposition)
    for ours, our_ways in enumerate(_ways(player)):
        for theirs, their_ways in enumerate(opposing_ways):
            score = Score(ours, theirs)
            cancels = ours > theirs or (opposition_may_cancel and theirs > ours)
            ways[outcome_of(score.less(min(score)) if cancels else score)] += our_ways * their_ways
    return {outcome: Fraction(count, SIDES ** (player.dice + opposition.dice)) for outcome, count in ways.items()}


def _ways(pool: Pool) -> list[int]:
    """For each number of successes, how many throws give it."""
    misses = pool.target - 1
    return [comb(pool.dice, n) * (SIDES - misses) ** n * misses ** (pool.dice - n) for n in range(pool.dice + 1)]
