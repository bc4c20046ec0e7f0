"""Narration that was written in Markdown is drawn from its tree in every format."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.markup.parse import parse
from projections.recap import discord
from projections.recap.document import Document
from tests.projections.recap.tables import as_markdown, at_the_ford, in_every_format, texts
from tests.projections.recap.test_formats import HEAD, MARKUP, PARSER, Page, unspaced

POST = """# Dawn
She is *very* **late**, says [[Warden Osk|the Warden]]. <b>No tags.</b> See [the map](https://example.org/a_b).

- rope
- oars

> @everyone run

| Who | Owes |
|---|---|
| Teo | 9 |"""


def marked_up(text):
    passage = {"lead": "Mara", "text": parse(text).plain, "tree": parse(text).tree}
    return Document(HEAD, [{"kind": "scene", "layout": "prose", "level": 2, "passages": [passage]}])


def test_each_format_draws_the_marks_and_none_passes_a_tag_or_a_ping():
    table, t = at_the_ford()
    table.do(t.gm, "narrate", text=POST, format="markdown")
    table.do(t.gm, "narrate", text="*Not* marked up.")

    formats = in_every_format(table.recap())

    for html in (formats["html"], PARSER.render(formats["md"])):
        page = Page(html)
        assert {"em", "strong", "ul", "blockquote", "table"} <= set(page.tags)
        assert page.tags.count("h1") == 1
        assert "late, says the Warden. <b>No tags.</b> See the map." in page.text
        assert "*Not* marked up." in page.text
        assert "https://example.org/a_b" in page.links
    (message,) = json.loads(formats["discord"])["parts"]
    assert "**Dawn**\n\nShe is *very* **late**" in message
    assert "the map (<https://example.org/a_b>)" in message
    assert "@everyone" not in message
    assert texts(table.recap(), "scene")[1].startswith("Dawn\nShe is very late, says the Warden.")
    assert "She is very late" in as_markdown(table.recap(length="brief"))


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from([*MARKUP, "<i>", "```", "![", "](", "&lt;", "==", "| a |\n|---|\n"]), min_size=1).map(
        "".join
    )
)
def test_whatever_is_typed_the_markdown_has_no_tag_heading_or_picture_of_its_own(text):
    tags = Page(PARSER.render(as_markdown(marked_up(text)))).tags

    assert not {"i", "img", "h2", "h3", "h4"} & set(tags)
    assert tags.count("h1") == 1


@pytest.mark.parametrize(
    "text",
    [
        r"Look\![the map](https://a.b)",
        r"\[see\][1](https://a.b)",
        r"[a \] b \[ c](https://a.b)",
        r"\[a\][[Inn|(https://a.b)]] [b](https://a.b)",
        "`a\u2028b` \\*c\\* `d` [e](https://a.b)",
    ],
)
def test_words_beside_a_link_or_inside_it_do_not_change_it(text):
    page = Page(PARSER.render(as_markdown(marked_up(text)) + "\n[1]: <https://c.d>"))

    assert page.links == ["https://a.b"]
    assert not {"img"} & set(page.tags)
    assert unspaced(page.text) == unspaced(f"TSMara:{parse(text).plain}")


@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_long_post_is_cut_for_discord_with_no_word_lost(gap):
    parts = list(discord.parts(marked_up(gap.join(["It *rains* on the river."] * 300))))

    assert all(discord.length(part) <= 2_000 for part in parts)
    assert "".join(parts).count("river") == 300


def test_an_npc_is_introduced_without_the_heading_and_picture_that_open_their_page():
    table, t = at_the_ford()
    odo = table.npc("Odo", text=f"# Odo\n![Pasted image 1](image:{'a' * 64})\n\nA **tall** ferryman.")
    table.do(t.gm, "enter_scene", character=odo)

    recap = as_markdown(table.recap())

    assert "**Odo:** A tall ferryman." in recap
    assert "Enter Odo. *(A tall ferryman.)*" in recap
