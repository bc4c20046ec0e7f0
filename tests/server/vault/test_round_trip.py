"""Notes go out as they came in, and an exported vault can come back."""

import json
import os
import re
from hashlib import sha256
from random import Random

import pytest

from server.store.store import Store
from tests.server.safety.test_secrets import fork
from tests.server.vault.keeper import Keeper, changed, download, titles
from tests.server.vault.samples import png
from tests.support.clients import Seat
from tests.support.scenes import seated_table

HOBB = (
    "---\ntags: [npc,   ferry]\n# Mine\nstatus: alive\nhome: '[[Index]]'\n---\n"
    "Rows <b>badly</b>.  %%Cannot swim.%%\n\n![[face.png|90]] [[Index]]\n\nOwes money.\n\nSings.\n"
)
VAULT = {
    "People/Hobb.md": HOBB.encode(),
    "Notes/Session 1.md": b"\xef\xbb\xbfWe met.\r\n\r\nWe left.\r\n",
    "Prep/Session 1.markdown": b"",
    "Prep/Index.md": b"![](https://example.org/map.png)",
    "Notes/Old/Index.md": b"---\nRead aloud.\n\nWind.\n\n---\nRest",
}
PICTURES = {"art/face.png": png("red")}


def test_notes_go_out_as_they_came_even_from_an_archive_a_fork_or_another_campaign(k, server):
    k.bring(VAULT | PICTURES)
    files, archive = k.export(), k.gm.request("GET", "archive").content
    copy = server.request("POST", "/api/imports?as_copy=true", content=archive).json()
    (other := Keeper(server.campaign())).bring(files)

    for each in (k, other, Keeper(Seat(server, copy["id"], copy["seats"][0]["key"])), Keeper(fork(server, k.gm)["gm"])):
        assert each.export().items() >= VAULT.items()
        assert each.export()["art/face.png"] == files["art/face.png"]
        each.assert_changes_nothing(each.export())
    k.assert_changes_nothing(VAULT | PICTURES)
    k.assert_changes_nothing({path: files[path] for path in VAULT | PICTURES})


@pytest.mark.parametrize(
    ("path", "part", "old", "new"),
    [
        ("People/Hobb.md", "text", "Owes money", "Owes nothing"),
        ("People/Hobb.md", "secret", "status: alive", "status: drowned"),
        ("People/Hobb.md", "secret", "status: alive\n", ""),
        ("Notes/Session 1.md", "text", "left", "stayed"),
    ],
)
def test_an_edited_note_goes_out_changed_only_where_it_was_edited(k, path, part, old, new):
    k.bring(VAULT | PICTURES)
    (page,) = (page for page in k.pages() if f"{page['path']}.md" == path)
    k.gm.do("edit_page", page=page["id"], version=1, **{part: page[part].replace(old, new)})

    assert k.export()[path] == changed(VAULT, path, old, new)[path]
    k.assert_changes_nothing(k.export())


def test_tags_stay_in_a_note_when_they_are_tidied_out_of_the_secret_part(k):
    k.bring(VAULT | PICTURES)
    k.reword("Hobb", "tags: [npc,   ferry]\n", "", "secret")

    assert k.export()["People/Hobb.md"].decode() == HOBB


def test_a_new_kind_title_and_tag_go_out_as_properties(k):
    k.bring(VAULT | PICTURES)
    k.edit("Hobb", kind="faction", title="Old Hobb", tags=["river"])

    assert k.export()["People/Hobb.md"].decode() == HOBB.replace("tags: [npc,   ferry]\n", "").replace(
        "'\n---", "'\naliases:\n- Old Hobb\nkind: faction\ntags:\n- river\n---"
    )


def test_a_campaign_that_was_written_here_comes_back_with_only_what_changed(server):
    k = Keeper(seated_table(server).gm)
    parts = {"title": "Who? Me", "kind": "npc", "secret": "A spy.", "folder": "Court/Low", "tags": ["act 1"]}
    page = k.gm.make("write_page", text="Tall.\n\nQuiet.\n\nOld.", **parts)
    files, count = k.export(), len(titles(k.gm))
    k.assert_changes_nothing(files)
    k.reword("Who? Me", "Tall", "Short")

    files = changed(files, "Court/Low/Who Me.md", "Old", "Young") | {"New.md": b"Fresh."}
    assert k.fates(files) == {"Court/Low/Who Me.md": "merged", "New.md": "added"}
    k.assert_changes_nothing(files)
    k.bring(changed(changed(files, "Court/Low/Who Me.md", "Quiet", "Loud"), "New.md", "Fresh", "Stale"))

    assert k.gm.get(f"pages/{page}").items() >= (parts | {"text": "Short.\n\nLoud.\n\nYoung."}).items()
    assert (len(titles(k.gm)), k.page("New")["text"], len(k.gm.get("folders")["vaults"])) == (count + 1, "Stale.", 1)


