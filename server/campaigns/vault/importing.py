"""Bringing a folder of notes into a campaign. Its pages appear all at once, and one bad note stops no other."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from itertools import zip_longest
from typing import NamedTuple

from domain.callers import Caller
from domain.limits import PAGES
from domain.pages.commands import AbandonImport, BeginImport, FinishImport, ImportPage, NoteFile
from domain.pages.events import ImportFinished
from domain.pages.parts import folder_of
from domain.refusal import Refusal
from server.campaigns.appender import Appender
from server.campaigns.vault.folders import File, Folder
from server.campaigns.vault.imported import each_imported
from server.campaigns.vault.known import Known
from server.campaigns.vault.manifest import MANIFEST
from server.campaigns.vault.notes import (
    Listing,
    Note,
    NoteReader,
    as_part,
    in_parts,
    is_image,
    is_note,
    path_of,
    text_of,
)
from server.campaigns.vault.pictures import Bringing, Pictures, why
from server.campaigns.vault.report import Changed, Fate, ImportProgress, ImportReport, Skipped
from server.campaigns.vault.staging import fields_for
from server.store.batches import batches, one_ahead
from server.store.log import Log

MOST_BYTES = 16 << 20  # Of one note.
_LONGEST_PATH = 1_000
_OVERTAKEN = "Its page was changed here while the import ran. Import it again."


class _Read(NamedTuple):
    file: File
    data: bytes
    note: Note
    pictures: list[File]
    lacks_pictures: bool


class _Batch(NamedTuple):
    size: int
    changed: list[_Read]
    pictures: list[Bringing]


class NotesImport:
    """Making one checks the folder. `run` then does the work, and if it is stopped no page has changed."""

    def __init__(self, log: Log, caller: Caller, folder: Folder, vault: str | None = None) -> None:
        self._log, self._caller, self._folder = log, caller, folder
        self._appender, self._listing = Appender(log), Listing(folder.files)
        self._files = {file.path: file for file in folder.files}
        self._skipped = dict.fromkeys(folder.passed_over, "It is an app’s own, or hidden.")
        self._skipped |= dict.fromkeys(folder.outside, "It is a link that leads out of the folder.")
        self._digests = dict(self._digests_of(filter(is_note, folder.files)))
        if not self._digests:
            raise Refusal("bad_notes", "There are no notes there: no file that ends in .md and is UTF-8 text.")
        self._known = Known(self._appender.now, folder, self._digests, vault)
        self._pictures = Pictures(log, self._known.pictures())
        self._used: set[str] = set()
        self._batch: str | None = None
        self._fates: dict[tuple[str, int], Fate] = {}  # By path and part.
        self._unchanged = 0
        new = sum(not self._known.might_have(self._files[path]) for path in self._digests)
        if len(self._appender.now.campaign.pages.live) + new > PAGES.most:
            raise Refusal("too_many_pages", f"A campaign can have {PAGES.most:,} pages at most, so none was imported.")

    def run(self) -> Generator[ImportProgress, None, None]:
        """Afterwards, `report` says what became of each file."""
        notes, done = [self._files[path] for path in self._digests], 0
        try:
            with closing(self._pictures):
                read = map(self._begin, batches(notes, lambda file: max(file.size >> 4, 1 << 9)))
                for some in one_ahead(read):  # So the next batch's pictures are under way.
                    yield ImportProgress(stage="notes", done=done, total=len(notes))
                    for picture in some.pictures:
                        self._pictures.await_one(picture)
                        yield ImportProgress(stage="images", done=done, total=len(notes))
                    self._log.files.put(each.data for each in some.changed)
                    for each in some.changed:
                        self._stage(each)
                    done += some.size
            self.report = self._finish()
        except BaseException:
            with suppress(Refusal):
                self._abandon()
            raise

    def _begin(self, files: Sequence[File]) -> _Batch:
        changed = list(filter(None, map(self._read, filter(self._has_changed, files))))
        return _Batch(len(files), changed, self._pictures.begin(file for each in changed for file in each.pictures))

    def _digests_of(self, files: Iterable[File]) -> Iterator[tuple[str, str]]:
        for file in files:
            with self._skipping(file):
                if file.size > MOST_BYTES or len(file.path) > _LONGEST_PATH:
                    most = f"{MOST_BYTES >> 20} MB, and its path {_LONGEST_PATH:,} characters"
                    raise Refusal("too_large", f"A note can have {most}, at most.")
                text_of(data := file.read())
                yield file.path, sha256(data).hexdigest()

    def _has_changed(self, file: File) -> bool:
        """A link may lead elsewhere once other files have come or gone, so then every note is read again."""
        pictures = self._known.unchanged(file, self._listing.digest)
        if pictures is None or not all(
            self._pictures.is_as_it_was(each, self._files.get(each.path)) for each in pictures
        ):
            return True
        self._used.update(each.path for each in pictures)
        self._unchanged += 1
        return False

    def _read(self, file: File) -> _Read | None:
        pictures: dict[str, File] = {}
        unusable = set[str]()

        def digest_of(picture: File) -> str | None:
            self._used.add(picture.path)
            if digest := self._pictures.digest_of(picture):
                pictures[picture.path] = picture
            else:
                unusable.add(picture.path)
            return digest

        with self._skipping(file):
            reader = NoteReader(self._listing, file, digest_of)
            note = reader.read(text_of(data := file.read()))
            self._skipped |= dict.fromkeys(reader.missing, "A note shows this picture, but the folder lacks it.")
            return _Read(file, data, note, list(pictures.values()), bool(unusable))
        return None

    def _stage(self, read: _Read) -> None:
        file, data, note, files, lacks_pictures = read
        pictures = tuple(filter(None, map(self._pictures.of, files)))
        if len(pictures) < len(files):  # Its links to those that cannot be used must stay as they were typed.
            again = self._read(file)
            return self._stage(again) if again else None
        for each in pictures:
            text, secret = (part.replace(each.digest, each.image) for part in (note.text, note.secret))
            note = note._replace(
                text=text, secret=secret, image=each.image if note.image == each.digest else note.image
            )
        digest, now = sha256(data).hexdigest(), self._appender.now
        path, earlier = self._known.before(file, note)
        parts = in_parts(note._replace(folder=folder_of(path)))
        parts += (as_part(parts[0]._replace(text="", secret=""), at) for at in range(len(parts), len(earlier)))
        with self._skipping(file):
            if self._known.is_as_it_was(file, digest, parts):
                self._unchanged += 1
                return None
            staged = [fields_for(now, *pair) for pair in zip_longest(parts, earlier)]
            self._batch = self._batch or self._appender.store(self._caller, BeginImport()).result()["id"]
            source = NoteFile(
                source_file=digest if data else None,
                suffix=file.path[len(path_of(file)) :],
                pictures=pictures,
                lacks_pictures=lacks_pictures,
                export=self._known.export,
            )
            for at, (fields, fate) in enumerate(staged):
                vault = (
                    None if "page" in fields and self._known.keeps_its_vault(file) else self._known.vault or self._batch
                )
                command = ImportPage(batch=self._batch, path=path, vault=vault, file=source, **fields)
                self._fates[path, at] = fate
                if staged[1:] and not at:  # The later parts name its number, which is certain only once it is stored.
                    source = NoteFile(
                        first_part=self._appender.store(self._caller, command).number, export=source.export
                    )
                else:
                    self._appender.do(self._caller, command)
                source = source.model_copy(update={"part": at + 1})
        return None

    def _finish(self) -> ImportReport:
        vault, pages = self._known.vault or self._batch, list[Changed]()
        if self._batch:
            self._appender.flush()
            staged = each_imported(self._appender.now, self._appender.now.campaign.pages.staged)
            name, listing = self._known.name or None, self._listing.digest
            command = FinishImport(batch=self._batch, vault=vault, name=name, listing=listing)
            (finished,) = self._appender.store(self._caller, command).events
            assert isinstance(finished, ImportFinished)
            for each in staged:
                key, path = each.page.id, each.event.path
                if key in finished.skipped:
                    self._skipped[f"{path}.md"] = _OVERTAKEN
                else:
                    pages.append(Changed(path=f"{path}.md", page=key, fate=self._fates[path, each.part]))
        added = sum(page["fate"] == "added" for page in pages)
        return ImportReport(
            vault={"name": self._known.name, "new": self._known.vault is None} | ({"id": vault} if vault else {}),  # type: ignore[typeddict-item]
            added=added,
            updated=len(pages) - added,
            unchanged=self._unchanged,
            images=self._pictures.stored,
            pages=pages,
            skipped=[Skipped(path=path, why=reason) for path, reason in self._left_out().items()],
        )

    def _left_out(self) -> dict[str, str]:
        others = (
            file
            for file in self._folder.files
            if not (is_note(file) or file.path in self._used or file.path == MANIFEST)
        )
        unused = {
            file.path: "No note shows this picture."
            if is_image(file)
            else "It is not a note, or a kind of picture that pages can show."
            for file in others
            if not (self._known.manifest and is_image(file))
        }
        return self._skipped | self._pictures.problems | unused

    def _abandon(self) -> None:
        self._appender.drop_unstored()
        if self._batch:
            self._appender.store(self._caller, AbandonImport(batch=self._batch))

    @contextmanager
    def _skipping(self, file: File) -> Iterator[None]:
        try:
            yield
        except (Refusal, OSError) as error:
            if isinstance(error, Refusal) and error.code not in ("bad_notes", "too_large", "retracted", "discarded"):
                raise
            self._skipped[file.path] = why(error)
