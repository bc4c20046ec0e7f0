"""Generators, as people read it."""

from domain.games import generators
from domain.rules import Rules
from projections.games.generators import prep, recap, sentences, view
from projections.games.generators.shapes import GeneratorsView
from projections.presentation import Presentation

GENERATORS = Presentation(
    rules=Rules(generators.GENERATORS),
    title="Generators",
    summary="Characters earn ten-sided dice by living up to an ideal, and spend them at their own risk.",
    view_shape=GeneratorsView,
    sheets=lambda play: play.sheets,
    sheet_view=view.sheet_view,
    facts=view.facts,
    board=view.board,
    waiting=view.waiting,
    moves=view.moves,
    tell=sentences.tell,
    throws=sentences.throws,
    explain=sentences.explain,
    storytelling=recap.STORYTELLING,
    preparation=prep.PREPARATION,
    subject=lambda event: vars(event).get("roll"),
)
