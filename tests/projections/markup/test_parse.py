import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from projections.markup import parse as parser
from projections.markup.links import with_links
from projections.markup.parse import as_typed
from projections.markup.tree import Tree
from projections.markup.walk import nodes_in, plain_text
from tests.support.texts import PIECES as HARD_PIECES

IMAGE = "ab" * 32
TREE = TypeAdapter(Tree)


def parse(text):
    return parser.parse(text).tree


def node(kind, /, *children, **fields):
    return {"type": kind, **fields, "children": list(children)}


def inline(text):
    (paragraph,) = parse(text)
    return paragraph["children"]


def test_styles_nest_and_a_new_line_stays_one():
    assert inline("*a **b*** ~~c~~\n==d `e`==") == [
        node("emphasis", "a ", node("strong", "b")),
        " ",
        node("strike", "c"),
        "\n",
        node("highlight", "d ", {"type": "code", "text": "e"}),
    ]


@pytest.mark.parametrize(
    ("typed", "target", "shown"),
    [
        ("[[Inn]]", "Inn", "Inn"),
        ("[[Places/Inn|the inn]]", "Places/Inn", "the inn"),
        ("[[Secret cultists/Inn]]", "Secret cultists/Inn", "Inn"),
        ("[[Inn.md]]", "Inn", "Inn"),
        ("[[Inn#Cellar]]", "Inn", "Inn › Cellar"),
        ("[[Inn#^a1b2]]", "Inn", "Inn"),
        ("![[Inn]]", "Inn", "Inn"),
        ("[[Room #3]]", "Room #3", "Room #3"),
        ("[[snake_case_*name*]]", "snake_case_*name*", "snake_case_*name*"),
        ("[the inn](Places/Old%20Inn.md#Cellar)", "Places/Old Inn", "the inn"),
        ("[вход](<Тёмный лес.md>)", "Тёмный лес", "вход"),
    ],
)
def test_links_to_pages_are_read_as_obsidian_writes_them(typed, target, shown):
    (link,) = inline(typed)

    assert (parser.parse(typed).targets(), link["children"]) == ([target], [shown])
    assert link.get("target") == (target if shown.startswith(target) else None)


def test_a_table_keeps_its_links_alignment_and_line_breaks():
    assert parse("| Who | Owes |\n|---|--:|\n| [[Jo\\|her]] | 1<br>2 |") == [
        node(
            "table",
            node("row", node("cell", "Who"), node("cell", "Owes", align="right")),
            node("row", node("cell", node("page", "her", link=0)), node("cell", "1\n2", align="right")),
        )
    ]


def test_lists_keep_their_start_and_their_ticks():
    assert parse("3. [x] done\n4. [ ] not") == [
        node(
            "list",
            node("item", node("paragraph", "done"), checked=True),
            node("item", node("paragraph", "not"), checked=False),
            start=3,
        )
    ]


def test_a_callout_has_a_kind_a_title_and_a_fold():
    assert parse("> [!Warning]- Mind [[Jo]]\n> She bites.") == [
        node(
            "callout",
            node("paragraph", "She bites."),
            kind="warning",
            title=["Mind ", node("page", "Jo", target="Jo", link=0)],
            folded=True,
        )
    ]
    assert parse("> [!tip]") == [node("callout", kind="tip", title=["Tip"])]


def test_a_bare_address_ends_where_its_sentence_goes_on():
    url = "https://example.org/wiki/_Tiamat_(dragon)"
    assert inline(f"(See {url}.)") == ["(See ", node("link", url, url=url), ".)"]


@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](data:text/html,x)",
        "![a](data:image/png;base64,AAAA)",
        "[a](//example.org)",
        "<file:///etc/passwd>",
        "[Mara]: hello",
        "тёмный_лес_ночью, 2 * 3 == 6",
        "#",
        "-",
    ],
)
def test_what_is_unsafe_or_was_not_meant_as_markup_stays_as_typed(typed):
    assert parse(typed) == as_typed(typed)


def test_only_the_campaigns_own_images_are_images():
    assert inline(f"![A map|300](image:{IMAGE})") == [{"type": "image", "id": IMAGE, "alt": "A map", "width": 300}]
    assert inline("![A map](https://example.org/a.png)") == [node("link", "A map", url="https://example.org/a.png")]
    assert inline("![[missing.png|100]]") == ["missing.png"]


@pytest.mark.parametrize(
    "typed",
    [
        "> " * 50 + "deep",
        "*" * 2_000 + "a" + "*" * 2_000,
        ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "b\n" * 300 + "\n") * 30,
    ],
    ids=["quotes", "asterisks", "sparse tables"],
)
def test_past_the_caps_text_shows_plain_and_whole(typed):
    assert parse(typed) == as_typed(typed)


