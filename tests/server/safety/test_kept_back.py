"""What a text holds but does not show, what a role gave, and what others do in secret."""

import json
import re
import socket

import pytest

from tests.server.files.pictures import picture_of, upload
from tests.server.safety.test_taking_back import bring_in, edit, has
from tests.server.vault.keeper import Keeper
from tests.server.vault.samples import zipped
from tests.support.clients import Seat
from tests.support.scenes import seated_table


@pytest.fixture
def t(site):
    return seated_table(site)


def leads_to(seat, place):
    return seat.request("POST", "lookup", json={"places": [place]}).json()["places"].get(place, {}).get("id")


@pytest.mark.parametrize(
    "note",
    [
        "---\n# GM only\nfate: Quillon\n---\nA baker.",
        "A baker.\n\n- ```\n  bread\n  ```\n\n%%Quillon%%",
        "A baker. %% ``` %%\n```\n%%Quillon%%",
        'A baker. <span style="display: none">He is <span>not</span> Quillon</span>',
        "A baker.\n\n<details><summary>More</summary>Quillon</details>",
        "A baker. <div hidden>Quillon",
        "A baker.\n\n> [!secret]- GM only\n> Quillon",
        "A baker.\n\n> [!spoiler]\n> Quillon",
    ],
)
def test_what_a_note_hides_in_its_own_app_goes_to_the_secret_part(t, note):
    t.gm.do("show_page", page=(page := bring_in(t.gm, Voss=note)))

    assert has(t.ann, "Quillon", f"pages/{page}") == []
    assert ("baker" in t.ann.get(f"pages/{page}")["text"], "Quillon" in t.gm.get(f"pages/{page}")["secret"]) == (
        True,
        True,
    )


def test_a_link_between_two_notes_of_one_name_leads_players_to_the_right_one_and_tells_no_folder(t):
    notes = {"A/Voss.md": "A baker.", "Town/Cultists/Voss.md": "Tall.", "Town/Cultists/Inn.md": "Run by [[Voss]]."}
    t.gm.request("POST", "vault", content=zipped(notes)).raise_for_status()
    ids = {event["data"]["path"]: event["data"]["page"] for event in t.gm.audit(type="page_imported")}
    for page in ids.values():
        t.gm.do("show_page", page=page)

    inn = t.ann.get(f"pages/{ids['Town/Cultists/Inn']}")

    assert (inn["text"], inn["links"]) == ("Run by Voss.", [ids["Town/Cultists/Voss"]])
    assert has(t.ann, "Cultists", f"pages/{inn['id']}") == []


def test_a_links_target_reaches_a_player_only_with_its_page_and_until_then_looks_like_a_missing_one(t):
    traitor = t.gm.make("write_page", title="The Traitor")
    hidden, missing = (
        t.gm.do("narrate", text=f"Ask [[{title}|a friend]].", format="markdown")["action"]
        for title in ("The Traitor", "Nobody")
    )

    def as_sent(action):
        (event,) = t.ann.get("log", after=action - 1, limit=1)["events"]
        return t.ann.sync().entries[action]["parts"], event["data"], leads_to(t.ann, f"{action}:0")

    assert as_sent(hidden) == as_sent(missing)
    assert (as_sent(hidden)[1]["text"], has(t.ann, "Traitor", f"actions/{hidden}/words")) == ("Ask a friend.", [])
    assert leads_to(t.gm, f"{hidden}:0") == traitor
    t.gm.do("show_page", page=traitor)
    assert leads_to(t.ann, f"{hidden}:0") == traitor
    assert "[[The Traitor|a friend]]" in t.ann.request("GET", "archive").text


