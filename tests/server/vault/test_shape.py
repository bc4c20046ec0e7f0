"""Folders, tags, changes to many pages at once, and notes as their own tools show them."""

import json

import pytest

from tests.server.vault.keeper import Keeper, titles
from tests.server.vault.samples import png
from tests.support.scenes import seated_table

COURT = {"People/Royal/Ada.md": "#crown", "People/Bo.md": "---\ntags: [crown/heir]\n---", "Peoples/Elves.md": ""}
MILL = "Grinds.\n\n# Loft\nDusty. ^dust\n\n## Beam\nRotten.\n\n# Race\nFast.\n\n> [!secret]\n> Haunted.\n\n%%Mined.%%"


def nodes(tree, **wanted):
    for node in (node for node in tree if isinstance(node, dict)):
        yield from [node] if node.items() >= wanted.items() else []
        yield from nodes(node.get("children", ()), **wanted)


def said(tree):
    return " ".join(each.strip() if isinstance(each, str) else said(each.get("children", ())) for each in tree).strip()


def embedded(seat, title):
    return [said(each["children"]) for each in nodes(seat.get(f"pages/{titles(seat)[title]}")["tree"], kind="embed")]


def test_folders_and_tags_are_browsed_searched_and_changed_by_gms_alone(server):
    t = seated_table(server)
    Keeper(t.gm).bring(COURT)
    ada, bo, elves = (titles(t.gm)[title] for title in ("Ada", "Bo", "Elves"))
    t.gm.do("show_page", page=ada)
    then = t.gm.sync().seq

    assert list(titles(t.gm, folder="people", order="title")) == ["Ada", "Bo"]
    assert list(titles(t.gm, folder="People/Royal", tag="#Crown")) == ["Ada"]
    assert [page["id"] for page in t.gm.get("search", q="royal")["pages"]] == [ada]
    t.gm.do("file_pages", pages=[bo, elves], folder=" Exiles \\ Far/", add_tags=["#lost", "Lost"])
    assert {each["name"]: each["pages"] for each in t.gm.get("folders")["folders"]} == {
        "Exiles": 2,
        "Exiles/Far": 2,
        "People": 1,
        "People/Royal": 1,
    }
    assert (list(titles(t.gm, tag="lost")), titles(t.gm, tag="lost", at=then)) == (["Bo", "Elves"], {})

    assert t.ann.get("folders") == t.gm.get("folders", audience="table") == {"folders": [], "tags": [], "vaults": []}
    assert titles(t.ann, folder="People") == titles(t.ann, tag="crown") == {}
    assert t.ann.get("search", q="royal")["pages"] == []
    assert not {"folder", "tags", "path"} & t.ann.get(f"pages/{ada}").keys()
    assert t.ann.refusal("write_page", title="Diary", tags=["mine"]) == "forbidden"
    assert t.gm.refusal("file_pages", pages=[ada, "w9999"], folder="A") == "unknown_page"
    t.gm.do("file_pages", pages=[t.mara], folder="Heroes")
    assert t.gm.get(f"pages/{t.mara}")["folder"] == "Heroes"


def test_many_pages_are_changed_at_once_and_one_refusal_stops_no_other(k):
    def do(what, *others):
        return k.gm.request("POST", "pages", json={"pages": [*others, *pages], "do": what}).json()

    pages, ann = [each["page"] for each in k.bring(COURT)["pages"]], k.gm.invite("Ann")

    answer = do("show", "w9999")

    assert (answer["done"], answer["refused"]["w9999"]["code"]) == (pages, "unknown_page")
    do("faction")
    assert len(titles(ann, kind="faction")) == 3
    do("hide")
    assert (len(titles(ann)), len(titles(k.gm))) == (0, 3)
    do("discard")
    assert (titles(k.gm), k.gm.get("folders")["folders"]) == ({}, [])


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("Mill#Loft", ["Loft Dusty. Beam Rotten."]),
        ("Mill#loft#Beam", ["Beam Rotten."]),
        ("Mill#^dust", ["Dusty."]),
        ("Mill#Cellar", []),
        ("Nowhere", []),
        ("Town", []),
    ],
)
def test_an_embed_shows_the_part_that_it_names(k, link, shown):
    k.bring({"Mill.md": MILL, "Town.md": f"See ![[{link}]] there."})

    assert embedded(k.gm, "Town") == shown


