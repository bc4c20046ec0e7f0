"""Opening a page, following links, and being offered titles."""

from tests.server.pages.reading import edit, imported, leads, say, shown, suggested


def test_links_and_backlinks_are_among_the_pages_that_the_reader_may_see(gm, ann):
    mill, traitor = shown(gm, "The Mill", aliases=["the old place"]), gm.make("write_page", title="Traitor")
    inn = shown(gm, "Inn", text="By [[THE OLD PLACE]], with [[Traitor|a friend]] and `[[Well]]`.", secret="[[Well]]")
    well = shown(gm, "Well")
    edit(gm, traitor, text="Hides in [[The Mill#Cellar]].")

    theirs, ours = ann.get(f"pages/{inn}"), gm.get(f"pages/{inn}")

    assert (theirs["links"], ours["links"]) == ([mill], [mill, traitor, well])
    assert (theirs["hidden_titles"], ours["hidden_titles"]) == ([], [])
    assert ("Traitor" in str(theirs), "a friend" in theirs["tree"][0]["children"]) == (False, True)
    assert [seat.get(f"pages/{mill}")["backlinks"] for seat in (ann, gm)] == [[inn], [traitor, inn]]
    assert [seat.get(f"pages/{well}")["backlinks"] for seat in (ann, gm)] == [[], [inn]]


def test_a_link_means_a_path_then_a_title_then_an_alias_and_then_the_older_page(gm, ann):
    alias, (north, south) = shown(gm, "Ferry", aliases=["Gate"]), imported(gm, "World/North/Gate", "World/South/Gate")
    either = shown(gm, "Either/Or")
    assert leads(ann, "gate", "World/South/Gate") == [alias, alias]

    gm.do("show_page", page=north)

    assert leads(gm, "World/South/Gate", "../South/Gate", "Gate", "Moat") == [south, south, north, None]
    assert leads(ann, "World/South/Gate", "either/or", "Or") == [north, either, None]
    assert [each["link"] for each in gm.get("titles", q="gate")["pages"] if each["id"] != alias] == [
        "Gate",
        "World/South/Gate",
    ]


def test_a_secret_rename_is_followed_only_for_gms_and_an_old_title_still_leads_there(gm, ann):
    page = gm.make("write_page", title="The Traitor")
    edit(gm, page, title="Voss")
    gm.do("show_page", page=page)
    edit(gm, page, title="Alderman")

    assert leads(gm, "The Traitor", "Voss", "Alderman") == [page] * 3
    assert leads(ann, "The Traitor", "Voss", "Alderman") == [None, page, page]
    assert [suggested(seat, "trai") for seat in (gm, ann)] == [["The Traitor"], []]


def test_backlinks_follow_edits_corrections_retractions_and_the_past(gm, ann):
    mill, well = shown(gm, "Mill"), shown(gm, "Well")
    wrote = ann.do("write_page", title="Diary", text="[[Mill]]")
    diary = wrote["result"]["id"]

    def linked(**params):
        return [page for page in (mill, well) if ann.get(f"pages/{page}", **params)["backlinks"] == [diary]]

    ann.do("correct_wording", action=wrote["action"], field="text", text="[[Well]]")
    assert (linked(), linked(at=wrote["seq"])) == ([well], [mill])
    edited = edit(ann, diary, text="Both [[Mill]] and [[Well]]")
    assert linked() == [mill, well]
    ann.do("retract", action=edited, field="text")
    assert linked() == linked(at=edited) == []


def test_a_corrected_title_is_found_and_a_retracted_one_is_not(gm, ann):
    wrote = ann.do("write_page", title="Mil")

    ann.do("correct_wording", action=wrote["action"], field="title", text="Granary")
    assert (leads(ann, "Mil", "Granary"), suggested(ann, "g")) == ([None, wrote["result"]["id"]], ["Granary"])
    ann.do("retract", action=wrote["action"])
    assert (leads(ann, "Mil", "Granary", "[retracted]"), suggested(ann, "g")) == ([None] * 3, [])


