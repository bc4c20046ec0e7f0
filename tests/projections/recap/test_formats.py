"""In every format, a player's words stay plain text."""

import json
import re
import tracemalloc
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from projections.recap import discord
from projections.recap.document import Document
from server.queries.recaps.formats import FORMATS, Links
from tests.projections.recap.tables import as_markdown, at_the_ford, in_every_format, source

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HEAD = {"scope": "session", "title": "T", "subtitle": "S", "edition": "table"}
MARKUP = [
    *"\\`*_~[]()<>!#+-=|&;:.@^ \n\t",
    "  ",
    "\n\n",
    "1",
    "1.",
    "a",
    "é",
    "x",
    "amp",
    "http://a.b",
    "↗",
    "[1]",
    "[\n1]",
]
markup = st.lists(st.sampled_from(MARKUP), min_size=1, max_size=12).map("".join).filter(str.strip).map(str.strip)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.links, self.text = [], [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += [name for name, _ in attributes]
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def saying(words, layout="prose", **more):
    passage = {"lead": words, "text": words, "note": words, "quote": words, "coda": words, "action": 1} | more
    return Document(HEAD, [{"kind": "scene", "layout": layout, "level": 2, "heading": words, "passages": [passage]}])


def unspaced(text):
    return "".join(text.split())


@settings(max_examples=300)
@given(markup, st.sampled_from(["prose", "list"]), st.sampled_from([{}, {"tone": "situation"}, {"tone": "secret"}]))
def test_words_in_markdown_come_out_as_they_went_in_and_make_no_markup(words, layout, tone):
    page, tame = (Page(PARSER.render(as_markdown(saying(text, layout, **tone)))) for text in (words, "word"))

    assert unspaced(page.text) == unspaced(tame.text).replace("word", unspaced(words))
    assert set(page.tags) - {"p", "br"} == set(tame.tags) - {"p"}
    assert page.links == [source(1)]


@settings(max_examples=200)
@given(markup)
def test_words_at_the_start_of_a_line_make_no_markup_either(words):
    section = {"kind": "scene", "layout": "prose", "level": 2, "passages": [{"text": words}]}
    page = Page(PARSER.render(as_markdown(Document(HEAD, [section]))))

    assert unspaced(page.text) == f"TS{unspaced(words)}"
    assert set(page.tags) <= {"h1", "em", "p", "br"}
    assert page.tags.count("em") == 1


def test_ordinary_punctuation_is_not_escaped():
    words = 'Zoë’s half-orc (age 3.5) said: "Run!" [sic] - R&D, 2 * 3, snake_case, #1, ~5 miles, I <3 it, a > b, 100%.'

    for text in in_every_format(saying(words)).values():
        assert words in text or words in Page(text).text or json.dumps(words, ensure_ascii=False)[1:-1] in text
    assert words in as_markdown(saying(words))


def test_markup_in_any_field_stays_text_in_html():
    attack = '<script>alert(1)</script><img src=x onerror="a()">'
    table, t = at_the_ford()
    table.do(t.ann, "rename_character", character=t.mara, name=attack)
    table.do(t.gm, "edit_recap", session=1, title=attack, foreword=attack)
    table.do(t.gm, "frame_scene", title=attack, situation=attack)
    table.do(t.ann, "narrate_roll", roll=table.roll(t.mara, attack, [1]), text=attack)

    formats = in_every_format(table.recap())

    for html in (formats["html"], PARSER.render(formats["md"])):
        page = Page(html)
        assert page.text.count(attack) >= 7
        assert not {"script", "img", "link"} & set(page.tags)
        assert all(link.startswith("https://table.example/#campaign=ID&action=") for link in page.links)


@pytest.mark.parametrize("layout", ["prose", "list", "facts"])
@pytest.mark.parametrize("direction", ["{}", "שלום {}", "\u2068שלום\u2069 {}"])
def test_no_string_of_a_document_can_add_a_tag_or_an_attribute_to_its_html(layout, direction):
    def tags(words):
        link = {"type": "link", "url": words, "children": [words, {"type": "image", "id": words, "alt": words}]}
        tree = [{"type": "paragraph", "children": [link, {"type": "code", "text": words}]}]
        tree += [{"type": "code_block", "text": words}]
        marks = {"rules": [{"y": 1, "label": words}], "marks": [{"x": 1, "label": words}]}
        chart = {"title": words, "width": 9, "height": 9, "line": words} | marks
        (section,) = saying(words, layout, tone=words, image={"id": words, "alt": words}).sections
        (passage,) = section["passages"]
        passages = [passage, passage | {"target": words}, passage | {"tree": tree}]
        passages += [{"text": words}] * (layout != "facts")
        section |= {"kind": words, "id": words, "chart": chart, "passages": passages}
        links = Links(lambda action: words, lambda image, small: words)
        page = Page("".join(FORMATS["html"].write(Document(dict.fromkeys(HEAD, words), [section]), links)))
        return page.tags, page.attributes

    assert tags(direction.format('" onclick="a()"></title><script>')) == tags(direction.format("word"))


def test_discord_parts_break_between_passages_and_never_after_a_heading():
    table, t = at_the_ford()
    lines = [f"Line {number} is {'very ' * 30}long." for number in range(60)]
    for number, line in enumerate(lines):
        table.do(t.gm, "narrate", text=line)
        table.do(t.gm, "frame_scene", title=f"Scene {number}", situation="Rain.")

    parts = list(discord.parts(table.recap()))

    assert all(1_700 < len(part) <= 2_000 for part in parts[:-1])
    assert all(sum(line in part for part in parts) == 1 for line in lines)
    assert not any(part.splitlines()[-1].startswith("#") for part in parts)


@pytest.mark.parametrize("unit", ["🎲", "*", "word ", "line\n", "@everyone ", "語"])
@pytest.mark.parametrize("field", ["text", "quote"])
def test_a_passage_too_long_for_discord_is_cut_with_nothing_lost(unit, field):
    words = (unit * 6_000)[:20_000].strip()
    section = {"kind": "scene", "layout": "prose", "level": 2, "passages": [{"text": "", field: words}]}

    parts = list(discord.parts(Document(HEAD, [section])))

    assert all(0 < len(part.encode("utf-16-le")) <= 4_000 for part in parts)
    assert unspaced(Page(PARSER.render("\n\n".join(parts))).text).replace("\u200b", "") == f"TS{unspaced(words)}"


def test_every_piece_of_a_long_secret_is_marked_in_discord():
    secret = {"lead": "GM only", "text": "hush " * 1_000, "tone": "secret"}
    parts = discord.parts(Document(HEAD, [{"kind": "scene", "layout": "prose", "level": 2, "passages": [secret]}]))

    assert all("**GM only:**" in part for part in parts)


def test_discord_parts_ping_nobody_and_spare_an_address():
    (part,) = discord.parts(saying("@everyone x@here @Ann <@123> <@!123> <@&456> ||spoiler|| ann@example.org"))

    assert not re.search(r"@(everyone|here|Ann|[!&]?\d)|\|\|", part)
    assert "ann@example.org" in part


def test_discord_keeps_an_address_as_it_is_and_makes_no_italics_of_a_word_in_any_script():
    (part,) = discord.parts(saying("See https://example.org/wiki/Tiamat_(dragon) in тёмный_лес"))

    assert "See https://example.org/wiki/Tiamat_(dragon) in тёмный\\_лес" in part


@pytest.mark.parametrize("format", FORMATS)
def test_a_long_session_is_written_with_only_a_few_of_its_posts_in_memory(format):
    table, t = at_the_ford()
    post = "It rains on the river. " * 1_000
    for number in range(60):
        table.do(t.gm, "narrate", text=f"{post}{number} ")  # The space makes each reading a copy.
    list(FORMATS[format].write(table.recap(), Links(source)))  # So that nothing is being made for the first time.

    tracemalloc.start()
    try:
        written = sum(piece.count("rains") for piece in FORMATS[format].write(table.recap(), Links(source)))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert written == 60_000
    assert peak < 30 * len(post)
