"""Freeform, as people read it."""

from domain.games import freeform
from domain.rules import Rules
from projections.games.freeform import calls, file, recap, rolling, sentences, view
from projections.games.freeform.shapes import FreeformView
from projections.presentation import Presentation

FREEFORM = Presentation(
    rules=Rules(freeform.FREEFORM),
    title="Freeform",
    summary="For the game that you already play. You describe its character sheet and its rolls.",
    view_shape=FreeformView,
    sheets=lambda play: play.sheets,
    sheet_view=view.sheet_view,
    facts=view.facts,
    board=view.board,
    waiting=calls.waiting,
    moves=view.moves,
    tell=sentences.tell,
    throws=rolling.throws,
    explain=sentences.explain,
    storytelling=recap.STORYTELLING,
    subject=lambda event: vars(event).get("call"),
    design_file=file.file_of,
    shared_sheet=lambda play: (name, play.shared) if (name := play.design.shared_name) else None,
)
