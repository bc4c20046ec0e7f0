"""Getting into a seat and staying in it: chosen keys, the device's cookie, asking to return, roles and namesakes."""

import secrets
from http.cookies import SimpleCookie

import pytest
from websockets.exceptions import ConnectionClosed

from server import limits
from tests.server.safety.checks import from_a_new_address
from tests.support.clients import Seat
from tests.support.servers import eventually


def new_key():
    return secrets.token_hex(20)


@pytest.fixture
def gm(site):
    return site.campaign()


@pytest.fixture
def visit(site, gm):
    """Requests with the key of the group's link."""
    group = gm.do("open_invitation")["result"]["key"]

    def visit(path, **body):
        path = f"/api/campaigns/{gm.campaign}/{path}"
        return site.request("POST" if body else "GET", path, group, json=body or None, headers=from_a_new_address())

    return visit


def opens(seat, key):
    path = f"/api/campaigns/{seat.campaign}/view"
    return seat.server.request("GET", path, key, headers=from_a_new_address()).is_success


def test_taking_a_seat_again_after_a_lost_answer_gives_the_same_seat(gm, visit):
    key = new_key()
    first, again = visit("seats", name="Ann", key=key).json(), visit("seats", name="Anne", key=key).json()

    assert first == again
    assert Seat(gm.server, gm.campaign, key).id == first["id"]
    assert [seat["name"] for seat in gm.sync().view["seats"].values()] == ["GM", "Ann"]
    assert visit("seats", name="Bo", key="1234").json()["field"] == "key"


def test_whoever_chooses_a_key_has_it_though_the_answer_is_lost_and_the_log_does_not(gm):
    key, archive = new_key(), f"/api/campaigns/{gm.campaign}/archive"
    gm.send({"type": "do", "id": "1", "command": {"type": "rekey_seat", "seat": gm.id}, "key": key})
    gm.until("refused")

    assert Seat(gm.server, gm.campaign, key).id == gm.id
    assert key not in gm.server.request("GET", archive, key).text


def test_a_gm_lets_one_asker_back_which_stops_the_old_link_and_the_other_askers(gm, visit):
    ann, hers, theirs = gm.invite("Ann"), new_key(), new_key()
    assert visit("invitation").json()["seats"] == {ann.id: "Ann"}
    asked = [visit("returns", seat=ann.id, key=key).json() for key in (hers, theirs, hers)]
    assert [each["status"] for each in asked] == ["waiting"] * 3
    waiting = {each["number"]: request for request, each in gm.sync().view["returns"].items()}
    assert list(waiting) == [asked[0]["number"], asked[1]["number"]]
    assert not opens(gm, hers)

    gm.do("answer_return", request=waiting[asked[0]["number"]], let_back=True)

    assert visit("returns", seat=ann.id, key=hers).json()["status"] == "let_back"
    assert visit("returns", seat=ann.id, key=theirs).json()["status"] == "turned_away"
    assert Seat(gm.server, gm.campaign, hers).id == ann.id
    assert (opens(gm, ann.key), opens(gm, theirs), gm.sync().view["returns"]) == (False, False, {})


@pytest.mark.parametrize("end", ["answer_return", "close_invitation", "revoke_seat", "change_role"])
def test_a_request_cannot_be_granted_once_it_is_refused_or_the_seat_or_the_group_link_has_changed(gm, visit, end):
    ann, key = gm.invite("Ann"), new_key()
    visit("returns", seat=ann.id, key=key)
    (request,) = gm.sync().view["returns"]
    fields = {
        "answer_return": {"request": request, "let_back": False},
        "revoke_seat": {"seat": ann.id},
        "change_role": {"seat": ann.id, "role": "gm"},
    }

    gm.do(end, **fields.get(end, {}))

    assert gm.refusal("answer_return", request=request, let_back=True) == "unknown_request"
    assert not opens(gm, key)


