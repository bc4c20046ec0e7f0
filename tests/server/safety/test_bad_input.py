"""Generated input on the socket, in archives and on every route: no 5xx, no traceback, and nothing recorded."""

import json
from hashlib import sha256
from io import BytesIO

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from domain.refusal import Refusal
from projections.games import GAMES
from server.campaigns.archive.importing import import_archive
from server.campaigns.archive.reading import lines_of, verify
from server.store.store import Store
from tests.server.safety.checks import bare_socket, close_code, from_a_new_address
from tests.server.safety.scripts import Troupe
from tests.support.clients import Seat
from tests.support.servers import HOST_KEY

pytestmark = pytest.mark.filterwarnings("ignore:Do not use the `random` module")  # The clients' libraries do.

TEXT = st.text(st.characters(), max_size=12) | st.sampled_from(["\x00", "\ud800", "s2", "gm", "text"])
ATOMS = st.none() | st.booleans() | st.integers(-2, 120) | st.integers() | st.floats() | TEXT
JSON = st.recursive(
    ATOMS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3), max_leaves=4
)


def places_in(value):
    """Each container in a JSON value, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


def spoiled(data, original, relatives=()):
    """A copy with one part removed, or replaced: by anything, or by what belongs in the same field elsewhere."""
    copy = json.loads(json.dumps(original))
    parent, key = data.draw(st.sampled_from(list(places_in(copy))))
    misplaced = [other[name] for each in relatives for other, name in places_in(each) if name == key]
    if data.draw(st.integers(0, 5)) == 5:
        del parent[key]
    else:
        parent[key] = data.draw(st.sampled_from(misplaced) if misplaced and data.draw(st.booleans()) else JSON)
    return copy


@pytest.fixture(scope="module", params=GAMES)
def troupe(site, request):
    return Troupe(site, request.param).play()


@settings(max_examples=100)
@given(st.text() | st.binary() | JSON.map(json.dumps))
def test_noise_on_the_socket_is_refused_and_the_socket_stays_open(troupe, noise):
    seq = troupe.gm.sync().seq

    troupe.gm.socket.send(noise)

    assert troupe.gm.until("refused")["code"] == "malformed"
    assert troupe.gm.sync().seq == seq


@settings(max_examples=200)
@given(st.data())
def test_a_spoiled_command_is_answered_and_is_recorded_only_if_it_is_accepted(troupe, data):
    gm = troupe.gm
    commands = [c for c in troupe.sent if c["type"] not in ("pause", "revoke_seat", "rekey_seat", "change_role")]
    seq, command = gm.sync().heard[-1]["seq"], spoiled(data, data.draw(st.sampled_from(commands)), commands)

    gm.send({"type": "do", "id": f"spoiled{len(gm.heard)}", "command": command})

    answer = gm.until("done", "refused")
    assert "id" in answer
    assert gm.sync().heard[-1]["seq"] == max(seq, answer.get("seq", 0))  # A repeat names its first action.


@settings(max_examples=30)
@given(st.data())
def test_a_spoiled_hello_is_refused_and_the_socket_closed(site, data):
    with bare_socket(site, "0123456789abcdef", additional_headers=from_a_new_address()) as socket:
        socket.send(json.dumps(spoiled(data, {"type": "hello", "protocol": 1, "key": "guess"})))

        assert json.loads(socket.recv(30))["code"] in ("malformed", "forbidden")
        assert close_code(socket) == 1008


@pytest.mark.parametrize(
    ("frame", "code"),
    [(Frame(Opcode.TEXT, b"\xff").serialize(mask=True), 1007), (b"\x8f\x80\0\0\0\0", 1002)],
    ids=["not UTF-8", "no such opcode"],
)
def test_a_broken_frame_closes_the_socket_and_leaves_no_traceback(site, frame, code):
    gm = site.campaign()

    gm.socket.socket.sendall(frame)

    assert close_code(gm.socket) == code
    assert "Traceback" not in site.output()


def chained(header, events):
    """An archive whose hashes are right, whatever its events say."""
    link, lines = "0" * 64, []
    for event in events:
        body = json.dumps(event, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
        link = sha256((link + sha256(body).hexdigest()).encode()).hexdigest()
        lines.append(json.dumps(event | {"hash": link}))
    return "\n".join([json.dumps(header | {"events": len(events), "hash": link}), *lines]).encode()


@pytest.fixture(scope="module")
def archive(site, troupe):
    return Troupe(site, troupe.gm.view["campaign"]["game"]).play().gm


@settings(max_examples=50)
@given(st.data())
def test_an_archive_with_any_bytes_changed_is_refused_or_means_the_same(archive, scratch, data):
    whole = archive.request("GET", "archive").content
    start = data.draw(st.integers(whole.index(b"\n"), len(whole) - 1))
    changed = whole[:start] + data.draw(st.binary(max_size=4)) + whole[start + data.draw(st.integers(0, 900)) :]
    before = rows_in(scratch)

    try:
        import_archive(scratch, lines_of(BytesIO(changed)), as_copy=True)
    except Refusal as refusal:
        assert "line" in refusal.message  # noqa: PT017
        assert rows_in(scratch) == before
    else:
        assert verify(lines_of(BytesIO(changed))) == verify(lines_of(BytesIO(whole)))


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("scratch") / "storyfold.db")) as store:
        yield store


def rows_in(store):
    count = "SELECT (SELECT COUNT(*) FROM campaigns) + (SELECT COUNT(*) FROM stored_events) AS count"
    return store.database.read(count)[0]["count"]


@settings(max_examples=30)
@given(st.data())
def test_well_chained_nonsense_is_refused_whole_or_gives_a_campaign_that_can_be_read(site, archive, data):
    header, *events = map(json.loads, archive.request("GET", "archive").content.splitlines())
    events = [{field: value for field, value in event.items() if field != "hash"} for event in events]
    place = data.draw(st.integers(0, len(events) - 1))
    events[place] = spoiled(data, events[place], events)
    before = site.request("GET", "/api/campaigns").json()

    answer = site.request("POST", "/api/imports?as_copy=true", content=chained(header, events))

    if answer.status_code != 201:
        assert answer.is_client_error, answer.text
        assert site.request("GET", "/api/campaigns").json() == before
    elif (gm := Seat(site, answer.json()["id"], archive.key)).greeting.get("code") != "forbidden":
        ledger = f"characters/{next(iter(gm.view['characters']))}/ledger"
        for path in ("log?limit=500", "timeline?limit=500", "search?q=zebra", "pages", "book", ledger):
            assert gm.request("GET", path).status_code < 500, path
        assert gm.request("POST", "preview", json={"type": "undo", "action": 8}).status_code < 500
        assert site.request("POST", f"/api/campaigns/{gm.campaign}/forks", json={}).status_code < 500
        gm.close()


@schemathesis.serializer("application/x-ndjson", "application/zip", "application/vnd.sqlite3")
def as_it_is(_, body):
    return getattr(body, "data", None) or repr(body).encode()


@pytest.mark.slow
def test_schemathesis_gets_no_server_error_and_records_nothing_by_a_refusal(server):
    troupe = Troupe(server, "generators").play()
    gm, document = troupe.gm, server.request("GET", "/openapi.json").json()
    for methods in document["paths"].values():
        for described in methods.values():
            described.pop("security", None)  # Or it would spoil the key, and get no further than the door.
    schema = schemathesis.openapi.from_dict(document)
    keys = {"host": HOST_KEY, "invitation": gm.do("open_invitation")["result"]["key"]}
    gm.do("invite", name="Spare", role="gm")
    real = {"character": next(iter(gm.view["characters"])), "npc": gm.npcs()[0]}
    statuses = set()

    def state():
        return server.request("GET", "/api/campaigns").json()

    for operation in (result.ok() for result in schema.get_all_operations()):
        key = keys.get(operation.tags[-1], gm.key)
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

        @settings(max_examples=6)
        @given(st.one_of(modes), st.booleans())
        def attempt(key, case, with_real_ids):
            names = case.path_parameters or {}
            if "campaign_id" in names:
                names |= {"campaign_id": gm.campaign} | {n: real[n] for n in names if n in real and with_real_ids}
            if case.path.endswith("/links") and not (isinstance(case.body, dict) and case.body.get("seat")):
                case.body = {"seat": "Spare"}  # By default it would replace the key that this test uses.
            before = case.method != "GET" and state()
            answer = case.call(server.url, headers={"Authorization": f"Bearer {key}"}, proxies={"http": None})
            statuses.add(answer.status_code)
            assert answer.status_code < 500
            if answer.status_code >= 400:
                assert {"code", "message"} <= answer.json().keys()
                assert not before or state() == before

        attempt(key)

    assert {200, 201, 400, 404} <= statuses
    assert 401 not in statuses
    assert "Traceback" not in server.output()
