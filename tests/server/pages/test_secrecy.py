"""A hidden page leaves no trace, and the rest comes through undo, archives, forks and backups."""

import json
import re

import pytest

from tests.server.files.pictures import upload
from tests.server.pages.reading import edit, imported, mentioned, say, seats_of, shown
from tests.support.clients import Seat
from tests.support.servers import Server, eventually

_TIMES = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


def answers(seat, pages, **params):
    """All that a seat can learn of some pages, and of some names."""
    paths = ["pages?", "at-hand?", *(f"titles?q={q}" for q in ("", "v", "mill", "x"))]
    paths += [f"pages/{page}{rest}" for page in pages for rest in ("?", "?version=1", "/versions?", "/mentions?")]
    query = "".join(f"&{name}={value}" for name, value in params.items())
    found = {path: seat.request("GET", path + query) for path in paths}
    names = ["Voss", "The Mill", "Places/The Mill", "Vera Voss"]
    found["lookup"] = seat.request("POST", "lookup", json={"targets": names, "ids": pages}, params=params)
    found["markup"] = seat.request("POST", "markup", json={"text": "[[" + "]] [[".join(names) + "]]"}, params=params)
    return {path: (answer.status_code, _TIMES.sub("", answer.text)) for path, answer in found.items()}


def world(gm, secret):
    """The same public story, whatever `secret` makes of the words that only GMs see."""
    hidden = [
        gm.make("write_page", title=secret("The Mill"), text=secret("[[Alderman Voss]]")),
        gm.make("write_page", title=secret("Vera Voss"), kind="npc", aliases=[secret("Voss")]),
        *imported(gm, secret("Places/The Mill")),
    ]
    voss = gm.make("write_page", title=secret("Voss"), kind="npc", text=secret("A draft on [[The Mill]]"))
    edit(gm, voss, title="Alderman Voss", text="Knows [[Vera Voss|someone]].", secret=secret("Burnt [[The Mill]]"))
    gm.do("show_page", page=voss)
    mill = shown(gm, "The Mill", kind="place", text="Owned by [[Alderman Voss]].")
    gm.do("keep_at_hand", page=mill)
    gm.do("frame_scene", title="Dawn", place=mill)
    say(gm, "Voss walks to [[The Mill|work]].")
    return [voss, mill, *hidden]


def test_hidden_pages_change_no_answer_that_a_player_gets(server):
    gms = server.campaign(), server.campaign()
    ann, twin = (gm.invite("Ann") for gm in gms)
    pages, _ = world(gms[0], lambda words: words), world(gms[1], lambda words: "x")

    assert answers(ann, pages) == answers(twin, pages) == answers(gms[0], pages, audience="table")
    assert answers(gms[0], pages) != answers(gms[1], pages)
    assert [len(mentioned(ann, page)) for page in pages[:2]] == [1, 2]
    assert ann.request("GET", f"pages/{pages[2]}").content == ann.request("GET", "pages/w999").content


def test_time_travel_gives_a_player_no_page_that_has_since_been_taken_back(gm, ann):
    pages = [gm.npc("Voss"), shown(gm, "Vera Voss"), shown(gm, "The Mill")]
    then = gm.seq
    assert len(ann.get("pages", at=then)["pages"]) == 3

    gm.do("undo", action=then)
    gm.do("hide_page", page=pages[0])
    gm.do("discard_page", page=pages[1])

    assert answers(ann, pages, at=then) == answers(ann, pages) == answers(ann, pages, at=2)
    assert len(gm.get("pages", at=then)["pages"]) == 3


def test_a_private_page_is_for_its_author_and_the_gms(gm, ann):
    bo, mill = gm.invite("Bo"), shown(gm, "The Mill")
    diary = ann.make("write_page", title="Diary", text="[[The Mill]]", private=True)
    edit(gm, diary, secret="Untrue")

    assert [seat.get(f"pages/{mill}")["backlinks"] for seat in (gm, ann, bo)] == [[diary], [diary], []]
    assert "Untrue" not in json.dumps(answers(ann, [diary]))
    assert (ann.get(f"pages/{diary}")["may_edit"], ann.get(f"pages/{mill}")["may_edit"]) == (True, False)


@pytest.mark.slow
def test_pages_come_through_a_rewind_a_fork_an_archive_a_backup_and_a_rebuild(server, gm, ann, run, tmp_path):
    pages = world(gm, lambda words: words)
    before = {"gm": answers(gm, pages), "player": answers(ann, pages)}
    gm.do("rewind", to=3)
    assert ann.get("pages") == {"pages": []}
    gm.do("redo")
    host = f"/api/campaigns/{gm.campaign}"

    forked = seats_of(server, server.request("POST", f"{host}/forks", json={}).json())
    archive = server.request("GET", f"{host}/export").content
    copied = seats_of(server, server.request("POST", "/api/imports?as_copy=true", content=archive).json())
    run("backup", "-o", tmp_path / "backup.db", "--db", server.db)
    restored = run("restore", tmp_path / "backup.db", gm.campaign, "--as-copy", "--db", server.db).stdout
    assert run("rebuild", gm.campaign, "--db", server.db).returncode == 0

    for role, seat in (("gm", gm), ("player", ann)):
        *_, link = re.findall(rf"(?i)\({role}\): .*campaign=(\w+)&key=(\w+)", restored)
        for each in (seat, forked[role], copied[role], Seat(server, *link)):
            assert answers(each, pages) == before[role]


@pytest.mark.slow
@pytest.mark.parametrize("db", ["postgres"], indirect=True)
def test_two_servers_give_the_same_answers_as_either_one_writes(db):
    with Server(db) as here, Server(db) as there:
        gm = here.campaign()
        ann = gm.invite("Ann")
        pages, far_gm, far_ann = world(gm, lambda words: words), gm.again(there), ann.again(there)
        assert answers(far_ann, pages) == answers(ann, pages)

        hidden = far_gm.do("hide_page", page=pages[0])
        eventually(lambda: ann.sync().seq == hidden["seq"])

        assert ann.get(f"pages/{pages[1]}")["backlinks"] == ann.get(f"pages/{pages[1]}")["links"] == []
        assert answers(far_gm, pages) == answers(gm, pages)


def test_a_past_view_loses_the_portrait_of_a_page_that_was_hidden_since(server):
    gm = server.campaign()
    ann, image = gm.invite("Ann"), upload(gm, "Voss")
    voss = shown(gm, "Voss", kind="npc", image=image, alt="A man with a burnt hand")
    gm.do("frame_scene", title="Dawn")
    then = gm.do("enter_scene", character=voss)["seq"]
    gm.do("chat", text="Who is that?")
    assert ann.get("view", at=then)["view"]["portraits"] == {voss: {"image": image, "alt": "A man with a burnt hand"}}

    gm.do("hide_page", page=voss)

    assert ann.get("view", at=then)["view"]["portraits"] == {}
