"""A campaign as a folder of linked Markdown: its pages, sheets and recaps, as far as one audience may see them."""

from collections.abc import Iterator
from typing import NamedTuple

import yaml

from domain.pages.state import Copy, Kind, Page, read_title
from domain.pages.versions import words_at
from domain.vocabulary import Audience
from domain.wording import Source
from projections.markup.parse import parse, split_target
from projections.markup.syntax import IMAGE_ADDRESS, has_scheme
from projections.markup.walk import plain_text
from projections.recap import people, scopes
from projections.recap.chronicle import Chronicle
from projections.recap.document import Document
from projections.recap.markdown import escaped, markdown
from projections.search.names import NameFinder, name_key
from server.campaigns import images
from server.campaigns.moment import Moment
from server.campaigns.vault.file_names import FileNames, safe_name
from server.campaigns.vault.notes import NOTION_ID
from server.campaigns.vault.source_text import Link, inert, with_links, without_comments
from server.queries.images import image
from server.queries.recaps.formats import sources_at

_FOLDERS: dict[Kind, str] = {
    "npc": "NPCs",
    "place": "Places",
    "faction": "Factions",
    "thing": "Things",
    "handout": "Handouts",
    "scene": "Scenes",
    "note": "Notes",
}
_LONGEST_FOLDER = 100  # Windows allows 260 characters for a whole path.


class _Entry(NamedTuple):
    page: Page
    copy: Copy
    name: str  # Its file's.
    titles: list[str]  # Its title, and then its aliases.


def vault_files(now: Moment, audience: Audience, base: str) -> Iterator[tuple[str, bytes]]:
    """Each file's path and content, made as it is asked for."""
    yield from _Vault(now, audience, base).files()


class _Vault:
    def __init__(self, now: Moment, audience: Audience, base: str) -> None:
        self._now, self._audience, self._sources = now, audience, sources_at(base, now.log.id)
        self._read, campaign, names = now.campaign.wording, now.campaign, FileNames()
        self._entries = [
            _Entry(page, copy, names.new((titles := self._titles(copy))[0]), titles)
            for page in campaign.pages.live
            if (copy := page.copy_for(audience))
        ]
        characters = {key: self._read(each.name) for key, each in campaign.story.characters.items()}
        self._sheets = {key: names.new(name) for key, name in characters.items()}
        self._sessions = [
            names.new(f"Session {campaign.table.shown_number(number)}")
            for number, _ in enumerate(campaign.story.sessions, 1)
        ]
        self._home = names.new(campaign.table.name)
        named = [(title, entry.name) for entry in self._entries for title in entry.titles[:1]]
        named += ((alias, entry.name) for entry in self._entries for alias in entry.titles[1:])
        named += ((name, self._sheets[key]) for key, name in characters.items())
        paths = [(path, entry.name) for entry in self._entries if (path := self._path(entry))]
        self._targets = {name_key(target): name for target, name in reversed(paths + named)}
        self._finder = NameFinder(named)
        self._images: dict[str, None] = {}

    def files(self) -> Iterator[tuple[str, bytes]]:
        for path, text in self._notes():
            yield f"{path}.md", text.encode()
        for id in self._images:
            if data := image(self._now, self._audience, id):
                yield f"Images/{_image_name(id)}", data

    def _notes(self) -> Iterator[tuple[str, str]]:
        c = Chronicle(self._now.game, self._now, "gm" if self._audience == "gm" else "table")
        contents = {"Sessions": self._sessions, "Characters": list(self._sheets.values())}
        for number, name in enumerate(self._sessions, 1):
            yield f"Sessions/{name}", self._document(scopes.session(c, number), name)
        for key, name in self._sheets.items():
            yield f"Characters/{name}", self._document(people.sheet(c, key), name)
        for entry in self._entries:
            contents.setdefault(_FOLDERS[entry.copy.kind], []).append(entry.name)
            yield f"{self._folder(entry)}/{entry.name}", self._page(entry)
        yield self._home, "\n".join(_list_of_links(heading, names) for heading, names in contents.items() if names)

    def _page(self, entry: _Entry) -> str:
        """As `import-notes` reads it: the secret is a comment, and the other parts are properties."""
        copy = entry.copy
        aliases = [title for title in entry.titles if title != entry.name]
        properties: dict[str, object] = {"kind": copy.kind, "aliases": aliases}
        text, secret = self._text(copy.text), self._text(copy.secret)
        if copy.image and not self._read.is_retracted(copy.image):
            picture = self._image(self._read(copy.image))
            properties["image"], text = f"[[{picture}]]", f"![[{picture}]]\n\n{text}"
        parts = [text, f"%%\n{secret.replace('%%', '% %')}\n%%"] if secret else [text]
        if secret and not without_comments("\n\n".join(parts))[1]:  # The text leaves a code block open.
            parts.reverse()
        front = yaml.safe_dump({key: value for key, value in properties.items() if value}, allow_unicode=True)
        return f"---\n{front}---\n" + "\n\n".join(filter(None, parts)) + "\n"

    def _document(self, document: Document, name: str) -> str:
        """It ends with links to whatever it names, so that each page's backlinks list its sessions."""
        text = with_links("".join(markdown(document, self._sources)), self._relinked)
        named = [each for each in self._finder.found_in(text) if each != name]
        return f"{text}\n{_list_of_links('Named here', named)}" if named else text

    def _text(self, source: Source | None) -> str:
        if source is None:
            return ""
        text = self._read(words_at(self._now, source))
        return inert(
            with_links(text, self._relinked) if source.markdown else "\n".join(map(escaped, text.splitlines()))
        )

    def _relinked(self, link: Link) -> Link | str:
        if own := IMAGE_ADDRESS.fullmatch(link.target):
            return link._replace(target=self._image(own[1]))
        if not link.wiki and has_scheme(link.target):
            return link._replace(embed=False)  # Obsidian would fetch an image from another site.
        target, section = split_target(link.target)
        name = self._targets.get(name_key(target)) or self._targets.get(name_key(target.rpartition("/")[2]))
        if not target or name == target or (name is None and self._audience == "gm"):
            return link
        words = link.label or plain_text(parse(str(link)))
        if name is None:  # A link to a hidden page reads as the words that its author typed.
            return words
        return link._replace(target=name + ".md" * (not link.wiki) + f"#{section}" * bool(section), label=words)

    def _image(self, id: str) -> str:
        self._images[id] = None
        return _image_name(id)

    def _titles(self, copy: Copy) -> list[str]:
        aliases = (self._read(each) for each in (*copy.aliases, *copy.former) if not self._read.is_retracted(each))
        return list(dict.fromkeys([read_title(copy.title, self._read), *aliases]))

    def _path(self, entry: _Entry) -> str | None:
        """Only GMs may know where a page was imported from."""
        return self._read(entry.page.path) if self._audience == "gm" else None

    def _folder(self, entry: _Entry) -> str:
        folders = (self._path(entry) or "").split("/")[:-1]
        folder = "/".join(safe_name(NOTION_ID.sub("", each)) for each in folders)
        return folder if 0 < len(folder) <= _LONGEST_FOLDER else _FOLDERS[entry.copy.kind]


def _image_name(id: str) -> str:
    return f"{id[:16]}.{images.EXTENSION}"


def _list_of_links(heading: str, names: list[str]) -> str:
    return f"## {heading}\n\n" + "".join(f"- [[{name}]]\n" for name in names)