def test_a_players_edit_keeps_the_targets_and_the_callouts_that_they_were_not_sent(t):
    page, secret = t.ann.make("write_page", title="Diary"), "> [!gm]\n> She is followed."
    edit(t.gm, page, text=f"I owe a friend. I met [[The Traitor|a friend]] and [[The Spy|a nun]] today.\n\n{secret}")
    sent = t.ann.get(f"pages/{page}")["text"]

    text = f"Dear diary. {sent.replace(' and a nun', '').strip()} It rained."
    for _ in range(2):  # The second is sent again, as after a lost answer.
        t.ann.do("edit_page", id="once", page=page, version=2, text=text)

    assert t.gm.get(f"pages/{page}")["text"] == (
        f"Dear diary. I owe a friend. I met [[The Traitor|a friend]] today. It rained.\n\n{secret}"
    )
    assert has(t.ann, "Traitor", f"pages/{page}") == has(t.ann, "followed", f"pages/{page}") == []


@pytest.mark.parametrize(
    "form", ["> [!secret]- GM only\n{}", "> [!spoiler]\n{}", "%%\n{}\n%%", "<!--\n{}\n-->", "%%\n{}"]
)
def test_a_comment_or_secret_callout_that_was_typed_here_is_secret_with_its_links_pictures_and_tables(t, form):
    picture, mill = upload(t.gm, "plan"), t.gm.npc("Miller")
    callout = form.format(f"> Quillon, at [[Miller]]. ![](image:{picture})\n> - Quillon\n> - Quillon")
    page = t.gm.npc("Voss", text=f"A baker.\n\n{callout}")

    ours = t.gm.get(f"pages/{page}")
    t.gm.do("roll_on_table", page=page, part="secret")

    assert ours["tree"] == t.ann.get(f"pages/{page}")["tree"]
    assert "Quillon" in json.dumps(ours["secret_tree"])
    assert has(t.ann, "Quillon", f"pages/{page}") == []
    assert [seat.get(f"pages/{mill}")["backlinks"] for seat in (t.ann, t.gm)] == [[], [page]]
    assert [seat.request("GET", f"images/{picture}").status_code for seat in (t.ann, t.gm)] == [404, 200]
    assert [hit.get("secret") for hit in t.gm.get("search", q="Quillon")["pages"]] == [True]


@pytest.mark.parametrize(
    "comment", ["%%Quillon%%", "<!-- Quillon -->", "%% Quillon", "\n\n> [!secret]\n> a %%Quillon%%"]
)
def test_a_players_edit_keeps_a_comment_that_they_cannot_prise_open(t, comment):
    for edited in ("Changed.", "Open %%", "Open <!--", "<<!---->!-- %%", "%<!---->% <!--", "```\n%%", "`%%` %%mine%%"):
        page = t.ann.do("write_page", title="Diary", text="Begun.")["result"]["id"]
        edit(t.gm, page, text=f"Begun. {comment}")

        edit(t.ann, page, text=edited)

        assert "Quillon" in json.dumps(t.gm.get(f"pages/{page}")["secret_tree"]), edited
        assert "Quillon" not in t.ann.request("GET", f"pages/{page}").text, edited


@pytest.mark.parametrize("text", ["A %%Quillon%%%%b%% baker.", "A baker. %%Quillon", "A baker \\%%--> Quillon%%"])
def test_a_typed_comment_is_still_secret_after_a_trip_through_a_vault(t, server, text):
    t.gm.do("write_page", title="Voss", text=text, secret=f"{text} Marzipan")
    (other := Keeper(server.campaign())).bring(Keeper(t.gm).export())

    (page,) = (page for page in other.pages() if page["title"] == "Voss")

    assert (page["secret"].count("Quillon"), "Marzipan" in page["secret"]) == (2, True)
    assert re.findall(r"\w+", page["text"]) == ["A", "baker"]


def test_whispered_dice_reach_only_the_whispers_readers(t):
    cy = t.gm.invite("Cy")
    thrown = t.ann.do("throw_dice", formula="1d20", reason="to pick his pocket", to=[t.bo.id])["action"]

    assert [thrown in seat.sync().entries for seat in (t.ann, t.bo, t.gm, cy)] == [True, True, True, False]
    assert has(cy, "pocket") == []
    assert "pocket" not in t.gm.request("GET", "recap?edition=gm").text


