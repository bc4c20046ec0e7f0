"""A table in memory, with short ways to write pages and to read them as someone."""

import json

from domain.history.past import words_at
from domain.pages.state import read_title
from tests.domain.generators.ferry import Ferry


class World(Ferry):
    def write(self, title="The Mill", by=None, **parts):
        return self.make(by or self.gm, "write_page", title=title, **parts)

    def edit(self, page, by=None, **parts):
        """From the version that its editor has."""
        return self.do(by or self.gm, "edit_page", page=page, version=self.copy(page, by or "gm").version, **parts)

    def show(self, page):
        return self.do(self.gm, "show_page", page=page).number

    def copy(self, page, audience="table"):
        found = self.campaign.pages.get(page)
        return found and found.copy_for(audience)

    def reads(self, page, audience="table"):
        """Its title, text and secret, or None."""
        if (copy := self.copy(page, audience)) is None:
            return None
        read = self.campaign.wording
        texts = (source and read(words_at(self, source)) for source in (copy.text, copy.secret))
        return read_title(copy.title, read), *texts

    def screen(self, audience="table"):
        return json.dumps([self.view, self.entries(audience)], ensure_ascii=False)