def test_a_tree_gives_its_words_links_and_images():
    tree = parse(f"# The *Inn*\n\n- [[Jo|She]] and [[Jo]], `[[not]]`\n- [[Al]] ![a map](image:{IMAGE})\n\na|b\n-|-")

    assert plain_text(tree) == "The Inn\nShe and Jo, [[not]]\nAl a map\na · b"
    assert parser.parse("[[Jo|She]] and [[Jo]], `[[not]]` [[Al]]").targets() == ["Jo", "Al"]
    assert parser.parse(f"![](<image:{IMAGE}>) `![](image:{'cd' * 32})`").pictures == [IMAGE]


def test_indented_prose_is_not_code():
    assert parse("    She *waits*.\n\n\t- a\n\t- b") == parse("She *waits*.\n\n- a\n- b")


def test_a_links_place_is_counted_in_characters_whatever_came_before_it():
    text = "    é <b> 川 [x]: y\n\n| a |\n|-|\n| [[Jo|her]] |\n\nhttps://a.b/_c_ [![m](m.png)](Inn.md)"

    assert [text[slice(*link.span)] for link in parser.parse(text).links] == [
        "[[Jo|her]]",
        "![m](m.png)",
        "[![m](m.png)](Inn.md)",
    ]


@pytest.mark.parametrize("marker", ["[!secret]- GM only", "[!GM]", "[!dm-only]+", "[!note] DM only", "[!Spoiler]-"])
@pytest.mark.parametrize("before", ["Open.", "- Open.\n", "> " * 40 + "Open.\n"], ids=["plain", "a list", "too deep"])
def test_a_secret_callout_is_kept_out_of_the_tree(marker, before):
    parsed = parser.parse(f"{before}\n> {marker}\n> He did [[it]].\nAnd more.\n\nShut.")

    for public in (parsed.plain, parsed.without_secrets().text):
        assert ("Open." in public, "Shut." in public, "did" in public, "more" in public) == (True, True, False, False)
    assert ("did" in plain_text(parsed.secrets), parsed.targets()) == (True, [])


@pytest.mark.parametrize("read", [parser.parse, parser.parse_line, parser.parse_links])
@pytest.mark.parametrize("before", ["", "> " * 40], ids=["plain", "too deep"])
def test_comments_are_kept_out_of_the_tree(read, before):
    parsed = read(f"{before}One %%[[A]]\n\ndid%%[[B]] two<!-- did -->[[C]].\n\n%%did\n\n# did")

    assert parsed.plain.split()[-3:] == ["One", "B", "twoC."]
    assert (plain_text(parsed.secrets).count("did"), parsed.targets()) == (4, ["B", "C"])
    assert [parsed.text[slice(*link.span)] for link in parsed.links] == ["[[B]]", "[[C]]", "[[A]]"]
    assert [node["link"] for node in nodes_in(parsed.secrets) if isinstance(node, dict) and "link" in node] == [2]


def test_the_marks_of_a_comment_are_text_in_code_or_when_escaped():
    assert parser.parse("`%%a%%` 1%\\% \\<!-- b -->\n\n```\n<!--\n```").plain == "%%a%% 1%% <!-- b -->\n<!--"
    assert parser.unlinked("He swore %%falsely%%to it.") == "He swore to it."


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*HARD_PIECES, *["%%", "[[A]]", "[a](b)"] * 5]), max_size=20).map("".join))
def test_places_hold_whatever_comments_a_text_has(text):
    parsed = parser.parse(text)

    assert TREE.validate_python(parsed.whole_tree, strict=True) == parsed.whole_tree
    assert with_links(text, parsed.links, lambda link: link) == text
    assert parsed.without_secrets().secrets == []


def test_text_that_is_too_intricate_to_read_still_hides_its_targets():
    assert parser.parse("> " * 40 + "[[Traitor|a friend]] [b](Traitor.md)").plain.endswith("> a friend [b]")


PIECES = [
    *"*_`[]()!|#>-=~\\<:&\n ",
    "[[",
    "]]",
    "==",
    "](",
    "> [!a]",
    "- [x] ",
    "https://a.b",
    "javascript:",
    "\n-|-\n",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "word", f"image:{IMAGE}"]), max_size=30).map("".join))
def test_any_text_gives_a_tree_of_the_published_shape(text):
    tree = parse(text)

    assert TREE.validate_python(tree, strict=True) == tree
    assert bool(tree) == bool(text.strip())
    assert with_links(text, parser.parse(text).links, lambda link: link) == text
    assert all(n["url"].startswith("https://") for n in nodes_in(tree) if isinstance(n, dict) and "url" in n)