@pytest.mark.parametrize("is_edited_here", [False, True])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_vault_and_its_export_can_both_be_edited_and_neither_undoes_the_other(k, order, is_edited_here):
    notes = {"Inn.md": b"Ale.\n\nBeds.\n\nDog."}
    k.bring(notes)
    if is_edited_here:
        k.reword("Inn", "Dog", "Cat")
    folders = changed(notes, "Inn.md", "Ale", "Wine"), changed(k.export(), "Inn.md", "Beds", "Straw")

    for at in order:
        k.bring(folders[at])

    assert k.page("Inn")["text"] == f"Wine.\n\nStraw.\n\n{'Cat' if is_edited_here else 'Dog'}."
    for folder in folders:
        k.assert_changes_nothing(folder)


def test_an_edit_that_is_taken_back_in_an_export_is_taken_back_here(k):
    k.bring({"Inn.md": "Ale."})
    files = k.export()

    k.bring(changed(files, "Inn.md", "Ale", "Wine"))
    k.bring(files)

    assert k.page("Inn")["text"] == "Ale."


def test_an_edited_export_without_its_manifest_is_known_by_its_paths(k):
    k.bring(VAULT | PICTURES)
    k.reword("Hobb", "Sings", "Hums")
    files = changed(k.export(), "People/Hobb.md", "money", "eels")
    del files["storyfold.json"]

    assert k.fates(files)["People/Hobb.md"] == "merged"
    assert k.page("Hobb")["text"].endswith("Owes eels.\n\nHums.")
    assert [page["title"] for page in k.pages()].count("Hobb") == 1


def test_a_players_export_never_takes_the_place_of_the_gms_words(k):
    k.bring(VAULT | PICTURES)
    k.gm.do("show_page", page=(hobb := k.page("Hobb"))["id"])
    files = download(k.gm.invite("Ann"))
    k.assert_changes_nothing(files)

    files = changed(files, "NPCs/Hobb.md", "Sings", "Hums")
    assert k.fates(files) == {"NPCs/Hobb.md": "added"}

    k.assert_changes_nothing(files)
    assert k.gm.get(f"pages/{hobb['id']}")["version"] == 1


@pytest.mark.parametrize("source", [[9_999, "text", True], [1, "text", True], "?"])
def test_a_manifest_that_names_words_which_are_not_here_loses_nothing(k, source):
    k.gm.do("write_page", title="Inn", text="Ale.")
    files = changed(k.export(), "Notes/Inn.md", "Ale", "Wine")
    manifest = json.loads(files["storyfold.json"])
    manifest["notes"]["Notes/Inn.md"]["text"] = source

    k.bring(files | {"storyfold.json": json.dumps(manifest)})

    assert {"Ale", "Wine"} <= set(re.findall(r"\w+", " ".join(page["text"] for page in k.pages())))


@pytest.mark.parametrize("padding", ["", "On and on.\n\n" * 20_000], ids=["short", "in parts"])
def test_retracted_words_leave_with_every_file_that_had_them_and_cannot_come_back(k, server, padding):
    note = f"Start.\n\n{padding}Ale.\n\nRun by Zebra Quagga.\n\nBeds."
    title = "Inn (part 2)" if padding else "Inn"
    k.bring({"Inn.md": note})
    first = k.gm.audit(type="page_imported")[-1]["action"]
    k.reword(title, "Zebra Quagga", "nobody")
    k.bring({"Inn.md": note.replace("Beds", "Straw")})

    k.gm.do("retract", action=first, field="text")

    clean = fork(server, k.gm, without_retracted=True)["gm"]
    for seat in (k.gm, clean):
        assert b"Run by nobody.\n\nStraw." in Keeper(seat).export()["Inn.md"]
        assert "Quagga" not in str(Keeper(seat).export())
    assert "Quagga" not in clean.request("GET", "archive").text
    with Store(server.db) as store:
        digests = [sha256(text.encode()).hexdigest() for text in (note, note.replace("Beds", "Straw"))]
        kept = [store.find(seat.campaign).files.has(digest) for seat in (k.gm, clean) for digest in digests]
    assert kept == [True, True, False, False]
    assert "retracted here" in k.fates({"Inn.md": note.replace("Beds", "Hay")})["Inn.md"]
    k.bring({"Inn.md": note.replace("Beds", "Hay").replace("Zebra Quagga", "nobody")})
    assert k.page(title)["text"].endswith("Run by nobody.\n\nHay.")