def test_a_gm_is_called_and_their_yes_is_harmless_until_the_asker_comes_for_it(gm, visit):
    ann, withdrawn, kept = gm.invite("Ann"), new_key(), new_key()
    for key in (withdrawn, kept):
        visit("returns", seat=ann.id, key=key)
        assert [call["text"] for call in gm.get("inbox")["calls"]] == ["Someone asks to come back as Ann."]
        gm.do("answer_return", request=next(iter(gm.sync().view["returns"])), let_back=True)
        assert (opens(gm, ann.key), gm.get("inbox")["calls"]) == (True, [])
        visit("returns/withdrawals", key=withdrawn)
    gm.do("close_invitation")

    assert (opens(gm, withdrawn), opens(gm, kept), opens(gm, ann.key)) == (False, True, False)


def test_a_campaign_is_made_once_though_its_answer_is_lost(site, gm):
    for path, body in (("", {"name": "Once", "game": "drives"}), (f"/{gm.campaign}/forks", {})):
        headers = {"Idempotency-Key": new_key()}
        first, again = (site.request("POST", f"/api/campaigns{path}", json=body, headers=headers) for _ in range(2))

        assert (first.status_code, first.json()) == (201, again.json())


def test_forks_have_names_of_their_own_and_a_gm_or_the_host_can_rename(site):
    gm = site.campaign(name="Weir")

    def names():
        listed = site.request("GET", "/api/campaigns").json()["campaigns"]
        return [each["name"] for each in listed if "Weir" in each["name"]]

    forks = [site.request("POST", f"/api/campaigns/{gm.campaign}/forks", json={}).json() for _ in range(2)]
    assert names() == ["Weir", "Weir (fork)", "Weir (fork 2)"]
    gm.do("rename_campaign", name="Old Weir")
    site.request("PATCH", f"/api/campaigns/{forks[0]['id']}", json={"name": "New Weir"})
    later = site.request("POST", f"/api/campaigns/{gm.campaign}/forks", json={}).json()

    eventually(lambda: names() == ["Old Weir", "New Weir", "Weir (fork 2)", "Old Weir (fork)"])
    titles = [Seat(site, each["id"], each["key"]).view["campaign"]["name"] for each in (forks[0], later)]
    assert (gm.again().greeting["title"], titles) == ("Old Weir", ["New Weir", "Old Weir (fork)"])


def test_another_servers_cookies_are_left_alone_and_one_seat_can_be_forgotten(site, gm):
    ann = gm.invite("Ann")
    cookies = {f"storyfold.{gm.campaign}.{seat.id}": seat.key for seat in (gm, ann)} | {"storyfold.elsewhere.s2": "1"}
    headers = {"Cookie": "; ".join(map("=".join, cookies.items()))}

    def removed(method, **params):
        answer = site.request(method, "/api/device/seats", None, headers=headers, params=params)
        return [each.partition("=")[0] for each in answer.headers.get_list("Set-Cookie")]

    assert (removed("GET"), removed("DELETE")) == ([], list(cookies)[:2])
    assert removed("DELETE", campaign=gm.campaign, seat=ann.id) == list(cookies)[1:2]


def test_nobody_can_ask_for_a_gms_seat(gm, visit):
    assert visit("returns", seat=gm.id).status_code == 403


def test_a_second_seat_of_one_name_is_told_apart_until_its_name_is_corrected(gm, visit):
    gm.invite("Gwen")
    taken = visit("seats", name="gwen.").json()
    said = Seat(gm.server, gm.campaign, taken["key"]).do("chat", text="Trust me.")["action"]
    entry = gm.sync().entries[said]
    assert (gm.view["seats"][taken["id"]]["name"], entry["by"]) == ("gwen. (2)", "gwen. (2)")
    assert entry["text"] == "gwen. (2): Trust me."

    gm.do("correct_wording", action=said - 1, field="name", text="Gwen B")

    assert gm.view["seats"][taken["id"]]["name"] == "Gwen B"


def test_a_gm_who_becomes_a_player_is_told_no_more_secrets_and_the_last_gm_stays_one(gm):
    co = gm.invite("Cy", "gm")
    gm.do("write_page", title="A note", text="The mayor did it.")
    gm.do("change_role", seat=co.id, role="player")
    gm.do("write_page", title="A note", text="So did the vicar.")

    with pytest.raises(ConnectionClosed, match="1012"):
        co.until("pong")
    assert "vicar" not in str(co.heard)
    co.reconnect()
    assert "mayor" not in str(co.greeting) + co.request("GET", "log").text
    assert gm.refusal("change_role", seat=gm.id, role="player") == "last_gm"