def test_an_embed_gives_a_player_only_what_its_page_does(k):
    ann = k.gm.invite("Ann")
    k.bring({"Mill.md": MILL, "Town.md": "![[Mill]]"})
    k.reword("Mill", "Fast.", "Fast.\n\n> [!gm]\n> Cursed.")
    k.gm.do("show_page", page=k.page("Town")["id"])
    assert (len(embedded(k.gm, "Town")), embedded(ann, "Town")) == (1, [])

    k.gm.do("show_page", page=k.page("Mill")["id"])
    k.bring({"Mill.md": MILL.replace("Grinds", "Burnt"), "Town.md": "![[Mill]]"})

    assert embedded(ann, "Town") == ["Grinds. Loft Dusty. Beam Rotten. Race Fast."]
    assert embedded(k.gm, "Town")[0].startswith("Burnt.")
    preview = k.gm.request("POST", "markup", json={"text": "![[Mill]]"}).json()["tree"]
    assert "Cursed" not in json.dumps(preview)
    k.gm.do("hide_page", page=k.page("Mill")["id"])
    assert embedded(ann, "Town") == []


def test_embeds_that_go_round_or_multiply_come_to_an_end(k):
    k.bring({"A.md": "Up ![[B]]", "B.md": "Down ![[A]]", "C.md": "![[D]] " * 200, "D.md": "![[A]] " * 200})

    assert embedded(k.gm, "A") == ["Down A"]
    assert len(embedded(k.gm, "C")) == 50


def test_notes_show_as_their_own_tools_show_them(k):
    id = "0123456789abcdef" * 2
    k.bring(
        {
            "Box.md": "> [!infobox]\n> ###### Facts\n>  |\n> ---|---|\n> Height | 9 |",
            "Linked.md": "[![chart](m.png)](https://example.org)",
            "Map.md": "```leaflet\nid: coast\nimage: [[m.png]]\n```",
            "Home.md": f"[The weir](https://www.notion.so/Weir-{id}?pvs=4)",
            f"Weir {id}.md": "# Weir\n\nLoud.",
            "A/x/Inn.md": "Far",
            "Coast/x/Inn.md": "Near",
            "Coast/Town.md": "[[Inn]]",
            "Far.md": "![](https://example.org/map.png)",
            "m.png": png("red"),
        }
    )

    def leads_to(title):
        (link,) = (node for node in nodes(k.page(title)["tree"]) if "page" in node)
        return k.gm.get(f"pages/{link['page']}")["text"]

    assert len(list(nodes(k.page("Box")["tree"], type="table"))) == 1
    assert [len(list(nodes(k.page(title)["tree"], type="image"))) for title in ("Linked", "Map")] == [1, 1]
    assert (leads_to("Home"), leads_to("Town")) == ("Loud.", "Near")
    k.gm.do("show_page", page=k.page("Far")["id"])
    k.edit("Far", text="![](https://example.org/map.png)\n\nMore.")
    assert b"[](" not in k.export()["Far.md"].replace(b"![](", b"")


def test_a_link_to_a_heading_of_its_own_page_leads_there(k):
    gm = k.gm
    ann, page = gm.invite("Ann"), gm.make("write_page", title="The inn", text="[[#Cellar|Below]]\n\n# Cellar")
    gm.do("show_page", page=page)

    for seat in (gm, ann):
        assert seat.get(f"pages/{page}")["tree"][0]["children"] == [
            {"type": "page", "link": 0, "children": ["Below"], "page": page, "section": "Cellar"}
        ]