def test_what_a_seat_uploaded_as_a_gm_is_closed_to_it_with_the_role(t):
    gil = t.gm.invite("Gil", "gm")
    gil.request("POST", "transcript", content=b"Ann: Hello.").raise_for_status()
    transcript, picture = t.gm.audit(type="transcript_attached")[0]["data"]["transcript"], upload(gil, "plan")

    t.gm.do("change_role", seat=gil.id, role="player")

    gil = gil.again()
    for hash in (transcript, picture):
        assert gil.refusal("chat", text=f"![](image:{hash})", format="markdown") == "unknown_image"
    assert gil.request("GET", f"images/{picture}").status_code == 404
    assert gil.request("POST", "images", content=picture_of("plan")).json()["id"] == picture
    gil.do("chat", text=f"![](image:{picture})", format="markdown")


@pytest.mark.slow
def test_a_gms_download_ends_with_the_role(t):
    gil = t.gm.invite("Gil", "gm")
    t.gm.do_all({"type": "write_page", "title": "Long", "text": "Salt. " * 33_000} for _ in range(60))
    t.gm.do("write_page", title="Last", text="Quillon")
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_096)
        reader.connect(("127.0.0.1", int(t.gm.server.url.rpartition(":")[2])))
        head = f"GET /api/campaigns/{gil.campaign}/archive HTTP/1.1\r\nHost: a\r\nConnection: close\r\n"
        reader.sendall(f"{head}Authorization: Bearer {gil.key}\r\n\r\n".encode())
        assert b"GM-only-" in reader.recv(2_000)

        t.gm.do("change_role", seat=gil.id, role="player")

        assert b"Quillon" not in b"".join(iter(lambda: reader.recv(1 << 20), b""))
    assert "GM-only" not in gil.request("GET", "archive").headers["content-disposition"]


def test_removing_someone_who_came_by_the_group_link_stops_it_in_the_same_action_or_does_neither(t):
    key = t.gm.do("open_invitation")["result"]["key"]

    def knock():
        return t.gm.server.request("POST", f"/api/campaigns/{t.gm.campaign}/seats", key, json={"name": "Troll"})

    troll = Seat(t.gm.server, t.gm.campaign, knock().json()["key"])
    assert t.gm.refusal("revoke_seat", seat=t.gm.id, close_invitation=True) == "last_gm"
    t.gm.do("revoke_seat", seat=t.bo.id)
    assert t.gm.view["invitation_open"]

    removed = t.gm.do("revoke_seat", seat=troll.id)

    assert (removed["seq"] - removed["action"], knock().status_code) == (1, 401)


def test_secret_actions_change_nothing_that_another_player_reads(t):
    cy, paths = (
        t.gm.invite("Cy"),
        ["recap?session=1", "recap/since", "recap/story", "book", "timeline", "inbox", "pages"],
    )

    def secretly():
        before = [t.ann.request("GET", path).text for path in paths]
        cy.do("whisper", text="Psst")
        cy.do("throw_dice", formula="d6", to=[])
        cy.do("retract", action=cy.do("write_page", title="Diary", private=True)["action"])
        assert [t.ann.request("GET", path).text for path in paths] == before

    secretly()
    t.gm.do("end_session")
    secretly()


@pytest.mark.parametrize("lead", ["", "> " * 40 + "Deep.\n\n", "- A list\n\n  "])
@pytest.mark.parametrize(
    "edited", ["```\nI owe a friend", "I owe `a friend`", "I owe \\a friend", "> " * 40 + "a friend"]
)
def test_no_edit_turns_what_a_player_was_not_sent_into_words_that_they_get(t, lead, edited):
    page = t.ann.do("write_page", title="Diary", text="Begun.")["result"]["id"]
    edit(t.gm, page, text=f"I owe [[The Traitor|a friend]].\n\n{lead}> [!secret]\n  > Marzipan")

    edit(t.ann, page, text=edited)

    assert "Marzipan" in t.gm.get(f"pages/{page}")["text"]
    assert t.ann.get(f"pages/{page}")["text"].strip() == edited
