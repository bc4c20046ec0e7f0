"""What was taken back after a backup or an export does not come back with it."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from server.campaigns.archive.reading import verify
from server.store.store import Store
from tests.server.safety.test_seats import opens
from tests.support.clients import Seat
from tests.support.servers import Server


def second_thoughts(server, keep):
    """A campaign is kept, and then its GM takes back one of everything."""
    gm = server.campaign()
    t = SimpleNamespace(gm=gm, gil=gm.invite("Gil", "gm"), **{n.lower(): gm.invite(n) for n in ("Ann", "Bo", "Cy")})
    t.group = gm.do("open_invitation")["result"]["key"]
    said, page = gm.do("chat", text="XRETRACTED")["action"], gm.npc("Hobb", text="XHIDDEN")
    gm.do("chat", text="XSTANDS")
    t.kept = keep(gm)
    gm.do("retract", action=said)
    gm.do("hide_page", page=page)
    gm.do("revoke_seat", seat=t.bo.id)
    gm.do("change_role", seat=t.gil.id, role="player")
    gm.do("close_invitation")
    t.new_key = gm.do("rekey_seat", seat=t.cy.id)["result"]["key"]
    return t


def words_for(seat):
    return set(re.findall(r"X[A-Z]{6,}", "".join(seat.request("GET", path).text for path in ("log", "archive"))))


def links_in(output):
    return {name: rest for name, *rest in re.findall(r"(\w+) \((\w+)\): .*campaign=(\w+)&key=(\w+)", output)}


@pytest.mark.parametrize(("out", "back"), [("backup", "restore"), ("export", "import")])
def test_a_copy_opens_to_no_old_key_and_lacks_what_its_original_has_taken_back(server, run, tmp_path, out, back):
    def keep(gm):
        run(out, *[gm.campaign] * (out == "export"), "-o", tmp_path / "kept", "--db", server.db)
        return verify(gm.request("GET", "archive").text.splitlines())["hash"]

    t = second_thoughts(server, keep)

    done = run(back, tmp_path / "kept", *[t.gm.campaign] * (back == "restore"), "--as-copy", "--db", server.db)

    links = links_in(done.stdout)
    assert {name: link[0] for name, link in links.items()} == {"GM": "GM"} | dict.fromkeys(
        ("Gil", "Ann", "Cy"), "player"
    )
    gm, gil = (Seat(server, *links[name][1:]) for name in ("GM", "Gil"))
    assert not any(opens(gm, key) for key in (t.gm.key, t.gil.key, t.ann.key, t.bo.key, t.cy.key, t.new_key))
    assert (words_for(gil), gm.view["invitation_open"]) == ({"XSTANDS"}, False)
    assert verify(gm.request("GET", "archive").text.splitlines(), t.kept)["continues_from"]


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_restore_into_another_store_keeps_links_unless_the_old_store_has_stopped_them(
    db, run, path, tmp_path, is_lost
):
    with Server(path) as old:
        t = second_thoughts(old, lambda gm: run("backup", "--db", path).stdout[len("Backed up to ") : -2])
    if is_lost:
        (tmp_path / "storyfold.db").write_bytes(b"rot" * 1_000)

    assert ("is taken back here too" in run("restore", t.kept, "--db", db).stdout) != is_lost

    with Server(db) as new:
        gm, ann = (Seat(new, t.gm.campaign, seat.key) for seat in (t.gm, t.ann))
        assert [opens(gm, key) for key in (t.bo.key, t.cy.key, t.new_key)] == [is_lost, is_lost, not is_lost]
        assert (gm.view["seats"][t.gil.id]["role"] == "gm", gm.view["invitation_open"]) == (is_lost, is_lost)
        assert words_for(ann) == ({"XSTANDS", "XRETRACTED", "XHIDDEN"} if is_lost else {"XSTANDS"})


def test_no_damage_to_the_old_store_stops_a_restore_into_another(run, path, tmp_path):
    run("new", "One", "--db", path)
    backup, whole = run("backup", "--db", path).stdout[len("Backed up to ") : -2], Path(path).read_bytes()

    for start in range(0, len(whole), 4_096):
        Path(path).write_bytes(whole[:start] + b"\xff" * 4_096 + whole[start + 4_096 :])
        done = run("restore", backup, "--db", tmp_path / f"{start}.db")
        assert (done.returncode, done.stdout[:12]) == (0, "Restored One"), done.stderr


def test_a_removed_gm_stays_out_though_the_backup_has_no_other(db, run, path):
    with Server(path) as old:
        gm = old.campaign()
        backup = run("backup", "--db", path).stdout[len("Backed up to ") : -2]
        gm.invite("Gil", "gm").do("revoke_seat", seat=gm.id)

    run("restore", backup, "--db", db)

    with Server(db) as new:
        heir = Seat(new, *links_in(run("link", gm.campaign, "--db", db).stdout)["GM"][1:])
        assert not opens(heir, gm.key)


@pytest.mark.parametrize("seq", [2, 3])
def test_a_campaign_that_is_damaged_can_still_be_restored_beside_itself(db, run, tmp_path, seq):
    run("new", "One", "--db", db)
    run("backup", "--db", db, "-o", backup := tmp_path / "backup.db")
    run("link", "One", "--db", db)
    with Store(db) as store:
        store.database.write("UPDATE stored_events SET state = ? WHERE originator_version = ?", b"rot", seq)

    done = run("restore", backup, "--as-copy", "--db", db)

    assert (done.returncode, list(links_in(done.stdout))) == (0, ["GM"])
    assert "must be done again" in done.stdout
