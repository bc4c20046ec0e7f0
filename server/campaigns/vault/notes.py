"""From a folder's notes to what their pages will hold."""

import io
import posixpath
import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import normalize

from domain.pages.state import Kind
from domain.text import is_legible
from projections.markup.links import Link, split_target, with_links
from projections.markup.parse import parse
from projections.search.names import name_key
from server.campaigns.vault.folders import File
from server.campaigns.vault.properties import ALIASES, PICTURES, Property, kind_named, split_front_matter
from server.campaigns.vault.source_text import split_callouts, split_hidden, without_html

NOTION_ID = re.compile(r" ([0-9a-f]{32})$")

_NOTE = re.compile(r"(?<!\.excalidraw)\.(md|markdown)$", re.IGNORECASE)
_IMAGE = re.compile(r"\.(avif|bmp|gif|jfif|jpe?g|png|webp)$", re.IGNORECASE)
_SIZE = re.compile(r"[0-9]+(x[0-9]+)?")
_LONGEST_NAME = 200
_MOST_ALIASES = 100

# From an image's file to its id, or None if it cannot be used.
ImageIds = Callable[[File], str | None]


class NotText(Exception):
    """A note's file is not UTF-8."""


class Note(NamedTuple):
    path: str
    title: str
    kind: Kind
    text: str
    secret: str
    aliases: tuple[str, ...]
    image: str | None


def is_note(file: File) -> bool:
    return bool(_NOTE.search(file.path))


def is_image(file: File) -> bool:
    return bool(_IMAGE.search(file.path))


def path_of(note: File) -> str:
    return _NOTE.sub("", note.path)


def title_of(note: File) -> str:
    return _name(NOTION_ID.sub("", posixpath.basename(path_of(note)))) or "Untitled"


class Vault:
    """A folder's notes and images, found as Obsidian finds them: by any ending of their paths, in any case."""

    def __init__(self, files: list[File]) -> None:
        self._by_name: dict[str, list[File]] = {}
        self._titles = Counter(name_key(title_of(file)) for file in files if is_note(file))
        for file in files:
            self._by_name.setdefault(posixpath.basename(_key(file.path)), []).append(file)

    def find(self, target: str, beside: File) -> File | None:
        """Of several with one name, the one that the path leads to from the note, or else from the top."""
        wanted = _key(target).lstrip("/")
        relative = posixpath.normpath(posixpath.join(posixpath.dirname(_key(beside.path)), wanted))
        paths = {_key(file.path): file for file in self._by_name.get(posixpath.basename(wanted), ())}
        endings = (path for path in sorted(paths, key=len) if path.endswith(f"/{wanted}"))
        return next((paths[path] for path in (relative, wanted, *endings) if path in paths), None)

    def target_for(self, note: File) -> str:
        """What a link must say to reach a note's page. Only GMs can follow a path, so a title is better."""
        title = title_of(note)
        return title if self._titles[name_key(title)] == 1 and split_target(title)[0] == title else path_of(note)


