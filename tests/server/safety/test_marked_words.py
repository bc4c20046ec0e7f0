"""Seeded play plants a marked word through every door, takes some back, and seeks each at every exit.

Which marks a player may have is kept here, by rules of its own, and never asked of the server.
"""

import json
import os
from random import Random

import pytest

from tests.server.safety.test_secrets import exits, markers
from tests.server.vault.samples import zipped
from tests.support.clients import Seat
from tests.support.scenes import seated_table

SEEDS = range(int(os.environ.get("MARKED_SEEDS", "2")))


class Page:
    def __init__(self, id, mark, action, note=None):
        self.id, self.mark, self.note = id, mark, note
        self.written = {action: mark}
        self.showings = []  # Each has its action, and then the marks that it and the edits after it gave the table.

    @property
    def is_up_to_date(self):
        return bool(self.showings) and self.showings[-1][-1] == self.mark


class Play:
    def __init__(self, server, seed):
        self.t, self.random = seated_table(server), Random(seed)
        self.gm, self.cy, self.co_gm = self.t.gm, self.t.gm.invite("Cy"), self.t.gm.invite("Gil", "gm")
        self.planted, self.spoken, self.retracted = set(), set(), set()
        self.said, self.pages, self.transcript = {}, [], None  # From an action to its marks.

    def mark(self):
        self.planted.add(mark := f"zebra{len(self.planted) + 100}")
        return mark

    @property
    def allowed(self):
        shown = {mark for page in self.pages for _, *marks in page.showings for mark in marks}
        return (self.spoken | shown) - self.retracted

    def text(self, mark):
        """With all the ways in which Markdown can hold what its readers are not shown."""
        hidden = [f"[[{self.mark()}|a friend]]", f"[a foe]({self.mark()}.md)", f"[[{self.mark()}/Inn]]"]
        filler = self.random.choice(["", "", "and so on, " * 183, "> " * 40])
        callout = f"\n\n> [!secret]- GM only\n> {self.mark()}"
        return f"{filler}The ferryman swore to kill {mark.title()} by {self.random.choice(hidden)}.{callout}"

    def say(self):
        mark, by = self.mark(), self.random.choice([self.t.ann, self.gm])
        type, fields = self.random.choice(
            [
                *((type, {"text": self.text(mark), "format": "markdown"}) for type in ("narrate", "narrate", "chat")),
                ("open_thread", {"text": mark}),
                ("throw_dice", {"formula": f"d6[{mark}]"}),
                ("describe_character", {"character": self.t.mara, "backstory": self.text(mark)}),
            ]
        )
        self.said[by.do(type, **fields)["action"]] = {mark}
        self.spoken.add(mark)

    def correct(self):
        action, mark = self.random.choice(list(self.said) or [1]), self.mark()
        if self.gm.attempt("correct_wording", action=action, text=mark)["type"] == "done":
            self.said[action].add(mark)
            self.spoken.add(mark)

    def whisper(self):
        self.t.ann.do("whisper", text=self.mark(), to=[self.t.bo.id])
        self.t.ann.do("throw_dice", formula="d20", reason=self.mark(), to=[])

    def roll(self):
        row, is_shown = self.mark(), self.random.random() < 0.5
        written = self.gm.do("write_page", title="Omens", text=f"- {row}\n- {row}")
        if is_shown:
            self.gm.do("show_page", page=written["result"]["id"])
            self.said[written["action"]] = {row}
            self.spoken.add(row)
        self.gm.do("roll_on_table", page=written["result"]["id"])

    def write(self):
        mark = self.mark()
        done = self.co_gm.do("write_page", title="Hobb", kind="handout", text=self.text(mark), secret=self.mark())
        self.pages.append(Page(done["result"]["id"], mark, done["action"]))

    def import_a_note(self):
        """Again, if there is one that has not been edited here."""
        mark, page = self.mark(), next((page for page in self.pages if page.note), None)
        name = page.note if page else f"Note {len(self.planted)}"
        hidden = f'%%{self.mark()}%% <span style="display:none">{self.mark()}</span>'
        note = f"---\n# GM only\nfate: {self.mark()}\n---\n- ```\n  code\n  ```\n{hidden}\n\n{self.text(mark)}"
        self.gm.request("POST", "vault", content=zipped({f"{name}.md": note})).raise_for_status()
        imported = self.gm.audit(type="page_imported")[-1]
        if mark.title() not in imported["data"]["text"]:  # The note was left alone, since its page has lost words.
            page.note = None
        elif page:
            page.mark = page.written[imported["action"]] = mark
        else:
            self.pages.append(Page(imported["data"]["page"], mark, imported["action"], name))

    def edit(self, page):
        mark, version = self.mark(), self.gm.get(f"pages/{page.id}")["version"]
        action = self.co_gm.do("edit_page", page=page.id, version=version, text=self.text(mark))["action"]
        if page.is_up_to_date:
            page.showings[-1].append(mark)
        page.mark, page.note, page.written[action] = mark, None, mark

    def show(self, page):
        if not page.is_up_to_date:
            page.showings.append([self.co_gm.do("show_page", page=page.id)["action"], page.mark])

    def take_back(self, page):
        if page.showings and self.random.random() < 0.5:
            self.gm.do("undo", action=page.showings.pop()[0])
        elif page.showings:
            self.gm.do(how := self.random.choice(["hide_page", "hide_page", "discard_page"]), page=page.id)
            page.showings = []
            if how == "discard_page":
                self.pages.remove(page)

    def retract_a_version(self, page):
        action, mark = self.random.choice(list(page.written.items()))
        self.gm.attempt("retract", action=action, field="text")
        self.retracted.add(mark)

    def retract(self):
        if self.said:
            self.retracted |= self.said.pop(action := self.random.choice(list(self.said)))
            self.gm.do("retract", action=action)

    def transcribe(self):
        if self.transcript:
            self.gm.do("retract", action=self.transcript[0])
            self.retracted.add(self.transcript[1])
        said = f"Ann: Mara promised the ferryman that she would find {(mark := self.mark()).title()} by dawn."
        self.transcript = self.gm.request("POST", "transcript", content=said.encode()).json()["action"], mark

    def sum_up(self):
        for scene in self.gm.get("wrap-up")["scenes"]:
            for draft in scene["drafts"][:1]:
                self.gm.do("summarise_scene", scene=scene["scene"], text=draft["text"], basis=draft["basis"])
                self.spoken |= {self.transcript[1]} if draft["origin"] == "transcript" else set()
        self.gm.do("frame_scene", title="Later")

    def move(self):
        alone = [self.say] * 4 + [self.correct, self.whisper, self.roll, self.write, self.import_a_note]
        alone += [self.retract, self.retract, self.transcribe, self.sum_up, self.sum_up]
        on_a_page = [self.edit] * 2 + [self.show] * 4 + [self.take_back] * 2 + [self.retract_a_version]
        move = self.random.choice(alone + on_a_page * bool(self.pages))
        move(*[self.random.choice(self.pages)] if move in on_a_page else ())

    def found_in(self, *texts):
        return {mark.lower() for mark in markers("zebra", *texts)}

    def leaks(self, found):
        return {name: seen for name, text in found.items() if (seen := self.found_in(text) - self.allowed)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_player_gets_no_mark_that_is_secret_or_was_taken_back(server, seed):
    play = Play(server, f"{seed} {server.db.startswith('postgres')}")
    for _ in range(70):
        then = play.gm.sync().seq
        play.cy.get("search", q="zebra")  # So the index ends just before the move, and is behind when it is next read.
        play.move()
        found = {
            path: json.dumps(play.cy.get(path, q="zebra", at=then, limit=500)) for path in ("search", "log", "timeline")
        }
        assert play.leaks(found | {"screen": json.dumps([play.cy.sync().entries, play.cy.view])}) == {}

    play.gm.do("change_role", seat=play.co_gm.id, role="player")
    found = exits(play.cy)
    assert play.leaks(found) == play.leaks(exits(play.co_gm)) == {}
    assert len(play.found_in(*found.values())) > 1
    for options in ({"at": play.random.choice(list(play.cy.entries)[-20:])}, {"without_retracted": True}):
        made = server.request("POST", f"/api/campaigns/{play.gm.campaign}/forks", json=options).json()
        seats = {seat["name"]: Seat(server, made["id"], seat["key"]) for seat in made["seats"]}
        assert (
            play.leaks({path: seats["Cy"].request("GET", path).text for path in ("log?limit=500", "archive", "book")})
            == {}
        )
    assert play.found_in(seats["GM"].request("GET", "archive").text) & play.retracted == set()
