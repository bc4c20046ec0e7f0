"""Pictures over HTTP: who can fetch one, and how it goes wherever its campaign goes."""

import io
import json
import random
import time
from hashlib import sha256

import pytest
from PIL import Image

from domain.callers import SeatHolder
from domain.refusal import Refusal
from server.campaigns.archive.importing import import_archive
from server.campaigns.archive.reading import verify
from server.campaigns.moment import Moment
from server.queries import images
from server.queries.reader import Reader
from server.store.store import Store
from tests.server.files.pictures import opened, picture_of, saved, upload
from tests.support.clients import Seat
from tests.support.scenes import seated_table
from tests.support.servers import cli

# Too large for any other request, and for one line of an archive.
NOISE = saved(Image.frombytes("RGB", (800, 600), random.Random(1).randbytes(800 * 600 * 3)))


def fetch(seat, image, **params):
    return seat.request("GET", f"images/{image}", params=params)


def sees(seat, image):
    """A picture that is kept from a seat is answered as one that does not exist."""
    answers = [fetch(seat, image, size=size) for size in ("full", "thumbnail")]
    if answers[0].is_success:
        return answers[1].is_success
    assert {(each.status_code, each.content) for each in answers} == {(404, fetch(seat, "0" * 64).content)}
    return False


def files_in(archive):
    return {line["file"]: "data" in line for line in map(json.loads, archive.splitlines()) if "file" in line}


def test_an_upload_is_encoded_again_named_by_its_hash_and_seen_by_its_uploader_alone(server):
    t = seated_table(server)
    image = t.ann.request("POST", "images", content=NOISE, headers={"Content-Type": "text/html"}).json()["id"]

    full, small = fetch(t.ann, image), fetch(t.ann, image, size="thumbnail")

    assert (full.headers["content-type"], sha256(full.content).hexdigest()) == ("image/webp", image)
    assert (opened(full.content).size, opened(small.content).size) == ((800, 600), (320, 240))
    assert fetch(t.ann, image, size="thumbnail").content == small.content
    assert not sees(t.gm, image)
    assert not sees(server.campaign(), image)


def test_what_is_no_picture_or_too_large_is_refused_with_the_cause(server):
    gm = server.campaign()

    svg = gm.request("POST", "images", content=b"<svg/>", headers={"Content-Type": "image/png"})
    huge = gm.request("POST", "images", content=(bytes(1 << 20) for _ in range(26)))

    assert (svg.status_code, svg.json()["code"]) == (400, "bad_image")
    assert (huge.status_code, "25 MB" in huge.json()["message"]) == (413, True)
    assert fetch(gm, "a%00b").json()["code"] == "unknown_image"


def test_players_have_a_pages_pictures_only_as_it_was_shown_and_while_it_is(server):
    t = seated_table(server)
    early, cover, inline, secret = (upload(t.gm, name) for name in ("early", "cover", "inline", "secret"))
    page = t.gm.make("write_page", title="The mill", image=early, secret=f"![](image:{secret})")
    t.gm.do("edit_page", page=page, version=1, image=cover, text=f"![A wheel](image:{inline})")

    def seen():
        return [sees(t.ann, image) for image in (early, cover, inline, secret)]

    assert seen() == [False] * 4
    shown = t.gm.do("show_page", page=page)["action"]
    assert seen() == [False, True, True, False]
    assert files_in(t.ann.request("GET", "archive").text) == {cover: True, inline: True}
    t.gm.do("undo", action=shown)
    assert seen() == [False] * 4
    t.gm.do("show_page", page=page)
    asked_again = {"headers": {"If-None-Match": fetch(t.ann, cover).headers["etag"]}}
    assert t.ann.request("GET", f"images/{cover}", **asked_again).status_code == 304
    t.gm.do("hide_page", page=page)
    assert seen() == [False] * 4
    assert t.ann.request("GET", f"images/{cover}", **asked_again).status_code == 404
    archive = t.ann.request("GET", "archive").text
    assert files_in(archive) == {}
    assert verify(io.StringIO(archive))["withheld"]


def test_knowing_a_hidden_pictures_id_is_not_enough_to_use_it(server):
    t = seated_table(server)
    hidden = upload(t.gm, "hidden")
    t.gm.do("write_page", title="The mill", image=hidden)

    for image in (hidden, "0" * 64):
        assert t.ann.refusal("set_portrait", character=t.mara, image=image) == "unknown_image"
        assert t.ann.refusal("chat", text=f"![](image:{image})", format="markdown") == "unknown_image"
    assert not sees(t.ann, hidden)


