"""What can be asked of the table, whatever the game. The docstrings are published in the JSON Schema."""

# ruff: noqa: F403
from domain.table.commands.boundaries import *
from domain.table.commands.characters import *
from domain.table.commands.safety import *
from domain.table.commands.seats import *
from domain.table.commands.writing import *
