"""Two servers on one PostgreSQL, with nothing between them but the database."""

import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import quote

import psycopg
import pytest

from server.store.store import Store
from tests.server.safety.checks import close_code, complaint, said
from tests.support.postgres import PASSWORD, Cluster
from tests.support.scenes import seated_table
from tests.support.servers import ROOT, Server, environment, eventually


class Keyless(Server):
    @property
    def host_key(self):
        return re.search(r"#host=(\w+)", self.output())[1]

    def request(self, method, path, key=None, **options):
        return super().request(method, path, key or self.host_key, **options)


@pytest.fixture(scope="module")
def cluster():
    """One of this module's own, since a test stops it."""
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def pair(cluster):
    """They start at the same moment on an empty database, and neither is given a host key."""
    db = cluster.create("shared")
    with ExitStack() as stack:
        servers = list(ThreadPoolExecutor().map(stack.enter_context, [Keyless(db, host_key="") for _ in range(2)]))
        yield servers
    for server in servers:
        assert "Traceback" not in server.output()
        assert "w:rd" not in server.output()
        assert quote(PASSWORD, safe="") not in server.output()


def test_the_host_key_that_one_server_made_holds_on_the_other(pair):
    here, there = pair

    assert here.host_key == there.host_key
    assert here.campaign().campaign in there.request("GET", "/api/campaigns").text


def test_many_processes_can_set_up_an_empty_database_at_once(cluster):
    db, ready = cluster.create("crowded"), threading.Barrier(8)

    def open_store(_):
        ready.wait()
        with Store(db) as store:
            return store.listings()

    assert list(ThreadPoolExecutor(8).map(open_store, range(8))) == [[]] * 8


def test_play_on_one_server_is_pushed_to_the_other(pair):
    t = seated_table(pair[0])
    far = t.bo.again(pair[1])

    done = t.gm.do("activate_generator", character=t.mara)

    assert far.until("update")["seq"] == done["seq"]
    assert far.view == t.gm.view


def test_an_append_wakes_a_listener_with_no_polling(pair):
    gm, woken = pair[0].campaign(), threading.Event()

    with Store(pair[0].db) as store:
        store.database.listen(woken.set)

        eventually(lambda: gm.do("chat", text="Wake up") and woken.wait(0.1))


def test_commands_that_race_are_all_decided_and_none_is_bounced(pair):
    t = seated_table(pair[0])
    tabs = [t.gm.again(server) for server in pair * 2]

    def award(tab):
        return [tab.do("activate_generator", character=t.mara)["action"] for _ in range(30)]

    actions = [action for found in ThreadPoolExecutor(4).map(award, tabs) for action in found]

    assert len(set(actions)) == 120
    assert [tab.sync().view["characters"][t.mara]["supply"] for tab in tabs] == [121] * 4


def test_one_command_sent_to_both_servers_at_once_happens_once(pair):
    gm = pair[0].campaign()
    tabs = [gm, gm.again(pair[1])]

    for number in range(20):
        for tab in tabs:
            tab.send({"type": "do", "id": str(number), "command": {"type": "chat", "text": str(number)}})
        assert tabs[0].until("done", "refused") == tabs[1].until("done", "refused")

    assert said(gm) == [str(number) for number in range(20)]


def test_a_server_never_refuses_or_answers_from_a_stale_state(pair):
    t = seated_table(pair[0])
    far = t.ann.again(pair[1])

    for _ in range(15):
        far.do("cancel_roll", roll=t.ann.make("call_roll", character=t.mara, goal="cross"))
        assert t.ann.get("view") == {"seq": far.seq, "view": far.view}


def test_a_revoked_seat_is_out_on_every_server(pair):
    gm = pair[0].campaign()
    far = gm.invite("Ann").again(pair[1])

    gm.do("revoke_seat", seat=far.id)

    assert far.request("GET", "view").status_code == 401
    assert far.until("refused")["wrong_key"]
    assert close_code(far.socket) == 1008


def test_a_deleted_campaign_is_gone_on_every_server(pair):
    here, there = pair
    idle, busy = (here.campaign().again(there) for _ in range(2))

    for gm in (idle, busy):
        here.request("DELETE", f"/api/campaigns/{gm.campaign}", params={"confirm": gm.campaign})
    answer = busy.request("POST", "commands", json={"id": "1", "command": {"type": "chat", "text": "Anyone?"}})

    assert answer.status_code == 401
    assert idle.until("refused")["wrong_key"]
    with Store(here.db) as store:
        assert store.database.events(busy.campaign, 0, None, 10) == []


def test_while_the_database_is_away_commands_are_unavailable_and_then_play_resumes(pair, cluster):
    gm = pair[0].campaign()
    far = gm.again(pair[1])

    cluster.stop()
    try:
        with ThreadPoolExecutor() as meanwhile:
            joining, health = meanwhile.submit(gm.again), meanwhile.submit(pair[1].request, "GET", "/healthz")
            assert gm.refusal("chat", id="patient", text="Hello?") == "unavailable"
        assert (joining.result().greeting["code"], health.result().status_code) == ("unavailable", 503)
        eventually(lambda: "The database is away" in pair[1].output())
    finally:
        cluster.start()

    done = eventually(lambda: (answer := gm.attempt("chat", id="patient", text="Hello?")).get("seq") and answer)
    assert far.until("update")["seq"] == done["seq"]
    far.do("chat", text="Back again")
    assert gm.until("update")["seq"] == done["seq"] + 1
    assert said(gm) == ["Hello?", "Back again"]