def test_a_retracted_picture_is_withdrawn_and_a_fork_can_leave_it_behind(server):
    t = seated_table(server)
    kept, gone, later = (upload(t.ann, name) for name in ("kept", "gone", "later"))
    t.ann.do("set_portrait", character=t.mara, image=kept, alt="Mara, frowning")
    said = t.ann.do("narrate", text=f"![Oops](image:{gone})", format="markdown")["action"]
    assert sees(t.gm, gone)
    at = t.gm.do("retract", action=said)["action"]
    t.ann.do("set_portrait", character=t.mara, image=later)

    assert [sees(t.gm, image) for image in (kept, gone, later)] == [True, False, True]
    assert files_in(t.ann.request("GET", "archive").text).keys() == {kept, later}
    for erase in (False, True):
        options = {"at": at, "without_retracted": erase}
        made = server.request("POST", f"/api/campaigns/{t.gm.campaign}/forks", json=options).json()
        fork = Seat(server, made["id"], made["key"])
        assert [sees(fork, image) for image in (kept, gone, later)] == [True, False, False]
        assert files_in(fork.request("GET", "archive").text) == dict.fromkeys([kept] if erase else [kept, gone], True)


def with_a_large_picture(server):
    gm = server.campaign()
    image = gm.request("POST", "images", content=NOISE).json()["id"]
    gm.do("write_page", title="Static", image=image)
    upload(gm, "unused")
    return gm, image


def test_pictures_survive_export_import_and_backup_and_go_with_a_deleted_campaign(server, tmp_path):
    gm, image = with_a_large_picture(server)
    data = fetch(gm, image).content
    assert sees(gm, image)

    archive = server.request("GET", f"/api/campaigns/{gm.campaign}/export").content
    copy = server.request("POST", "/api/imports", content=archive, params={"as_copy": True}).json()
    assert cli("backup", "-o", tmp_path / "backup.db", "--db", server.db).returncode == 0
    assert cli("restore", tmp_path / "backup.db", gm.campaign, "--db", tmp_path / "new.db").returncode == 0

    assert files_in(archive) == {image: True}
    assert max(map(len, archive.splitlines())) < 270_000 < len(data)
    assert fetch(Seat(server, copy["id"], copy["seats"][0]["key"]), image).content == data
    with Store(str(tmp_path / "new.db")) as restored:
        assert restored.log(gm.campaign).files.read(image) == data
    with Store(server.db) as store:
        stream = store.log(gm.campaign).stream
        server.request("DELETE", f"/api/campaigns/{gm.campaign}", params={"confirm": gm.campaign})
        for table in ("files", "uploads", "thumbnails"):
            assert store.database.read(f"SELECT 1 FROM {table} WHERE stream = ?", stream) == []
    assert fetch(Seat(server, copy["id"], copy["seats"][0]["key"]), image).content == data


def test_an_archive_whose_files_were_spoiled_is_refused_by_its_line(server, tmp_path):
    *events, first, last = with_a_large_picture(server)[0].request("GET", "archive").text.splitlines(keepends=True)
    changed = json.dumps(json.loads(last) | {"data": "AAAA"})
    stranger = json.dumps({"file": sha256(b"\0\0\0").hexdigest(), "part": 1, "parts": 1, "data": "AAAA"})
    spoiled = [([], 1), ([first], 2), ([last, first], 1), ([first, changed], 2), ([first, last, stranger], 3)]

    with Store(str(tmp_path / "store.db")) as store:
        for files, line in spoiled:
            for read in (verify, lambda text: import_archive(store, text)):
                with pytest.raises(Refusal, match=f"line {len(events) + line}:"):
                    read(events + files)
        assert store.database.read("SELECT 1 FROM files") == []


def test_unused_uploads_are_limited_and_go_after_a_week(server, monkeypatch):
    gm = server.campaign()
    used, unused = upload(gm, "used"), upload(gm, "unused")
    gm.do("write_page", title="The mill", image=used)
    with Store(server.db) as store:
        log = store.log(gm.campaign)
        now = Moment.latest(log, gm.seq)
        monkeypatch.setattr(images, "MOST_UNUSED", 2)
        images.make_room(Reader(now, SeatHolder(gm.id)))
        log.files.add(picture_of("another"), gm.id)
        with pytest.raises(Refusal, match="too many files"):
            images.make_room(Reader(now, SeatHolder(gm.id)))

        later = time.time() + 9 * 24 * 3_600
        monkeypatch.setattr("server.store.files.time.time", lambda: later)
        images.make_room(Reader(now, SeatHolder(gm.id)))
        monkeypatch.undo()

    assert (sees(gm, used), sees(gm, unused)) == (True, False)
