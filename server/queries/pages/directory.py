"""The pages that one reader may see, by id and by name. Every read of pages goes through here."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from domain.pages.state import Copy, Kind, Page, read_title
from domain.refusal import unknown
from domain.turn import origin_of
from projections.pages.cards import picture_of
from projections.pages.names import closeness, names_of, read_names, stem
from projections.pages.shapes import Listed, Suggested
from projections.search.letters import folded_words
from projections.secrecy import copy_seen
from server.feeds.pages import PAGES, keys_to_suggest, text_key
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.store import page_index
from server.store.page_index import Lookup


class Directory:
    """It remembers the links that it has followed, so make one for each request."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.read = reader.now.campaign.wording
        self._audience = reader.audience
        self._pages = reader.now.campaign.pages
        self._followed: dict[str, str | None] = {}

    def copy(self, key: str) -> Copy | None:
        page = self._pages.get(key)
        return page and self._seen(page)

    def require(self, key: str) -> tuple[Page, Copy]:
        if (copy := self.copy(key)) is None:
            raise unknown("page")
        return self._pages[key], copy

    def by_age(self, kind: Kind | None, after: str = "") -> Iterator[str]:
        """The ids that follow one, oldest first."""
        copies = ((page.id, self._seen(page)) for page in self._pages.live.after(_age(after)))
        return (key for key, copy in copies if copy and kind in (None, copy.kind))

    def by_title(self, kind: Kind | None, after: str = "") -> Iterator[str]:
        """The ids that follow one, by title, whatever its capitals and accents."""

        def place(key: str) -> tuple[str, int, str]:
            return folded_words(read_title(self.require(key)[1].title, self.read)), _age(key), key

        start = place(after) if after else ()
        return (key for _, _, key in sorted(each for each in map(place, self.by_age(kind)) if each > start))

    def listed(self, key: str, version: Copy | None = None) -> Listed:
        page, copy = self.require(key)
        copy = version or copy
        listed: Listed = {"id": key, "title": read_title(copy.title, self.read), "kind": copy.kind}
        listed.update(picture_of(copy.image, copy.alt, self.read))  # type: ignore[typeddict-item]
        if page.shown is None:
            listed["hidden"] = True
        return listed

    def path(self, key: str) -> str | None:
        """Where it was imported from, which is for GMs."""
        path = self._pages[key].path if self._audience == "gm" else None
        return next(iter(read_names([path] if path else [], self.read)), None)

    def stems(self, key: str) -> set[str]:
        """A link that leads to the page has one of these."""
        return {stem(name) for name in (*names_of(self.require(key)[1], self.read), self.path(key)) if name}

    def resolve(self, target: str) -> str | None:
        return self.resolve_all([target]).get(target)

    def resolve_all(self, targets: Sequence[str]) -> dict[str, str]:
        """The links that lead somewhere, in order, each with its page. Of two that fit as well, it is the older."""
        for some in groups_of(page_index.PAGE, set(targets).difference(self._followed)):
            candidates = PAGES.read(
                self.reader.present, partial(page_index.named, self.reader.now.log, [*map(stem, some)])
            )
            for target in some:
                self._followed[target] = min(self._fits(target, candidates[stem(target)]), default=(0, 0, None))[2]
        return {target: key for target in targets if (key := self._followed[target])}

    def backlinks(self, key: str) -> list[str]:
        """The other pages whose text links to it, oldest first."""
        find = partial(page_index.links_to, self.reader.now.log)
        found = (link for each in self.stems(key) for link in PAGES.read(self.reader.present, partial(find, each)))
        links = [link for link in found if link.page != key and link.text in self._texts(link.page)]
        leads = self.resolve_all([link.target for link in links])
        return sorted({link.page for link in links if leads.get(link.target) == key}, key=_age)

    def suggest(self, query: str, kind: Kind | None, limit: int) -> list[Suggested]:
        """Names that begin with the query, then those with a later word that does. With no query, the newest pages."""
        found: dict[str, str] = {}
        for key, name in self.called(query) if folded_words(query) else self._newest():
            if kind in (None, self.require(key)[1].kind):
                found.setdefault(key, name)
            if len(found) == limit:
                break
        self.resolve_all(list(found.values()))
        return [{**self.listed(key), "name": name, "link": self._link(key, name)} for key, name in found.items()]

    def called(self, query: str) -> Iterator[tuple[str, str]]:
        """Each page's id with a name that has a word which begins so."""
        for lookup in (Lookup.START, Lookup.LATER_WORD):
            for found, key in self._beginning(lookup.key(folded_words(query))):
                names = names_of(copy, self.read) if (copy := self.copy(key)) else []
                yield from islice(((key, name) for name in names if found in keys_to_suggest(name)), 1)

    def _seen(self, page: Page) -> Copy | None:
        return copy_seen(self.reader.now.campaign, self._audience, page)

    def _beginning(self, prefix: bytes) -> Iterator[tuple[bytes, str]]:
        find, after = partial(page_index.beginning, self.reader.now.log, prefix), (prefix, "")
        while True:
            yield from (rows := PAGES.read(self.reader.present, partial(find, after)))
            if len(rows) < page_index.PAGE:
                return
            after = rows[-1]

    def _newest(self) -> Iterator[tuple[str, str]]:
        for page in self._pages.live.before(self.reader.now.seq + 1):
            if copy := self.copy(page.id):
                yield from ((page.id, name) for name in names_of(copy, self.read)[:1])

    def _link(self, key: str, name: str) -> str:
        """Where another page has the same name, a path tells them apart."""
        path = self.path(key)
        return path.removesuffix(".md") if path and self.resolve(name) != key else name

    def _fits(self, target: str, keys: Iterable[str]) -> Iterator[tuple[int, int, str | None]]:
        for key in keys:
            if (copy := self.copy(key)) and (fit := closeness(target, copy, self.path(key), self.read)) is not None:
                yield fit, _age(key), key

    def _texts(self, key: str) -> list[str]:
        copy = self.copy(key)
        return [text_key(source, self.read) for source in (copy.text, copy.secret) if source] if copy else []


def _age(key: str) -> int:
    return origin_of(key) or 0