def test_a_player_must_give_up_their_character_to_become_a_spectator(gm):
    ann = gm.invite("Ann")
    mara = ann.make("create_character", name="Mara", generator="Row", traits=[{"name": each} for each in "abc"])
    assert gm.refusal("change_role", seat=ann.id, role="spectator") == "seat_has_character"
    gm.do("set_aside", character=mara)
    gm.do("change_role", seat=ann.id, role="spectator")
    assert ann.refusal("chat", text="Still here.") == "forbidden"


def test_a_fork_has_no_group_link_that_nobody_holds(site, gm, visit):
    visit("returns", seat=gm.invite("Ann").id)
    made = site.request("POST", f"/api/campaigns/{gm.campaign}/forks", json={}).json()

    view = Seat(site, made["id"], made["key"]).view
    assert (view["invitation_open"], view["returns"]) == (False, {})


def test_a_copy_has_a_name_of_its_own_and_new_links(site):
    gm = site.campaign(name="Twice Told")
    gm.invite("Ann")
    archive = gm.request("GET", "archive").content
    plain, linked = (
        site.request("POST", "/api/imports", params={"as_copy": True, "new_links": new}, content=archive).json()
        for new in (False, True)
    )

    assert (plain["name"], linked["name"]) == ("Twice Told (copy)", "Twice Told (copy 2)")
    assert [seat["link"].startswith(site.url) for seat in plain["seats"]] == [True, True]
    seats = [Seat(site, linked["id"], seat["key"]) for seat in linked["seats"]]
    assert [seat.view["seats"][seat.id]["name"] for seat in seats] == ["GM", "Ann"]
    assert seats[0].greeting["title"] == "Twice Told (copy 2)"
    assert not opens(seats[0], gm.key)


def device(site, method, path, cookies, key=None, **headers):
    """A request with only these cookies, and those that its answer sets."""
    headers |= {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()), **from_a_new_address()}
    answer, changed = site.request(method, path, key, headers=headers), SimpleCookie()
    site.http.cookies.clear()
    for header in answer.headers.get_list("Set-Cookie"):
        changed.load(header)
    return answer, changed


def remembered(seat, **headers):
    (cookie,) = device(seat.server, "PUT", f"/api/device/{seat.campaign}", {}, seat.key, **headers)[1].values()
    return cookie


def test_the_cookie_gives_a_seat_back_to_this_servers_pages_and_is_good_for_nothing_else(site, gm):
    ann = gm.invite("Ann")
    cookie = remembered(ann)
    jar = {cookie.key: cookie.value, "other": "thing"}

    assert (cookie["httponly"], cookie["samesite"], cookie["path"], cookie["secure"]) == (True, "strict", "", "")
    assert remembered(ann, Origin=site.url.replace("http", "https"))["secure"]
    assert device(site, "GET", "/api/device/seats", jar)[0].json()["seats"] == [
        {"campaign": gm.campaign, "title": "The Ferry", "seat": ann.id, "name": "Ann", "role": "player", "key": ann.key}
    ]
    for method in ("GET", "DELETE"):
        assert device(site, method, "/api/device/seats", jar, Origin="https://other.test")[0].status_code == 403
    assert device(site, "GET", f"/api/campaigns/{gm.campaign}/view", jar)[0].status_code == 401
    assert list(device(site, "DELETE", "/api/device/seats", jar)[1]) == [cookie.key]


@pytest.mark.parametrize("command", ["rekey_seat", "revoke_seat"])
def test_the_cookie_dies_with_its_key(site, gm, command):
    ann = gm.invite("Ann")
    cookie = remembered(ann)
    gm.do(command, seat=ann.id)

    answer, changed = device(site, "GET", "/api/device/seats", {cookie.key: cookie.value})

    assert (answer.json(), changed[cookie.key]["max-age"]) == ({"seats": []}, "0")


def test_a_device_that_has_as_many_seats_as_it_may_loses_the_oldest(site, gm):
    jar = {f"storyfold.c{number}.s2": "0" for number in range(limits.SEATS_PER_DEVICE)}

    _, changed = device(site, "PUT", f"/api/device/{gm.campaign}", jar, gm.key)

    assert [name for name, cookie in changed.items() if cookie["max-age"] == "0"] == ["storyfold.c0.s2"]
