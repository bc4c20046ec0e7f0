"""Every command and every route, with every kind of key."""

from pathlib import Path

import pytest

from projections.games import GAMES
from server.store.store import Store
from tests.server.files.pictures import picture_of, upload
from tests.server.safety.checks import from_a_new_address
from tests.server.safety.scripts import ROLES, Troupe
from tests.server.vault.samples import zipped
from tests.support.clients import Seat
from tests.support.long_campaign import build
from tests.support.servers import HOST_KEY

SEATS = set(ROLES)
EVERYONE = SEATS | {"none", "made up", "revoked", "replaced", "elsewhere", "group", "host"}
C = "/api/campaigns/{campaign_id}"
ARCHIVE, WEBHOOK, DEVICE, BACKUP, RESTORED = (object() for _ in range(5))

# Who may use each route, and a request that works for them.
ROUTES = {
    "GET /healthz": (EVERYONE, {}),
    "GET /api/games": (EVERYONE, {}),
    "GET /api/designs": (EVERYONE, {}),
    "GET /api/designs/{design}": (EVERYONE, {}),
    "GET /api/schema.json": (EVERYONE, {}),
    "GET /metrics": ({"host"}, {}),
    "GET /api/campaigns": ({"host"}, {}),
    "POST /api/campaigns": ({"host"}, {"json": {"name": "Another", "game": "generators"}}),
    "GET /api/reach": ({"host"}, {}),
    "GET /api/progress": ({"host"}, {"params": {"key": "1"}}),
    "GET /api/samples": ({"host"}, {}),
    "POST /api/samples/{sample}": ({"host"}, {}),
    "POST /api/imports": ({"host"}, {"params": {"as_copy": True}, "content": ARCHIVE}),
    f"GET {C}/export": ({"host"}, {}),
    f"POST {C}/forks": ({"host"}, {"json": {}}),
    f"POST {C}/links": ({"host"}, {"json": {"seat": "Spare"}}),
    f"GET {C}/links": ({"host"}, {}),
    f"PATCH {C}": ({"host"}, {"json": {"name": "Renamed"}}),
    "GET /api/backups": ({"host"}, {}),
    "POST /api/backups": ({"host"}, {"content": BACKUP}),
    "GET /api/backups/{backup}": ({"host"}, {}),
    "GET /api/backups/{backup}/campaigns": ({"host"}, {}),
    "POST /api/backups/{backup}/restores": ({"host"}, {"json": RESTORED}),
    f"POST {C}/returns/withdrawals": ({"group"}, {"json": {"key": "0" * 40}}),
    f"GET {C}/invitation": ({"group"}, {}),
    f"POST {C}/seats": ({"group"}, {"json": {"name": "Cy"}}),
    f"POST {C}/returns": ({"group"}, {"json": {"seat": "s3"}}),
    "PUT /api/device/{campaign_id}": (SEATS, {}),
    "GET /api/device/seats": (EVERYONE, {}),  # These two know only the cookies that they are sent: see test_seats.py.
    "DELETE /api/device/seats": (EVERYONE, {}),
    f"POST {C}/commands": (SEATS, {"json": {"id": "once", "command": {"type": "pause"}}}),
    f"POST {C}/preview": ({"gm"}, {"json": {"type": "rewind", "to": 2}}),
    f"POST {C}/verify": (SEATS, {"content": ARCHIVE}),
    f"POST {C}/images": (SEATS - {"spectator"}, {"content": picture_of("a ferry")}),
    f"POST {C}/lookup": (SEATS, {"json": {"targets": ["The Mill"]}}),
    f"POST {C}/markup": (SEATS, {"json": {"text": "*So.*"}}),
    f"POST {C}/pages": ({"gm"}, {"json": {"pages": ["w0"], "do": "hide"}}),
    f"POST {C}/vault": ({"gm"}, {"content": zipped({"Inn.md": "An inn."})}),
    f"POST {C}/discord": ({"gm"}, {"json": WEBHOOK}),
    f"PATCH {C}/discord": ({"gm"}, {"json": {"mirror": True}}),
    f"POST {C}/discord/recap": ({"gm"}, {"json": {}}),
    f"POST {C}/discord/retries": ({"gm"}, {"json": {}}),
    f"POST {C}/discord/dismissals": ({"gm"}, {"json": {}}),
    f"DELETE {C}/discord": ({"gm"}, {}),
    f"PUT {C}/discord/user": (SEATS, {"json": {"id": "80351110224678912"}}),
    f"POST {C}/push": (SEATS, {"json": DEVICE}),
    f"GET {C}/push": (SEATS, {}),
    f"DELETE {C}/push": (SEATS, {}),
    f"GET {C}/discord": (SEATS, {}),
    f"POST {C}/transcript": ({"gm"}, {"content": b"Ann: Hello."}),
    f"GET {C}/actions/{{action}}/copies": ({"gm"}, {}),  # Or the author of its words.
    f"GET {C}/transcript": ({"gm"}, {}),
    f"GET {C}/names": ({"gm"}, {}),
    f"POST {C}/drafts": ({"gm"}, {"json": {"text": "They crossed."}, "params": {"session": 2}}),
    f"GET {C}/prep": ({"gm"}, {}),
    f"POST {C}/wrap-up/drafts": ({"gm"}, {"json": {"scenes": []}}),
    f"POST {C}/qr": (SEATS, {"json": {"link": "http://127.0.0.1/#key=1"}}),
    **{
        f"GET {C}/{path}": (SEATS, {})
        for path in (
            *(
                "view",
                "timeline",
                "log",
                "search",
                "archive",
                "moves",
                "actions/{action}/words",
            ),
            *("recap/edits", "images/{image}", "wrap-up", "contents", "vault", "inbox"),
            *("pages", "pages/{page}", "pages/{page}/versions", "pages/{page}/mentions", "titles", "at-hand"),
            *("folders", "source", "source/chat"),
            *("design", "shared-sheet/ledger"),
            *("ask", "threads", "threads/{thread}", "pages/{page}/history"),
            *("characters/{character}", "characters/{character}/ledger", "clocks/{clock}/ledger"),
            *("recap", "recap/previously", "recap/since", "recap/story", "book", "cast/{npc}"),
            *("characters/{character}/arc", "characters/{character}/sheet", "characters/{character}/profile"),
        )
    },
    f"DELETE {C}": ({"host"}, {}),  # Last, since it works.
}


