"""Requests to say who a character is. The docstrings are published in the JSON Schema."""

from typing import Literal

from domain.text import Emptied, Id, Line, Name, Number, Text
from domain.vocabulary import Command


class DescribeCharacter(Command):
    """Set the parts that are given, or empty them. Everyone can read them. The backstory is Markdown."""

    who = "owner"
    type: Literal["describe_character"] = "describe_character"
    character: Id
    version: Number | None = None
    pronouns: Name | Emptied | None = None
    description: Line | Emptied | None = None
    backstory: Text | Emptied | None = None