def test_export_and_import_move_a_campaign_to_sqlite_and_back(pair, cluster, run, path, tmp_path):
    gm = seated_table(pair[0]).gm
    files, last = [tmp_path / f"{number}.jsonl" for number in range(3)], cluster.create("moved")

    run("export", gm.campaign, "-o", files[0], "--db", pair[0].db)
    for db, source, target in zip((path, last), files, files[1:], strict=False):
        run("import", source, "--db", db)
        run("export", gm.campaign, "-o", target, "--db", db)

    assert {file.read_bytes() for file in files} == {gm.request("GET", "archive").content}
    assert "The ford" in run("search", gm.campaign, "ford", "--db", last).stdout


def test_a_urls_options_are_honoured(cluster, run):
    url, password = cluster.create("options"), quote(PASSWORD, safe="")
    by_socket = f"postgresql:///options?host={cluster.folder}&port={cluster.port}&user=gm&password={password}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute('CREATE SCHEMA "story-fold"')

    assert run("new", "One", "--db", f"{url}?sslmode=disable").returncode == 0
    assert "One" in run("list", "--db", by_socket).stdout
    assert "SSL was required" in complaint(run("list", "--db", f"{url}?sslmode=require"))
    assert run("new", "Two", "--db", f"{url}?options=-csearch_path%3Dstory-fold").returncode == 0
    assert "Two" not in run("list", "--db", url).stdout


@pytest.mark.slow
def test_the_manuals_url_checks_the_certificate_and_needs_no_home_folder(tmp_path, run, monkeypatch):
    manual = (ROOT / "docs" / "host" / "postgresql.md").read_text(encoding="utf-8")
    monkeypatch.setenv("HOME", str(tmp_path / "hidden"))
    with Cluster() as cluster:
        cluster.create("storyfold")
        shutil.copy(cluster.use_tls(), tmp_path / "storyfold-ca.crt")
        url = re.search(r"STORYFOLD_DB='(.*)'", manual)[1].replace("/etc", str(tmp_path))
        url = url.replace("storyfold@db.example.org", f"gm@127.0.0.1:{cluster.port}")
        line = re.search(r"echo '(.*)'", manual)[1].replace("db.example.org", "127.0.0.1")
        (passfile := tmp_path / "storyfold.pgpass").touch(mode=0o600)
        passfile.write_text(line.replace("storyfold:PASSWORD", "gm:" + PASSWORD.replace(":", r"\:")), encoding="utf-8")

        assert run("new", "One", "--db", url).returncode == 0
        assert "does not match host name" in complaint(run("list", "--db", url.replace("127.0.0.1", "localhost")))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://gm:sesame@127.0.0.1:{port}/postgres",
        "postgresql://gm:open@sesame@127.0.0.1:{port}/postgres",
        "postgresql://gm:open/sesame@127.0.0.1:{port}/postgres",
        "postgresql://gm:sesame%zz@127.0.0.1:{port}/postgres",
        "postgresql://gm:sesame%ff@127.0.0.1:{port}/postgres",
        "postgresql://gm:sesame@127.0.0.1:{port}/postgres?colour=red",
        "postgresql://gm@127.0.0.1:{port}/postgres?password=sesame&connect_timeout=soon",
        "postgresql+psycopg://gm:sesame@127.0.0.1:{port}/postgres",
    ],
)
def test_a_url_that_fails_gets_one_line_without_its_password(cluster, run, url):
    result = run("serve", "--db", url.format(port=cluster.port))

    assert "sesame" not in complaint(result) + result.stdout


def test_a_database_that_is_not_fit_is_left_alone(cluster, run):
    latin, used = cluster.create("latin", "ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"), cluster.create("used")
    with psycopg.connect(used, autocommit=True) as connection:
        connection.execute("CREATE TABLE campaigns (advert TEXT)")

    assert "ENCODING 'UTF8'" in complaint(run("list", "--db", latin))
    assert "is not a Storyfold store" in complaint(run("list", "--db", used))


def test_without_the_extra_the_message_says_how_to_install_it(cluster):
    without = "import sys; sys.modules['psycopg'] = None; from server.cli import main; main()"
    command = [sys.executable, "-c", without, "serve", "--db", cluster.url("postgres")]

    result = subprocess.run(command, capture_output=True, text=True, env=environment(), cwd=ROOT)

    assert "psycopg[binary]" in complaint(result)


def test_presence_shows_who_is_on_the_other_server(pair):
    gm = pair[0].campaign()
    near = gm.invite("Ann")
    far = near.again(pair[1])
    near.close()

    eventually(lambda: far.sync().online == gm.sync().online == sorted([gm.id, far.id]))
    far.close()
    eventually(lambda: gm.sync().online == [gm.id])
