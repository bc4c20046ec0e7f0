"""Drives, as people read it."""

from domain.games import drives
from domain.rules import Rules
from projections.games.drives import prep, recap, sentences, view
from projections.games.drives.shapes import DrivesView
from projections.presentation import Presentation

DRIVES = Presentation(
    rules=Rules(drives.DRIVES),
    title="Drives",
    summary="Characters walk into a scene wanting something, roll six-sided dice for it, and come out changed.",
    view_shape=DrivesView,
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
    told_aloud={"narrate_conflict": ("accomplish_drive", "renew_drive", "adjust_drive", "keep_drives")},
    subject=lambda event: vars(event).get("conflict"),
)