def strangers_to(site, troupe):
    """Keys that open no seat at this table."""
    revoked, replaced = (troupe.gm.do("invite", name=name, role="gm")["result"] for name in ("Gone", "Spare"))
    troupe.gm.do("revoke_seat", seat=revoked["id"])
    troupe.gm.do("rekey_seat", seat=replaced["id"])
    return {
        "none": None,
        "made up": "0" * 40,
        "revoked": revoked["key"],
        "replaced": replaced["key"],
        "elsewhere": site.campaign().key,
        "group": troupe.group_key,
        "host": HOST_KEY,
    }


class Gatecrashers(Troupe):
    """Before each command, everyone who may not send it tries to."""

    def __init__(self, site, game):
        super().__init__(site, game)
        self.site, self.strangers = site, strangers_to(site, self)

    def is_hidden(self, page, role):
        return self.seats[role].request("GET", f"pages/{page}").status_code == 404

    def do(self, who, type, refused=None, refused_to_players=None, **fields):
        seq, order = self.gm.sync().seq, {"id": "try", "command": {"type": type, **fields}}
        # Any player may write a page. The script has the owner do it, so that it is theirs.
        for role in ROLES[: ROLES.index("player" if (who, type) == ("owner", "write_page") else who)]:
            hidden = role != "spectator" and "page" in fields and self.is_hidden(fields["page"], role)
            code, status = (
                ("unknown_page", 404) if hidden and type.endswith(("_page", "_table")) else ("forbidden", 403)
            )
            if refused_to_players and role != "spectator":
                code, status = refused_to_players, 404
            assert self.seats[role].refusal(type, **fields) == code, (type, role)
            assert self.seats[role].request("POST", "commands", json=order).status_code == status, (type, role)
        for name, key in self.strangers.items():
            path = f"/api/campaigns/{self.gm.campaign}/commands"
            answer = self.site.request("POST", path, key, json=order, headers=from_a_new_address())
            assert answer.status_code == 401, (type, name)
        assert self.gm.sync().seq == seq
        return super().do(who, type, refused, **fields)


