"""Seeded play plants a marked word through every door, takes some back, and seeks each at every exit.

Which marks a player may have is kept here, by rules of its own, and never asked of the server.
"""

import json
import os
from itertools import product
from random import Random

import pytest

from projections.files import files_in
from server.store.store import Store
from tests.server.safety.test_secrets import exits, markers
from tests.server.vault.keeper import download
from tests.server.vault.samples import zipped
from tests.support.clients import Seat
from tests.support.scenes import from_notes, seated_table

SEEDS = range(int(os.environ.get("MARKED_SEEDS", "2")))


class Page:
    def __init__(self, id, mark, action, note=None):
        self.id, self.mark, self.note = id, mark, note
        self.title = note or "Hobb"
        self.written = {action: mark}
        self.showings = []  # Each has its action, and then the marks that it and the edits after it gave the table.

    @property
    def is_up_to_date(self):
        return bool(self.showings) and self.showings[-1][-1] == self.mark


class Telling:
    """A secret thread or clock, or a clue: marks that the table has for as long as one action stands."""

    def __init__(self, id, written, marks, told_by=None):
        self.id, self.written, self.marks, self.told_by = id, written, marks, told_by
        self.undone_by = None


class Play:
    def __init__(self, server, seed):
        self.t, self.random = seated_table(server), Random(seed)
        self.gm, self.cy, self.co_gm = self.t.gm, self.t.gm.invite("Cy"), self.t.gm.invite("Gil", "gm")
        self.planted, self.spoken, self.retracted = set(), set(), set()
        self.said, self.pages, self.transcript = {}, [], None  # From an action to its marks.
        self.tellings, self.vault, self.folder = [], self.mark(), self.mark()

    def mark(self):
        self.planted.add(mark := f"zebra{len(self.planted) + 100}")
        return mark

    @property
    def allowed(self):
        shown = {mark for page in self.pages for _, *marks in page.showings for mark in marks}
        told = {mark for each in self.tellings if each.told_by and not each.undone_by for mark in each.marks}
        return (self.spoken | shown | told) - self.retracted

    def line(self, mark):
        """For a summary, a thread or a clue, which take links."""
        hidden = [f"[[{self.mark()}|a friend]]", f"[a foe]({self.mark()}.md)", f"[[{self.mark()}/Inn]]"]
        return f"Hobb swore to kill {mark.title()} by {self.random.choice(hidden)}. {self.comments()}"

    def comments(self):
        return f"%%{self.mark()}%% <!-- {self.mark()} -->"

    def text(self, mark):
        """With all the ways in which Markdown can hold what its readers are not shown."""
        hidden = [f"[[{self.mark()}|a friend]]", f"[a foe]({self.mark()}.md)", f"[[{self.mark()}/Inn]]"]
        filler = self.random.choice(["", "", "and so on, " * 183, "> " * 40])
        embed = f"\n\n![[{self.random.choice(self.pages).title}]]" if self.pages else ""
        callout = f"\n\n> [!secret]- GM only\n> {self.mark()}\n\n> [!spoiler]\n> {self.mark()}\n\n{self.comments()}"
        return f"{filler}The ferryman swore to kill {mark.title()} by {self.random.choice(hidden)}.{embed}{callout}"

    def say(self):
        mark, by = self.mark(), self.random.choice([self.t.ann, self.gm])
        type, fields = self.random.choice(
            [
                *((type, {"text": self.text(mark), "format": "markdown"}) for type in ("narrate", "narrate", "chat")),
                ("open_thread", {"text": self.line(mark)}),
                ("throw_dice", {"formula": f"d6[{mark}]"}),
                ("describe_character", {"character": self.t.mara, "backstory": self.text(mark)}),
            ]
        )
        self.said[by.do(type, **fields)["action"]] = {mark}
        self.spoken.add(mark)

    def correct(self):
        action, mark = self.random.choice(list(self.said) or [1]), self.mark()
        takes_links = self.gm.get("log", after=action - 1, limit=1)["events"][0]["type"] == "thread_opened"
        text = self.line(mark) if takes_links else mark
        if self.gm.attempt("correct_wording", action=action, text=text)["type"] == "done":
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
        parts = {"text": self.text(mark), "secret": self.mark(), "folder": self.mark(), "tags": [self.mark()]}
        done = self.co_gm.do("write_page", title="Hobb", kind="handout", **parts)
        self.pages.append(Page(done["result"]["id"], mark, done["action"]))

    def import_a_note(self):
        """Again, if there is one that has not been edited here."""
        mark, page = self.mark(), next((page for page in self.pages if page.note), None)
        name = page.note if page else f"Note {len(self.planted)}"
        hidden = f'%%{self.mark()}%% <span style="display:none">{self.mark()}</span>'
        note = f"---\n# GM only\ntags: [{self.mark()}]\n---\n- ```\n  code\n  ```\n{hidden}\n\n{self.text(mark)}"
        self.gm.request(
            "POST", "vault", content=zipped({f"{self.vault}/{self.folder}/{name}.md": note})
        ).raise_for_status()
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

    def file(self, page):
        self.co_gm.do("file_pages", pages=[page.id], folder=self.mark(), add_tags=[self.mark()])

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
        """From the notes, or through a draft that repeats them. Another draft, with a mark of its own, only waits."""
        for scene in self.gm.get("wrap-up")["scenes"]:
            if "notes" in scene and (words := from_notes(scene))["text"]:
                if self.random.random() < 0.5:
                    words = self.propose(scene["scene"], words["text"])
                self.gm.do("summarise_scene", scene=scene["scene"], text=words["text"], basis=words["basis"])
                self.spoken |= self.found_in(words["text"]) & set(self.transcript[1:] if self.transcript else ())
        self.propose(self.gm.do("frame_scene", title="Later")["action"], self.mark())

    def propose(self, scene, text):
        return (
            self.gm.request("POST", "drafts", json={"scene": scene, "text": text})
            .raise_for_status()
            .json()["drafts"][0]
        )

    def sum_up_by_hand(self):
        scene, mark = self.gm.do("frame_scene", title="Later still")["action"], self.mark()
        text = self.random.choice([self.line, self.text])(mark)
        self.said[self.gm.do("summarise_scene", scene=scene, text=text)["action"]] = {mark}
        self.spoken.add(mark)

    def plot(self):
        mark = self.mark()
        if self.random.random() < 0.5:
            done = self.co_gm.do("open_thread", text=self.line(mark), secret=True)
        else:
            done = self.co_gm.do("start_clock", name=mark, segments=24, secret=True)
            self.gm.do("tick_clock", clock=done["result"]["id"], reason=self.mark())
        self.tellings.append(telling := Telling(done["result"]["id"], done["action"], [mark]))
        if self.random.random() < 0.6:
            self.tell(telling)

    def keep_notes(self):
        page = self.gm.make("write_page", title=self.mark(), kind="npc", secret=self.mark())
        self.gm.do("note_pressure", npc=page, character=self.t.mara, how=self.mark())
        version = self.gm.get(f"pages/{self.t.mara}")["version"]
        self.gm.do("edit_page", page=self.t.mara, version=version, secret=self.mark())
        self.gm.do("add_clue", page=page, text=self.mark(), to=[self.random.choice([self.t.bo, self.gm]).id])

    def give_a_clue(self):
        """About a page that may be shown, or else one of which the table has not even the title."""
        marks = [self.mark(), self.mark()]
        if self.pages and self.random.random() < 0.5:
            page, marks = self.random.choice(self.pages).id, marks[:1]
        else:
            page = self.gm.make("write_page", title=marks[1], kind="npc", text=self.mark(), aliases=[self.mark()])
        self.gm.do("add_clue", page=page, text=self.line(self.mark()), to=[self.t.bo.id])
        action = self.co_gm.do("add_clue", page=page, text=self.line(marks[0]))["action"]
        self.tellings.append(Telling(None, action, marks, told_by=action))
        if len(marks) > 1 and self.random.random() < 0.3:
            self.gm.do("discard_page", page=page)

    def tell(self, telling):
        """Reveal it, carry it on in the open, or redo it."""
        if telling.undone_by and (not telling.id or self.random.random() < 0.5):
            if self.gm.attempt("redo", action=telling.undone_by)["type"] == "done":
                telling.undone_by = None
        elif telling.id and (telling.undone_by or not telling.told_by):
            telling.told_by, telling.undone_by = self.gm.do("reveal", subject=telling.id)["action"], None
            is_a_clock = telling.id in self.gm.view["clocks"]
            self.t.ann.do(
                **{"type": "tick_clock", "clock": telling.id}
                if is_a_clock
                else {"type": "raise_thread", "thread": telling.id}
            )

    def untell(self, telling):
        if telling.told_by and not telling.undone_by:
            telling.undone_by = self.gm.undo(telling.told_by)["action"]

    def retract_a_telling(self, telling):
        action = self.random.choice([telling.written, telling.told_by or telling.written])
        if self.gm.attempt("retract", action=action)["type"] == "done":
            self.retracted.add(telling.marks[0])

    def move(self):
        alone = [self.say] * 4 + [self.correct, self.whisper, self.roll, self.write, self.import_a_note]
        alone += [self.retract, self.retract, self.transcribe, self.sum_up, self.sum_up]
        on_a_page = [self.edit] * 2 + [self.show] * 4 + [self.take_back] * 2 + [self.retract_a_version, self.file]
        alone += [self.plot] * 3 + [self.give_a_clue] * 2 + [self.keep_notes, self.sum_up_by_hand]
        on_a_telling = [self.tell] * 3 + [self.untell] * 4 + [self.retract_a_telling]
        move = self.random.choice(alone + on_a_page * bool(self.pages) + on_a_telling * bool(self.tellings))
        subjects = self.pages if move in on_a_page else self.tellings if move in on_a_telling else None
        move(*[self.random.choice(subjects)] if subjects else ())

    def found_in(self, *texts):
        return {mark.lower() for mark in markers("zebra", *texts)}

    def leaks(self, found):
        return {name: seen for name, text in found.items() if (seen := self.found_in(text) - self.allowed)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_player_gets_no_mark_that_is_secret_or_was_taken_back(server, seed):
    play = Play(server, f"{seed} {server.db.startswith('postgres')}")
    for _ in range(90):
        then = play.gm.sync().seq
        play.cy.get("search", q="zebra")  # So the index ends just before the move, and is behind when it is next read.
        play.move()
        paths = ("search", "log", "timeline", "threads", "view", "pages", "folders")
        found = {path: json.dumps(play.cy.get(path, q="zebra", at=then, limit=500)) for path in paths}
        found["source"] = json.dumps([play.cy.get(path, at=then) for path in ("source", "source/chat")])
        copied = play.found_in(json.dumps([play.gm.get(path) for path in ("source", "source/chat")]))
        assert copied - play.allowed <= set(play.transcript[1:] if play.transcript else ())
        question = (
            " ".join(play.random.sample(sorted(play.planted - play.allowed) * 20, 20))
            if play.planted - play.allowed
            else ""
        )
        for q, at in product((question, "Who swore by the clock?"), (then, play.gm.sync().seq)):
            found[f"ask {q} at {at}"] = json.dumps(play.cy.get("ask", q=q, at=at, limit=20))
        assert play.leaks(found | {"screen": json.dumps([play.cy.sync().entries, play.cy.view])}) == {}

    play.gm.do("change_role", seat=play.co_gm.id, role="player")
    found = exits(play.cy, informer=play.gm)
    assert play.leaks(found) == play.leaks(exits(play.co_gm)) == {}
    assert len(play.found_in(*found.values())) > 1
    for options in ({"at": play.random.choice(list(play.cy.entries)[-20:])}, {"without_retracted": True}):
        made = server.request("POST", f"/api/campaigns/{play.gm.campaign}/forks", json=options).json()
        seats = {seat["name"]: Seat(server, made["id"], seat["key"]) for seat in made["seats"]}
        assert (
            play.leaks({path: seats["Cy"].request("GET", path).text for path in ("log?limit=500", "archive", "book")})
            == {}
        )
    vaults = (str(download(gm, edition="gm")) for gm in (play.gm, seats["GM"]))
    with Store(server.db) as store:
        log = store.find(made["id"])
        files = [str(log.files.read(hash)) for hash in files_in({"events": play.gm.audit()})]
    assert play.found_in(seats["GM"].request("GET", "archive").text, *vaults, *files) & play.retracted == set()
