"""T12, and Markdown in what people say."""

from tests.domain.generators.ferry import Ferry


def test_anyone_adds_a_line_even_in_a_pause_and_nobody_learns_who():
    t = Ferry()
    t.do(t.ann, "pause")

    added = t.do(t.sam, "add_line", text="Spiders", kind="veil")

    assert (added.seat, "by" in t.entries()[-1]) == (None, False)
    assert list(t.view["lines"].values()) == [{"text": "Spiders", "kind": "veil"}]


def test_the_same_line_twice_records_nothing_until_a_gm_removes_it():
    t = Ferry()
    line = t.make(t.ann, "add_line", text="Harm to children")

    assert t.do(t.bo, "add_line", text=" harm  to Children.") is None
    assert t.refusal(t.ann, "remove_line", line=line) == "forbidden"
    t.do(t.gm, "remove_line", line=line)
    assert t.do(t.bo, "add_line", text="Harm to children")


def test_text_is_markdown_only_where_its_event_says_so_and_an_entrys_text_stays_plain():
    t = Ferry()
    t.do(t.ann, "chat", text="**Run**")
    t.do(t.ann, "narrate", text="**Run** to [[The Mill|it]]", character=t.mara, format="markdown")

    plain, marked = t.entries()[-2:]

    assert (plain["text"], "tree" in plain["parts"][-1]) == ("Ann: **Run**", False)
    assert (marked["text"], marked["speaker"]) == ("Mara: Run to it", t.mara)
    link = {"type": "page", "link": 0, "children": ["it"]}
    assert marked["parts"][-1]["tree"][0]["children"] == [{"type": "strong", "children": ["Run"]}, " to ", link]


def test_a_line_with_too_many_marks_to_parse_quickly_shows_as_it_was_typed():
    t = Ferry()
    t.do(t.ann, "narrate", text="![" * 2_000, format="markdown")

    assert t.entries()[-1]["parts"][-1]["tree"] == [{"type": "paragraph", "children": ["![" * 2_000]}]