def test_retracted_words_do_not_come_back_from_an_earlier_export(k):
    action = k.gm.do("write_page", title="Inn", text="Run by Zebra Quagga.\n\nBeds.")["action"]
    files = changed(k.export(), "Notes/Inn.md", "Beds", "Straw")
    k.reword("Inn", "Zebra Quagga", "nobody")
    k.gm.do("retract", action=action, field="text")

    assert "retracted here" in k.fates(files)["Notes/Inn.md"]
    assert "Quagga" not in str(k.export())


BLOCKS = [
    *("@ @ @.", "# @", "- @\n- [ ] @", "> @\n> @", "---", "```\n@ %%@%%\n```", "| @ | @ |\n|-|-|\n| @ | @ |"),
    *("%%@%%", "@ %%@\n\n@%% @", "<!-- @ -->", "> [!secret] @\n> @", "> [!spoiler]- @\n> @", "> [!note] @\n> @"),
    *("<b>@</b> <span hidden>@</span>", "<details><summary>@</summary>@</details>", "<aside>\n@\n</aside>"),
    *("@ <i @ @> @", "<@>", "[[@|@]] ![[@#@]]", "[@](https://example.org/@)", "![@](a.png) ![[a.png|@]]"),
    *("@ ^@", "#@ @", "@: @", "@[^1]\n\n[^1]: @", "    @", "> [!infobox]\n>  |\n> ---|---|\n> @ | @ |"),
]
FRONTS = [
    *("", "", "---\n@: @\n---\n", "---\naliases: [@, @]\ntags: @\n---\n", "---\n@ @.\n\n@\n---\n", "---\n@\n"),
    *("---\naliases: [@] # @\n---\n", "---\nimage: [a.png, @]\nkind: @\n---\n", "---\nalias:\n- @\n- @: @\n---\n"),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("NOTE_SEEDS", "3"))))
def test_no_word_is_lost_a_round_trip_changes_nothing_and_a_merge_keeps_both_sides(k, seed):
    random, numbers = Random(seed), iter(range(1_000, 1_000_000))

    def worded(pattern):
        return re.sub("@", lambda _: f"w{next(numbers)}", pattern)

    def words(*texts):
        return set(re.findall(r"\bw\d{4,}", " ".join(texts)))

    def words_on(page):
        return words(page.get("text", ""), page.get("secret", ""), *page.get("aliases", ()))

    def edited(text):
        for word in random.sample(sorted(words(text)), min(2, len(words(text)))):
            text = text.replace(word, worded(random.choice(["@", f"{word} @", ""])))
        return text + worded(random.choice(["", "\n\n@"]))

    notes = {}
    for number in range(30):
        text = worded(random.choice(FRONTS) + "\n\n".join(random.choices(BLOCKS, k=random.randint(1, 8))))
        text = random.choice([text, "\ufeff" + text.replace("\n", "\r\n"), text + "\n"])
        notes[f"{random.choice(['', 'NPCs/', 'A/B/'])}Note {number}.md"] = text
    k.bring(notes | {"a.png": png("red")})
    pages, files = {f"{page['path']}.md": page for page in k.pages()}, k.export()

    for path, text in notes.items():
        assert words_on(pages[path]) == words(text), text
        assert files[path] == text.encode()
    k.assert_changes_nothing(files)

    ours, theirs = ({path: edited(pages[path].get("text", "")) for path in notes}, {p: edited(notes[p]) for p in notes})
    for path, page in pages.items():
        k.gm.do("edit_page", page=page["id"], version=1, text=ours[path].strip())
    assert k.bring(theirs | {"a.png": png("red")})["skipped"] == []
    files = k.export()

    for page in k.pages():
        path = f"{page['path']}.md"
        deleted_here = words(pages[path].get("text", "")) - words(ours[path])
        deleted_there = words(notes[path]) - words(theirs[path])
        assert words_on(page) >= words(ours[path], theirs[path]) - deleted_here - deleted_there, notes[path]
        assert words(files[path].decode()) >= words_on(page), notes[path]
    k.assert_changes_nothing(files)