def test_titles_are_offered_by_the_start_of_any_word_in_any_script(gm, ann):
    imported(gm, *(f"Mile {number}" for number in range(110)))  # More hidden titles than one read of the index has.
    for title in ("Old Mill", "Millicent", "Émile", "关云长", "Тёмный лес", "100% \\_ 'wool'", "ж" * 200):
        shown(gm, title, kind="npc" if title == "Millicent" else "place")

    assert suggested(ann, "MIL") == ["Millicent", "Old Mill"]
    assert suggested(ann, "mil", kind="place") == ["Old Mill"]
    for query, title in {"emi": "Émile", "云长": "关云长", "лес": "Тёмный лес", "100% \\": "100% \\_ 'wool'"}.items():
        assert suggested(ann, query) == [title]
    assert suggested(ann, "ж" * 150) == suggested(ann, "", limit=1) == ["ж" * 200]
    assert suggested(ann, "%") == suggested(ann, "\0") == []
    assert len(suggested(gm, "mil", limit=500)) == 112


def test_a_draft_is_previewed_for_its_author_and_leaves_the_timeline_alone(gm):
    page, text = gm.make("write_page", title="Traitor"), "Ask [[Traitor|him]]"
    link = {"type": "page", "link": 0, "children": ["him"]}

    draft = gm.request("POST", "markup", json={"text": text, "line": True}).json()
    said = say(gm, text)

    assert draft == {
        "tree": [{"type": "paragraph", "children": ["Ask ", link | {"page": page, "target": "Traitor"}]}],
        "secret_tree": [],
        "hidden_titles": [],
    }
    assert gm.sync().entries[said]["parts"][-1]["tree"][0]["children"] == ["Ask ", link]


def test_a_prepared_scene_is_kept_at_hand_and_framed_as_it_stands(gm, ann):
    mill = gm.make("write_page", title="The Mill", kind="place")
    scene = gm.make("write_page", title="Ambush", kind="scene", text="**Night** at [[The Mill]].", secret="Six men")
    gm.do("keep_at_hand", page=scene)

    gm.do("frame_scene", **gm.get(f"pages/{scene}")["framing"])

    assert [[each["id"] for each in seat.get("at-hand")["pages"]] for seat in (gm, ann)] == [[scene], []]
    framed = ann.sync().view["scene"]
    assert (framed["title"], framed["situation"], framed["place"]["id"]) == ("Ambush", "Night at The Mill.", mill)


def test_versions_say_who_changed_what_and_players_count_from_the_showing(gm, ann):
    page = gm.make("write_page", title="Mill", text="Draft", secret="Rats")
    edit(gm, page, title="Mill", text="It turns.")
    gm.do("show_page", page=page)
    edit(gm, page, text="It burns.", secret="Arson")
    gm.do("restore_page", page=page, version=3, to=2)

    def lines(seat, **params):
        found = seat.get(f"pages/{page}/versions", **params)["versions"]
        return [(each["version"], each["by"], each["changed"], each.get("restores")) for each in found]

    name = gm.view["seats"][gm.id]["name"]
    assert lines(gm, limit=2) == [(4, name, ["text", "secret"], 2), (3, name, ["text", "secret"], None)]
    assert lines(gm, before=3, limit=1) == [(2, name, ["text"], None)]
    assert [changed for _, _, changed, _ in lines(ann)] == [["text"], ["text"], ["title", "kind", "text"]]
    assert [seat.get(f"pages/{page}", version=1)["text"] for seat in (gm, ann)] == ["Draft", "It turns."]
    assert ann.request("GET", f"pages/{page}?version=4").json()["code"] == "unknown_version"


def test_pages_can_be_listed_by_title_a_few_at_a_time(gm, ann):
    zed, twin, eel, later_twin = (shown(gm, title) for title in ("zed", "Twin", "Éel", "twin"))
    hidden = gm.make("write_page", title="Moth")

    def listed(seat, **params):
        return [page["id"] for page in seat.get("pages", order="title", **params)["pages"]]

    assert listed(gm) == [eel, hidden, twin, later_twin, zed]
    assert listed(ann, limit=2) + listed(ann, after=twin) == [eel, twin, later_twin, zed]
    assert ann.request("GET", "pages", params={"order": "title", "after": hidden}).status_code == 404
