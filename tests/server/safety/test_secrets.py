"""Marker words in every secret (quokka…) and in all words that are then retracted (zebra…), sought at every exit."""

import json
import re
from itertools import product

import pytest

from domain.text import LEGIBLE, prose_in
from projections.games import GAMES
from tests.server.files.pictures import upload
from tests.server.safety.scripts import Troupe
from tests.server.vault.samples import unzipped
from tests.support.clients import Seat
from tests.support.discord import connected
from tests.support.push import subscribed
from tests.support.scenes import seated_table
from tests.support.servers import eventually

C = "/api/campaigns/{campaign_id}/"
MANNERS = {
    "format",
    "length",
    "session",
    "story",
}  # Each of these is tried with all the others, but only in the present.


QUESTIONS = {"q": ["Who swore by the clock?", "A secret thread", " ".join(f"quokka{n}" for n in range(1, 6))]}


def markers(marker, *texts):
    return set(re.findall(rf"{marker}\d+", " ".join(texts), re.IGNORECASE))


def exits(seat, commands=(), informer=None):
    """All that a seat can get out of the server now, by exit. Routes and parameters come from the OpenAPI document.

    Ids can be guessed, so the seat also tries those that an `informer` knows.
    """
    fresh = seat.again()
    actions = sorted({event["action"] for event in fresh.audit()})
    ids = {
        kind: sorted({event["data"][kind] for event in (informer or fresh).audit() if kind in event["data"]})
        for kind in ("clock", "thread", "page")
    }
    choices = {
        "campaign_id": [seat.campaign],
        "character": [None, *fresh.view["characters"]],
        "clock": ids["clock"] or ["clock0"],
        "thread": ids["thread"] or ["q0"],
        "npc": fresh.npcs() or ["w0"],
        "page": [*ids["page"], *fresh.view["characters"]] or ["w0"],
        "action": range(1, fresh.seq + 1),
        "at": [None, *actions[len(actions) // 4 :: len(actions) // 4 + 1]],
        "session": [None, 1],
        "story": [None, 1],
        "q": ["zebra", "quokka"],
        "limit": [500],
        "download": [True],
        "image": ["0" * 64],  # Nobody can guess an id. The tests of pictures try those that a seat was never given.
    }
    found = {}
    for path, methods in seat.server.request("GET", "/openapi.json").json()["paths"].items():
        if path.startswith(C) and "get" in methods and not {"host", "invitation"} & set(methods["get"]["tags"]):
            found[path.removeprefix(C)] = " ".join(_answers(seat, path, methods["get"]["parameters"], choices))
            assert found[path.removeprefix(C)], f"{path} needs new choices"
    places = [f"{action}:{link}" for action in range(1, fresh.seq + 1) for link in range(2)][:500]
    found["lookup"] = (
        fresh.request("POST", "lookup", json={"places": places, "actions": actions[:500]}).raise_for_status().text
    )
    revisions = [{"type": "rewind", "to": 2}, {"type": "redo"}, *({"type": "undo", "action": a} for a in actions[::5])]
    for revision in revisions:
        fresh.send({"type": "preview", "id": "what if", "command": revision})
        fresh.until("previewed", "refused")
    for command in commands:
        if command["type"] != "pause":  # It would make every later refusal the same.
            fresh.attempt(**command)
    fresh.close()
    return found | {"socket": json.dumps(fresh.heard)}


def _answers(seat, path, parameters, choices):
    choices = choices | QUESTIONS if path.endswith("/ask") else choices
    options = {each["name"]: choices.get(each["name"]) or each["schema"].get("enum", [None]) for each in parameters}
    for values in product(*options.values()):
        given = {name: value for name, value in zip(options, values, strict=True) if value is not None}
        query = {name: value for name, value in given.items() if f"{{{name}}}" not in path}
        if any(each["required"] and each["name"] not in given for each in parameters):
            continue
        if "at" in given and any(given.get(name) not in (None, options[name][0]) for name in MANNERS & options.keys()):
            continue
        answer = seat.server.request("GET", path.format(**given), seat.key, params=query)
        assert answer.status_code in (200, 403, 404, 409), (path, given, answer.text)
        is_zip = answer.headers["content-type"] == "application/zip"
        yield f"{answer.headers} {unzipped(answer.content) if is_zip else answer.text}"


def leaks(marker, found):
    return {name: seen for name, text in found.items() if (seen := markers(marker, text))}


def fork(server, gm, **options):
    made = server.request("POST", f"/api/campaigns/{gm.campaign}/forks", json=options).json()
    return {seat["role"]: Seat(server, made["id"], seat["key"]) for seat in made["seats"]}


def printed(run, server, gm):
    """What the command line shows when it is not asked for secrets."""
    character, npc = next(iter(gm.view["characters"])), gm.npcs()[0]
    commands = [
        *(["log", "--json"], ["search", "zebra"], ["search", "quokka"], ["recap", "--session", "14"], ["book"]),
        ["ask", "Which clock or thread?", "--limit", "20"],
        *(["sheet"], ["ledger", character], ["arc", character], ["print-sheet", character], ["npc", npc]),
    ]
    runs = [run(name, gm.campaign, *rest, "--db", server.db) for name, *rest in commands]
    assert [each.stderr for each in runs] == [""] * len(runs)
    return " ".join(each.stdout for each in runs)


def retract_everything(gm):
    for action in sorted({event["action"] for event in gm.audit()}):
        if markers("zebra", json.dumps(gm.get(f"actions/{action}/words"))):
            gm.do("retract", action=action)


@pytest.mark.slow
def test_no_secret_reaches_a_player_through_edits_undo_redo_or_a_fork(server):
    troupe = Troupe(server, "generators").play()
    gm, player, spectator = troupe.gm, troupe.seats["owner"], troupe.seats["spectator"]
    gm.do("rewind", to=2)
    gm.do("redo")
    planted = markers("quokka", json.dumps(troupe.sent))
    harmless = [command for command in troupe.sent if "quokka" not in json.dumps(command)]

    for path in ("log?limit=500", "archive"):
        assert markers("quokka", gm.request("GET", path).text) == planted
    assert markers("quokka", gm.request("GET", "search?q=quokka").text)
    for path, session in product(("source", "source/chat"), (1, 2)):
        assert not markers("quokka", json.dumps(copied := gm.get(path, session=session)))
    assert "Hello." in json.dumps(copied)
    assert leaks("quokka", exits(fork(server, gm)["spectator"])) == {}
    assert leaks("quokka", exits(player, harmless, informer=gm)) == {}
    assert not markers("quokka", json.dumps([player.sync().heard, spectator.sync().heard]))


def test_a_hidden_pictures_id_is_at_no_exit(site):
    t = seated_table(site)
    t.gm.npc("The ferryman")
    hidden, early, secret, shown = (upload(t.gm, name) for name in ("hidden", "early", "secret", "shown"))
    t.gm.do("write_page", title="The weir", kind="npc", image=hidden)
    page = t.gm.make("write_page", title="The mill", image=early, secret=f"![](image:{secret})")
    t.gm.do("edit_page", page=page, version=1, image=shown)
    t.gm.do("show_page", page=page)

    found = json.dumps([exits(t.ann), t.ann.sync().heard])

    assert [image in found for image in (hidden, early, secret, shown)] == [False, False, False, True]


@pytest.mark.slow
def test_a_whisper_reaches_no_other_seat_and_no_document_even_the_gms(site):
    t = seated_table(site)
    cy, picture = t.gm.invite("Cy"), upload(t.ann, "whispered")
    t.gm.npc("Odo")
    text = f"@Cy @GM [[Odo]] has quokka1 ![quokka2](image:{picture})"
    said = t.ann.do("whisper", text=text, to=[t.bo.id], format="markdown")["action"]
    t.ann.do("correct_wording", action=said, text=f"{text} quokka3")
    t.bo.do("retract", action=t.bo.do("whisper", text="quokka4", to=[t.ann.id])["action"])
    t.gm.do("whisper", text="quokka5", to=[t.ann.id])
    t.gm.do("rewind", to=2)
    t.gm.do("redo")
    t.gm.do("end_scene")
    t.gm.do("end_session")
    forked = site.request("POST", f"/api/campaigns/{cy.campaign}/forks", json={}).json()
    again = {seat["name"]: Seat(site, forked["id"], seat["key"]) for seat in forked["seats"]}
    prying = [{"type": type, "action": said} for type in ("retract", "undo", "mark_moment")]

    found = exits(cy, [*prying, {"type": "correct_wording", "action": said, "text": "No."}])
    found |= {"live": json.dumps(cy.sync().heard), "suggestions": cy.request("GET", "search?q=quokkka1").text}
    found |= {f"forked {path}": again["Cy"].request("GET", path).text for path in ("timeline", "log", "archive")}
    found |= {"as cy": json.dumps(t.gm.get("timeline", audience=cy.id))}

    assert leaks("quokka", found) == {}
    assert [name for name, text in found.items() if picture in text or "whisper" in text] == []
    assert [seat.request("GET", f"images/{picture}").status_code for seat in (cy, again["Cy"])] == [404, 404]
    assert cy.request("GET", "timeline", params={"audience": t.bo.id}).status_code == 403
    assert [seat.request("GET", f"images/{picture}").status_code for seat in (t.bo, again["Bo"])] == [200, 200]
    assert markers("quokka", json.dumps(t.gm.get("timeline", audience=t.bo.id))) == {"quokka1", "quokka2", "quokka3"}
    records = {"timeline", "log", "search", "ask", "archive", "actions/{action}/words", "socket"}
    assert leaks("quokka", exits(t.gm)).keys() == records


def test_a_gm_who_reads_as_a_seat_gets_just_what_that_seat_does(site):
    t = seated_table(site)
    odo, clock = t.gm.npc("Odo", text="Quokka0.", secret="quokka1"), t.gm.make("start_clock", name="Tide", segments=4)
    t.gm.do("keep_at_hand", page=t.gm.make("write_page", kind="npc", title="quokka2"))
    t.gm.do("start_clock", name="quokka3", segments=4, secret=True)
    thread = t.gm.make("open_thread", text="Is [[Odo]] quokka4?", secret=True)
    t.gm.do("add_clue", page=odo, text="quokka5", to=[t.ann.id])
    t.gm.request("POST", "transcript", content=b"Bo: It is quokka6.").raise_for_status()
    whisper = t.bo.do("whisper", text="quokka7")["action"]
    t.gm.do("end_session")
    ids = {"page": odo, "npc": odo, "clock": clock, "thread": thread, "action": whisper, "character": t.mara}
    # What belongs to a key, whoever it reads as; and the source for drafts, which an assistant asks for as the table.
    own = {"inbox", "discord", "push", "design", "images/{image}", "source"}
    paths = [
        path.removeprefix(C)
        for path, methods in site.request("GET", "/openapi.json").json()["paths"].items()
        if path.startswith(C) and "get" in methods and not {"host", "invitation"} & set(methods["get"]["tags"])
    ]

    def answers(seat, **query):
        given = ((path, seat.request("GET", path.format(**ids), params=query)) for path in set(paths) - own)
        return {path: str(unzipped(each.content)) if each.content[:2] == b"PK" else each.text for path, each in given}

    for query in ({}, {"at": whisper}, {"edition": "gm"}):
        assert answers(t.gm, q="quokka", audience=t.ann.id, **query) == answers(t.ann, q="quokka", **query)
    assert markers("quokka", *answers(t.gm, q="quokka", audience="table").values()) == {"Quokka0"}
    assert len(markers("quokka", *answers(t.gm, q="quokka").values())) == 8


def test_a_secret_reaches_the_table_once_it_is_revealed(site):
    gm = site.campaign()
    ann, note = gm.invite("Ann"), gm.make("write_page", title="A note", text="quokka1")
    gm.do("edit_page", page=note, version=1, text="quokka2")

    gm.do("show_page", page=note)

    assert markers("quokka", json.dumps(ann.sync().heard), ann.request("GET", "archive").text) == {"quokka2"}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_retracted_words_leave_every_exit_but_the_gms_archive(site, game):
    troupe = Troupe(site, game).play()
    gm, player = troupe.gm, troupe.seats["owner"]
    assert {"view", "timeline", "log", "search", "archive", "recap", "book", "vault"} <= leaks(
        "zebra", exits(player)
    ).keys()

    retract_everything(gm)
    gm.heard = []
    gm.do("rewind", to=2)
    gm.do("redo")

    assert not markers("zebra", json.dumps([gm.heard, gm.view, player.sync().view, player.entries]))
    assert leaks("zebra", exits(gm)).keys() == {"archive"}
    assert leaks("zebra", exits(fork(site, gm, at=gm.audit(type="story_ended")[0]["action"])["player"])) == {}
    assert not markers("zebra", fork(site, gm, without_retracted=True)["gm"].request("GET", "archive").text)
    nameless = [json.loads(re.sub(r"zebra\d+", "plain", json.dumps(command))) for command in troupe.sent]
    assert leaks("zebra", exits(player, nameless)) == {}


@pytest.mark.parametrize("game", GAMES)
def test_notifications_carry_no_secret_and_discord_loses_what_is_retracted(site, discord, game):
    troupe = Troupe(site, game)
    gm, webhook = troupe.gm, connected(troupe.gm, discord.webhook())
    troupe.play()
    gm.request("POST", "discord/recap", json={"session": 1}).raise_for_status()
    webhook.shows("# ")
    assert markers("zebra", json.dumps(webhook.messages))

    retract_everything(gm)

    eventually(lambda: not markers("zebra", json.dumps(webhook.messages.copy())), seconds=60)
    assert not markers("quokka", *(request.body.decode() for request in webhook.requests))
    assert webhook.refusals == []


def test_a_push_tells_only_those_who_may_read_the_words_and_quotes_none(site, pushes):
    t = seated_table(site)
    ann, bo = subscribed(t.ann, pushes), subscribed(t.bo, pushes)
    t.ann.close()
    t.bo.close()
    eventually(lambda: t.gm.sync().online == [t.gm.id])

    t.gm.do("whisper", text="@Ann must not learn of quokka1", to=[t.bo.id])
    t.gm.do("write_page", title="@Ann quokka2", text="@Ann quokka3")
    t.gm.do("pass_turn", seats=[t.ann.id])

    assert ann.shows("turn")["body"] == "It is your turn."
    assert "action" not in ann.shown[0]["link"]
    assert not markers("quokka", json.dumps([ann.shown, bo.shows("whispered")]))
    assert len(ann.shown) == 1


@pytest.mark.slow
def test_the_command_line_prints_neither_secrets_nor_retracted_words(server, run):
    gm = Troupe(server, "generators").play().gm
    assert markers("zebra", json.dumps(gm.get("search", q="zebra")))
    retract_everything(gm)

    text = printed(run, server, gm)

    assert "[retracted]" in text
    assert not markers("zebra", text) | markers("quokka", text)


@pytest.mark.parametrize("game", GAMES)
def test_the_scripts_plant_a_marker_in_every_field_that_takes_words(site, game):
    rules = GAMES[game].rules
    planted = {
        (command["type"], prose.field.split(".")[0])
        for command in Troupe(site, game).play().sent
        for prose in prose_in(rules.recall(command))
    }

    for name, model in rules.commands.items():
        for field, schema in model.model_json_schema()["properties"].items():
            assert (name, field) in planted or json.dumps(LEGIBLE) not in json.dumps(schema), (name, field)
