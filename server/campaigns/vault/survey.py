"""Checking a whole folder before any of it is stored: what will come in, what will not, and whether it all fits."""

from typing import NamedTuple

from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.text import LONGEST_PAGE
from server.campaigns import images
from server.campaigns.vault.folders import File, Folder
from server.campaigns.vault.notes import NoteReader, NotText, Vault, is_image, is_note

_LONGEST_PATH = 2_000
_SOME_ID = "0" * 64
_MOST_BYTES = 8 * LONGEST_PAGE  # A text and a secret, at four bytes to a character.


class Skipped(TypedDict):
    path: str
    why: str


class Survey(NamedTuple):
    vault: Vault
    notes: list[File]
    images: list[File]  # Those that the notes use.
    skipped: list[Skipped]


def survey(folder: Folder) -> Survey:
    vault, notes, used = Vault(folder.files), [], set()
    skipped = [Skipped(path=path, why="It is an app’s own, or hidden.") for path in folder.passed_over]

    def use(image: File) -> str:
        if image.size > images.MOST_BYTES:
            raise about(image, images.too_large())
        used.add(image.path)
        return _SOME_ID

    missing: dict[str, None] = {}
    for file in filter(is_note, folder.files):
        reader = NoteReader(vault, file, use)
        try:
            _require_fit(file, reader)
        except NotText:
            skipped.append(Skipped(path=file.path, why="It is not UTF-8 text. Save it as UTF-8."))
            continue
        notes.append(file)
        missing |= dict.fromkeys(reader.missing)
    if not notes:
        raise Refusal("bad_notes", "There are no notes there: no file that ends in .md and is UTF-8 text.")
    skipped += (Skipped(path=path, why="A note shows this picture, but the folder lacks it.") for path in missing)
    skipped += (_unused(file) for file in folder.files if not is_note(file) and file.path not in used)
    return Survey(vault, notes, [file for file in folder.files if file.path in used], skipped)


def about(file: File, refusal: Refusal) -> Refusal:
    return Refusal(refusal.code, f"Nothing was imported, because of “{file.path}”. {refusal.message}")


def _require_fit(file: File, reader: NoteReader) -> None:
    if len(file.path) > _LONGEST_PATH:
        raise about(file, Refusal("too_large", f"A note’s path can have {_LONGEST_PATH:,} characters at most."))
    if file.size > _MOST_BYTES or max(len((note := reader.read()).text), len(note.secret)) > LONGEST_PAGE:
        raise about(file, Refusal("too_large", f"A page can have {LONGEST_PAGE:,} characters at most. Split it."))


def _unused(file: File) -> Skipped:
    why = (
        "No note shows this picture."
        if is_image(file)
        else "It is not a note, or a kind of picture that pages can show."
    )
    return Skipped(path=file.path, why=why)