@pytest.mark.parametrize("game", GAMES)
def test_every_command_is_refused_to_all_who_may_not_send_it(site, game):
    troupe = Gatecrashers(site, game).play()

    assert {command["type"] for command in troupe.sent} == GAMES[game].rules.commands.keys()


@pytest.mark.parametrize("role", ROLES[1:])
@pytest.mark.parametrize("game", GAMES)
def test_a_role_may_send_all_that_a_lesser_role_may(site, game, role):
    troupe = Troupe(site, game, at_least=role).play()

    lesser = {troupe.seats[each].id for each in ROLES[: ROLES.index(role)]}
    authors = {event["seat"] for event in troupe.gm.audit()}
    assert troupe.seats[role].id in authors
    assert not lesser & authors


def test_every_route_is_in_the_table_of_access(site):
    paths = site.request("GET", "/openapi.json").json()["paths"]

    assert {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods} == ROUTES.keys()


def test_every_route_answers_only_those_who_may_use_it(site, discord, pushes, path):
    with Store(path) as small:
        backed_up = build(small, 0).log.id
    troupe = Troupe(site, "generators").play()
    gm, troupe.group_key = troupe.gm, troupe.gm.do("open_invitation")["result"]["key"]
    keys = {role: seat.key for role, seat in troupe.seats.items()} | strangers_to(site, troupe)
    image = upload(gm, "a ferry")
    gm.do("chat", text=f"![](image:{image})", format="markdown")
    archive = gm.request("GET", "archive").content
    made = {
        id(ARCHIVE): archive,
        id(BACKUP): (backup := Path(path).read_bytes()),
        id(RESTORED): {"campaign": backed_up},
        id(WEBHOOK): {"url": discord.webhook().url},
        id(DEVICE): pushes.device("").subscription,
    }
    names = {
        "campaign_id": gm.campaign,
        "character": next(iter(gm.view["characters"])),
        "clock": next(iter(gm.view["clocks"])),
        "thread": next(iter(gm.view["threads"])),
        "npc": gm.npcs()[0],
        "page": gm.npcs()[0],
        "sample": site.request("GET", "/api/samples").json()["samples"][0]["id"],
        "design": "fate",
        "action": 2,
        "backup": site.request("POST", "/api/backups", content=backup).json()["name"],
        "image": image,
    }

    for route, (allowed, request) in ROUTES.items():
        method, path = route.format(**names).split()
        request = {name: made.get(id(value), value) for name, value in request.items()}
        request |= {"params": {"confirm": gm.campaign}} if method == "DELETE" else {}
        seq = gm.sync().seq
        for who in keys.keys() - allowed:
            answer = site.request(method, path, keys[who], headers=from_a_new_address(), **request)
            seated = who in SEATS and allowed & SEATS
            assert (answer.status_code, answer.json()["code"]) == (403 if seated else 401, "forbidden"), (route, who)
        assert gm.sync().seq == seq, route
        for who in allowed:
            answer = site.request(method, path, keys[who], **request)
            if route == f"GET {C}/design":  # They are let in, but this game has none.
                assert answer.json()["code"] == "unknown_design", who
            else:
                assert answer.is_success, (route, who)


def test_no_other_key_opens_the_socket_and_an_unknown_campaign_looks_the_same(site):
    troupe = Troupe(site, "generators")
    keys = strangers_to(site, troupe)
    unknown = Seat(site, "0123456789abcdef", troupe.gm.key)

    for name in keys.keys() - {"none"}:
        assert Seat(site, troupe.gm.campaign, keys[name]).greeting == unknown.greeting, name
    assert Seat(site, troupe.gm.campaign, None).greeting["code"] == "malformed"
    assert unknown.greeting["code"] == "forbidden"
    assert unknown.request("GET", "view").content == Seat(site, troupe.gm.campaign, "0").request("GET", "view").content
