"""Bringing a folder of notes into a campaign: all of it, or nothing."""

import io
import posixpath
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from typing_extensions import TypedDict

from domain.callers import Caller
from domain.limits import PAGES
from domain.pages.commands import AbandonImport, BeginImport, FinishImport, ImportPage
from domain.pages.events import ImportFinished
from domain.pages.state import Page
from domain.refusal import Refusal
from server.campaigns import images
from server.campaigns.appender import Appender
from server.campaigns.vault.folders import File, Folder
from server.campaigns.vault.notes import NOTION_ID, Note, NoteReader, path_of
from server.campaigns.vault.survey import Skipped, about, survey
from server.store import scratch
from server.store.log import Log

_EDITED = "Its page has been edited here since, so it was left as it is."
_DISCARDED = "Its page was discarded here. Change the note to bring it in again."


class ImportProgress(TypedDict):
    stage: Literal["images", "notes"]
    done: int
    total: int


class ImportReport(TypedDict):
    added: int
    updated: int
    unchanged: int
    images: int
    skipped: list[Skipped]


class NotesImport:
    """Making one checks the folder. `run` then does the work, and if it is stopped no page has changed."""

    def __init__(self, log: Log, caller: Caller, folder: Folder) -> None:
        self._log = log
        self._appender = Appender(log)
        self._caller = caller
        self._vault, self._notes, self._images, skipped = survey(folder)
        self._image_ids: dict[str, str] = {}
        self._batch: str | None = None
        self.report = ImportReport(added=0, updated=0, unchanged=0, images=0, skipped=skipped)
        pages, here = self._appender.now.campaign.pages, set(map(path_of, self._notes))
        self._known = {page.path.text: page for page in (*pages.discarded, *pages.live) if page.path}
        self._strays: dict[str, list[Page]] = {}  # Pages whose notes are no longer where they were.
        for path in sorted(self._known.keys() - here):
            self._strays.setdefault(_identity(path), []).append(self._known[path])
        new = sum(path not in self._known and _identity(path) not in self._strays for path in here)
        if len(pages.live) + new > PAGES.most:
            raise Refusal("too_many_pages", f"A campaign can have {PAGES.most:,} pages at most, so none was imported.")

    def run(self) -> Generator[ImportProgress, None, None]:
        yield from self._bring_images()
        try:
            for done, file in enumerate(self._notes):
                if done % 50 == 0:
                    yield ImportProgress(stage="notes", done=done, total=len(self._notes))
                self._stage(file)
            self._finish()
        except BaseException:
            with suppress(Refusal):
                self._abandon()
            raise

    def _bring_images(self) -> Iterator[ImportProgress]:
        """None is stored until all are encoded, since one with too many pixels refuses the import."""
        with scratch.folder() as encoded:
            for done, file in enumerate(self._images):
                yield ImportProgress(stage="images", done=done, total=len(self._images))
                self._encode(file, encoded)
            for path in encoded.iterdir():
                self._log.files.add(path.read_bytes(), seat=None)
                self.report["images"] += 1

    def _encode(self, file: File, folder: Path) -> None:
        content = io.BytesIO(file.read())
        try:
            picture = images.encode(content)
        except Refusal as refusal:
            if refusal.code == "too_large":
                raise about(file, refusal) from None
            self._skip(file.path, refusal.message)
        else:
            (folder / picture.id).write_bytes(picture.data)
            self._image_ids[file.path] = picture.id

    def _stage(self, file: File) -> None:
        note = NoteReader(self._vault, file, lambda image: self._image_ids.get(image.path)).read()
        page, campaign = self._known.get(note.path) or self._moved(note), self._appender.now.campaign
        if page and not campaign.pages.get(page.id):
            if self._as_imported(page) == note:
                return self._skip(file.path, _DISCARDED)
            page = None
        elif page and (page.edited_since_import or page.latest.actions[-1] in campaign.wording.amended):
            return self._skip(file.path, _EDITED)
        elif page and self._as_imported(page) == note:
            self.report["unchanged"] += 1
            return None
        self._batch = self._batch or self._appender.store(self._caller, BeginImport()).result()["id"]
        command = ImportPage(batch=self._batch, page=page.id if page else None, **note._asdict())
        self._appender.do(self._caller, command)
        return None

    def _moved(self, note: Note) -> Page | None:
        """A note that has moved keeps its Notion id, or else its name and its text."""
        strays = self._strays.get(_identity(note.path), [])
        for page in strays:
            if NOTION_ID.search(note.path) or self._as_imported(page).text == note.text:
                strays.remove(page)
                return page
        return None

    def _as_imported(self, page: Page) -> Note:
        assert page.path
        action = self._appender.now.action(page.path.action)
        assert action
        command: Any = self._log.rules.recall(action.command)
        return Note(*(getattr(command, field) for field in Note._fields))

    def _finish(self) -> None:
        if self._batch:
            (finished,) = self._appender.store(self._caller, FinishImport(batch=self._batch)).events
            assert isinstance(finished, ImportFinished)
            self.report["added"], self.report["updated"] = finished.added, finished.updated
            for page in (self._appender.now.campaign.pages[key] for key in finished.skipped):
                self._skip(f"{page.path.text if page.path else page.id}.md", _EDITED)

    def _abandon(self) -> None:
        self._appender.drop_unstored()
        if self._batch:
            self._appender.store(self._caller, AbandonImport(batch=self._batch))

    def _skip(self, path: str, why: str) -> None:
        self.report["skipped"].append(Skipped(path=path, why=why))


def _identity(path: str) -> str:
    return found[1] if (found := NOTION_ID.search(path)) else posixpath.basename(path)
