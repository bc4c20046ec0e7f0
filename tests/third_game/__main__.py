"""`python -m tests.third_game` is the `storyfold` command with Nerve registered."""

from projections.games import GAMES
from server.cli import main
from tests.third_game.presentation import NERVE

GAMES[NERVE.name] = NERVE
main()
