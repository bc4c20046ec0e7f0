"""Notes in and out of a running server, by its routes and at the command line."""

import re
import zipfile

from tests.server.vault.keeper import download, titles, upload
from tests.server.vault.samples import png, written, zipped
from tests.support.scenes import seated_table
from tests.support.servers import cli

NOTES = {
    "People/Orsolya.md": "---\naliases: [The Widow]\nimage: her.png\n---\nKeeps [[Inn|an inn]]. %%She smuggles.%%",
    "Places/Inn.md": "![[cellar.png]] ![[broken.png]] Run by [[the widow]], over [[Smugglers’ Cave|a cellar]].",
    "Places/Smugglers’ Cave.md": "Wet. ![[cave.png]]",
    "art/her.png": png("red"),
    "art/cellar.png": png("green"),
    "art/cave.png": png("blue"),
    "art/broken.png": "Not a picture",
}


def test_an_upload_arrives_hidden_and_a_players_vault_has_only_what_was_shown(server):
    t = seated_table(server)

    status, lines = upload(t.gm, zipped(NOTES))

    assert (status, lines[0]) == (200, {"progress": {"stage": "notes", "done": 0, "total": 3}})
    report = lines[-1]["report"]
    assert (report["added"], report["images"], [each["path"] for each in report["skipped"]]) == (
        3,
        3,
        ["art/broken.png"],
    )
    assert titles(t.ann) == {}

    for title in ("Orsolya", "Inn"):
        t.gm.do("show_page", page=titles(t.gm)[title])
    t.ann.do("write_page", title="Who? <Me>", text="<b>100%\\%</b> [[Mara]] ![x](https://example.org/x.png)")
    t.ann.do("narrate", text="Mara greets the Widow.")
    files = download(t.ann)

    assert files == download(t.gm)
    assert sum(name.startswith("Images/") for name in files) == 2
    assert not any(b"smuggle" in (name.encode() + content).lower() for name, content in files.items())
    inn = files["Places/Inn.md"].decode()
    assert "Run by [[Orsolya|the widow]], over a cellar." in inn
    assert "Images/" + re.search(r"!\[cellar\]\((.*?)\)", inn)[1] in files
    assert files["Notes/Who Me.md"].endswith(b"\\<b>100%\\%\\</b> [[Mara]] [x](https://example.org/x.png)\n")
    assert b"- [[Orsolya]]" in files["Sessions/Session 1.md"]
    assert b"Ferry pilot" in files["Characters/Mara.md"]
    assert t.ann.request("GET", "vault", params={"edition": "gm"}).status_code == 403
    assert download(t.gm, edition="gm")["People/Orsolya.md"].decode() == NOTES["People/Orsolya.md"]


def test_plain_words_open_no_comment_in_a_vault(server):
    t = seated_table(server)
    t.ann.do("narrate", text="I am 100%% sure.")
    t.ann.do("narrate", text="The ferry sinks.")

    assert b"The ferry sinks." in download(t.ann)["Sessions/Session 1.md"]


def test_a_bad_upload_is_refused_before_its_answer_begins(server):
    t = seated_table(server)

    assert upload(t.ann, zipped(NOTES))[0] == 403
    assert "no notes" in upload(t.gm, zipped({"a.txt": ""}))[1][0]["message"]
    assert upload(t.gm, b"Not a zip")[0] == upload(t.gm, zipped({"../Out.md": ""}))[0] == 400
    assert upload(t.gm, zipped(NOTES), vault="b999")[1][0]["code"] == "unknown_vault"
    assert upload(t.gm, zipped({"A.md": "", "big.mp3": bytes(2 << 20)}, zipfile.ZIP_STORED))[0] == 200


def test_the_command_line_imports_beside_a_server_and_its_vault_can_be_imported_elsewhere(server, tmp_path):
    gm, other, out = server.campaign(), server.campaign(), tmp_path / "out"

    imported = cli("import-notes", gm.campaign, written(tmp_path / "in", NOTES), db=server.db)
    cli("vault", gm.campaign, "-o", out, "--gm", db=server.db)
    upload(other, zipped({str(path.relative_to(out)): path.read_bytes() for path in out.rglob("*.*")}))

    assert "Added 3 hidden pages and updated 0, with 3 pictures. 0 had not changed." in imported.stdout
    assert "art/broken.png" in imported.stdout
    here, there = (download(seat, edition="gm")["People/Orsolya.md"] for seat in (gm, other))
    assert here == there == (out / "People/Orsolya.md").read_bytes()
