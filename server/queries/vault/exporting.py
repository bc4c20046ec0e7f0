"""A vault's files: the pages, sheets and recaps, as far as one audience may see them."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from domain.history.past import words_at
from projections.pages.names import PLURALS
from projections.prose import one_line
from projections.recap import people, scopes
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document
from projections.recap.markdown import escaped, markdown
from server.campaigns.vault.imported import Imported, note_of
from server.campaigns.vault.manifest import MANIFEST, Exported, Manifest
from server.campaigns.vault.merging import merged_text
from server.campaigns.vault.notes import text_of
from server.campaigns.vault.properties import split_front_matter
from server.campaigns.vault.source_text import inert
from server.queries.images import image
from server.queries.pages.page import clues_of
from server.queries.reader import Reader
from server.queries.recaps.formats import sources_at
from server.queries.vault.places import Places
from server.queries.vault.writing import NoteWriter


def vault_files(reader: Reader, base: str) -> Iterator[tuple[str, bytes]]:
    """Each file's path and content, made as it is asked for."""
    yield from _Export(reader, base).files()


class _Export:
    def __init__(self, reader: Reader, base: str) -> None:
        self._reader, self._now, self._places = reader, reader.now, Places(reader)
        self._writer, self._sources = NoteWriter(reader, self._places), sources_at(base, reader.now.log.id)

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Players' has no page's id, so that what is changed in it never takes the place of the GMs' words."""
        is_whole, now = self._reader.seen.sees_secrets, self._now
        manifest = Manifest(campaign=now.log.id, seq=now.seq if is_whole else 0, vault=self._places.top_vault)
        total = len(now.campaign.story.sessions) + len(self._places.paths)
        for done, (path, data, exported) in enumerate(self._notes(), 1):
            if now.progress:
                now.progress(done, total)
            manifest.notes[path] = Exported(digest=sha256(data).hexdigest(), **(exported if is_whole else {}))
            yield path, data
        for path, id in self._places.pictures.items():
            if picture := image(self._reader, id):
                yield path, picture
        yield MANIFEST, manifest.model_dump_json(exclude_none=True, indent=1).encode()

    def _notes(self) -> Iterator[tuple[str, bytes, dict[str, Any]]]:
        places, pages, campaign = self._places, self._reader.pages, self._now.campaign
        c = Chronicle(self._now.game, self._now, self._reader.seen.edition)
        contents: dict[str, list[str]] = {"Sessions": [], "Characters": []}
        for number in range(1, len(c.sessions) + 1):
            contents["Sessions"].append(
                path := places.new("Sessions", f"Session {campaign.table.shown_number(number)}")
            )
            yield path, self._document(scopes.session(c, number), path).encode(), {}
        for key in campaign.story.characters:
            contents["Characters"].append(path := places.paths[key])
            yield path, self._sheet(c, key).encode(), {}
        later_parts = {each.page.id for parts in places.notes.values() for each in parts[1:]}
        for key in (key for key in pages.by_age(None) if key not in later_parts):
            contents.setdefault(PLURALS[pages.require(key)[1].kind], []).append(places.paths[key])
            yield places.paths[key], *self._page(key)
        if clues := "".join(self._clues()):
            yield places.new("", "Clues"), clues.encode(), {}
        home = "\n".join(self._list_of_links(heading, paths) for heading, paths in contents.items() if paths)
        yield places.new("", campaign.table.name), home.encode(), {}

    def _page(self, key: str) -> tuple[bytes, dict[str, Any]]:
        """A note that was edited here keeps every line of its file that the edits did not touch, where it can."""
        parts, copy = self._places.notes.get(key, []), self._reader.pages.require(key)[1]
        data = self._file_of(parts)
        if data is not None and all(note_of(self._now, each.page)[:-1] == each.note[:-1] for each in parts):
            return data, {"page": key}
        source = text_of(data or b"")
        front, body = self._writer.page(key, [each.page.id for each in parts[1:]], source)
        if source and not parts[1:]:
            base = self._writer.note(parts[0].note, key, source)[1]
            merged = merged_text(*(each.strip("\n") for each in (base, body, split_front_matter(source)[1])))
            body = body if merged.clashes else f"{merged.text}\n"
        exported = {"front_matter": front, "text": copy.text, "secret": copy.secret} if not parts[1:] else {}
        return _saved_like(data or b"", front + body), {"page": key, **exported}

    def _file_of(self, parts: list[Imported]) -> bytes | None:
        """None if any of its words have been retracted."""
        file, read = parts[0].event.file if parts else None, self._now.campaign.wording
        if file is None or file.part or any(read.has_lost_words(each.action, 0) for each in parts):
            return None
        return self._now.log.files.read(file.source_file) if file.source_file else b""

    def _sheet(self, c: Chronicle, key: str) -> str:
        source, path = self._reader.pages.require(key)[1].secret, self._places.paths[key]
        secret = source and self._writer.linked(self._reader.seen.read(words_at(self._now, source)))
        comment = f"\n%%\n{inert(secret).replace('%%', '% %')}\n%%\n" if secret else ""
        return self._document(people.sheet(c, key), path) + comment

    def _clues(self) -> Iterator[str]:
        for page in (page for page in self._now.campaign.pages.live if page.clues and page.id in self._places.paths):
            if clues := [f"- {escaped(one_line(clue['text']))}\n" for clue in clues_of(self._reader, page)]:
                yield f"## [[{self._places.link_to(self._places.paths[page.id])}]]\n\n{''.join(clues)}\n"

    def _document(self, document: Document, path: str) -> str:
        """It ends with links to whatever it names, so that each page's backlinks list its sessions."""
        text = self._writer.linked("".join(markdown(document, self._sources)))
        found = (self._places.paths.get(each.page) for each in self._reader.named_in(text, heard_only=False))
        named = [each for each in dict.fromkeys(found) if each and each != path]
        return f"{text}\n{self._list_of_links('Named here', named)}" if named else text

    def _list_of_links(self, heading: str, paths: list[str]) -> str:
        return f"## {heading}\n\n" + "".join(f"- [[{self._places.link_to(path)}]]\n" for path in paths)


def _saved_like(file: bytes, text: str) -> bytes:
    """With that file's line ends, and its byte order mark."""
    text = text.replace("\r\n", "\n").replace("\n", "\r\n") if b"\r\n" in file else text
    return text.encode("utf-8-sig" if file.startswith(BOM_UTF8) else "utf-8")