class NoteReader:
    """Reads one note. Afterwards, `missing` has the images that it names and the folder lacks."""

    def __init__(self, vault: Vault, file: File, image_ids: ImageIds) -> None:
        self._vault, self._file, self._image_ids = vault, file, image_ids
        self.missing: list[str] = []

    def read(self) -> Note:
        properties, body = split_front_matter(self._text())
        body, comments = split_hidden(body)
        body, callouts = split_callouts(without_html(body))
        title, aliases = title_of(self._file), _values(properties, *ALIASES)
        if NOTION_ID.search(path_of(self._file)) and (heading := re.match(r"# (.*)", body)):
            # Notion repeats the title here, with the characters that it had to leave out of the file's name.
            body, aliases = body[heading.end() :], [heading[1], *aliases]
        picture, image = self._picture(properties)
        folders = [NOTION_ID.sub("", folder) for folder in self._file.path.split("/")[-2::-1]]
        kind = kind_named([*_values(properties, "kind", "type"), *_values(properties, "tags", "tag"), *folders])
        # Properties are the GM's bookkeeping, such as "status: secretly dead", so those that remain are secret too.
        kept = (each for each in properties if each is not picture and not _is_spent(each))
        secret = "\n\n".join(filter(None, [*callouts, *comments, "\n".join(each.typed for each in kept)]))
        names = dict.fromkeys(name for name in map(_name, aliases) if name and name != title)
        text, secret = self._converted(body), self._converted(without_html(secret))
        if image:  # Obsidian draws no property, so a note often opens with its picture too. A page would show it twice.
            first = next(
                (link for link in parse(text).links[:1] if link.picture == image and not link.span.start), None
            )
            rest = text[first.span.end :].lstrip(" \t") if first else text
            text = rest.lstrip("\n") if first and rest[:1] in "\n" else text
        return Note(path_of(self._file), title, kind or "note", text, secret, (*names,)[:_MOST_ALIASES], image)

    def _text(self) -> str:
        try:
            text = io.TextIOWrapper(io.BytesIO(self._file.read()), encoding="utf-8-sig").read()
        except UnicodeDecodeError:
            raise NotText from None
        if "\0" in text:
            raise NotText
        return text

    def _converted(self, text: str) -> str:
        parsed = parse(text)
        text = (with_links(text, parsed.links, self._relinked) if parsed.understood else text).strip("\n").rstrip()
        return text if is_legible(text) else ""

    def _relinked(self, link: Link) -> Link:
        """A link stays as it was typed, unless it would then miss its page."""
        if not link.is_local:
            return link
        target, section = split_target(link.address)
        file = self._vault.find(target, self._file)
        if file and is_note(file):
            better = self._vault.target_for(file)
            if name_key(target) in (name_key(better), name_key(path_of(file))) and not NOTION_ID.search(target):
                return link
            label = link.label or ("" if not link.wiki else posixpath.basename(target))
            return link._replace(address=better + ".md" * (not link.wiki) + f"#{section}" * bool(section), label=label)
        if file and is_image(file) and (image := self._image_ids(file)):
            return Link(f"image:{image}", _alt(link, file), True, False, link.in_table)
        if not file and _IMAGE.search(target):
            self.missing.append(target)
        return link

    def _picture(self, properties: list[Property]) -> tuple[Property | None, str | None]:
        for each in (each for name in PICTURES for each in properties if each.name == name):
            for value in each.values():
                file = self._vault.find(value.strip("![]").partition("|")[0], self._file)
                if file and is_image(file) and (image := self._image_ids(file)):
                    return each, image
        return None, None


def _alt(link: Link, image: File) -> str:
    """The link's own words, or else the file's name; and then any width."""
    *words, last = link.label.split("|")
    words, size = (words, [last]) if _SIZE.fullmatch(last.strip()) else ([*words, last], [])
    alt = " ".join(words).strip() or _IMAGE.sub("", posixpath.basename(image.path))
    return "|".join([re.sub(r"[\[\]\\`]", "", alt), *size])


def _is_spent(each: Property) -> bool:
    """Whether the page says all that a property does."""
    says_nothing = not each.typed.partition(":")[2].strip(" \n-[]\"'")
    says_nothing = says_nothing and bool(re.fullmatch(r"[\w -]{1,40}:.*", each.typed, re.DOTALL))  # Or it is prose.
    return says_nothing or each.name in ALIASES or (each.name == "kind" and kind_named(each.values()) is not None)


def _values(properties: list[Property], *names: str) -> list[str]:
    return [value for each in properties if each.name in names for value in each.values()]


def _name(text: str) -> str:
    name = " ".join(text.replace("\0", "").encode(errors="replace").decode().split())[:_LONGEST_NAME]
    return name if is_legible(name) else ""


def _key(path: str) -> str:
    return _NOTE.sub("", normalize("NFC", path).casefold().replace("\\", "/"))
