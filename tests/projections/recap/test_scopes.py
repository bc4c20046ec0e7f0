from dataclasses import replace

from projections.recap import people, scopes
from projections.recap.arc import arc
from projections.recap.book import book as whole_book
from tests.projections.recap import by_voice
from tests.projections.recap.tables import Table, as_markdown, at_the_ford, headings, passages, since, texts


def play_without_bo(table, t, *scenes):
    for title in scenes:
        table.do(t.gm, "frame_scene", title=title)
        table.roll(t.mara, f"search {title}", [1])
        table.do(t.gm, "end_session")
        table.do(t.gm, "edit_recap", session=table.view["sessions"], attendance=[t.gm, t.ann])


def after_a_session_with_everyone():
    table, t = at_the_ford()
    table.do(t.bo, "chat", text="Here!")
    table.do(t.gm, "end_session")
    return table, t


def test_previously_is_five_lines_that_end_on_what_is_still_open():
    lines = passages(scopes.previously(by_voice.generators().chronicle()), "summary")

    assert len(lines) == 5
    assert lines[-1]["lead"] == "Still open"


def test_previously_is_about_last_time_once_tonight_s_session_is_open():
    table, t = after_a_session_with_everyone()
    table.do(t.gm, "frame_scene", title="The inn")

    assert texts(scopes.previously(table.chronicle()), "summary")[0] == "The ford. The river is up."


def test_since_you_last_played_leads_with_your_character_and_has_only_what_you_missed():
    table, t = after_a_session_with_everyone()
    play_without_bo(table, t, "the mill")
    table.do(t.gm, "frame_scene", title="the weir")
    table.do(t.gm, "subvert_generator", character=t.teo)
    table.do(t.bo, "chat", text="I'm back. What did I miss?")

    missed = since(table.chronicle(), t.bo)

    assert texts(missed, "summary") == ["Your last full session was session 1. Here are sessions 2 and 3, so far."]
    assert headings(missed)[:2] == ["Your character, Teo", "Session 2: the mill"]
    assert texts(missed, "arc")[0] == "Teo betrays “I pay my debts”."
    assert "The river is up" not in as_markdown(missed)


def test_since_you_last_played_goes_by_the_gm_s_list_of_who_was_there():
    table, t = after_a_session_with_everyone()
    play_without_bo(table, t, "the mill")
    table.do(t.gm, "edit_recap", session=2, attendance=[t.bo])

    assert texts(since(table.chronicle(), t.bo), "summary") == [
        "Your last full session was session 2. There has been none since."
    ]
    assert texts(since(table.chronicle(), t.ann), "summary") == ["Here are sessions 1 and 2."]


def test_a_long_absence_is_told_in_brief_but_for_its_last_three_sessions():
    table, t = after_a_session_with_everyone()
    play_without_bo(table, t, *(f"room {number}" for number in range(2, 17)))

    missed = since(table.chronicle(), t.bo)

    assert texts(missed, "summary") == [
        "Your last full session was session 1. Here are sessions 5 to 16. The book has all that came before."
    ]
    assert [s["heading"] for s in missed.sections if s["kind"] == "scene"] == ["room 14", "room 15", "room 16"]


def test_the_book_has_contents_that_lead_to_its_cast_sessions_and_final_sheets():
    table, t = after_a_session_with_everyone()
    table.npc("The Warden", text="Keeps the toll.")
    play_without_bo(table, t, "the mill")

    book = whole_book(table.chronicle())
    book = book._replace(sections=list(book.sections))

    chapters = [(section["heading"], section["id"]) for section in book.sections if section["kind"] == "chapter"]
    assert [(entry["text"], entry["target"]) for entry in passages(book, "contents")] == chapters
    assert texts(book, "contents") == [
        *("Cast", "Session 1: The ford", "Session 2: the mill", "The arc of Mara", "The arc of Teo", "Final sheets")
    ]
    assert [entry["lead"] for entry in passages(book, "cast")] == ["Mara", "Teo", "The Warden"]


def test_a_session_in_which_nothing_happened_still_has_its_place_in_the_book():
    table = Table()
    table.do(table.gm, "start_session")
    table.do(table.gm, "edit_recap", session=1, attendance=[])

    assert "session-1" in [section.get("id") for section in whole_book(table.chronicle()).sections]


def test_the_book_hands_over_each_session_before_it_has_read_the_ones_after():
    table, t = after_a_session_with_everyone()
    play_without_bo(table, t, "the mill", "the weir")
    read, standing = [], table.standing
    table.standing = lambda *span: (read.append(step.action.number) or step for step in standing(*span))

    next(section for section in whole_book(table.chronicle()).sections if section.get("id") == "session-1")

    assert read[-1] == table.campaign.story.sessions[1].opened_by


def test_an_arc_has_every_upholding_and_betrayal_a_chart_of_supply_and_luck_against_the_odds():
    table, t = at_the_ford()
    table.do(t.gm, "activate_generator", character=t.mara)
    table.do(t.gm, "activate_generator", character=t.mara)
    table.do(t.gm, "subvert_generator", character=t.mara)
    table.roll(t.mara, "row", [1, 2], spend=True)
    for _ in range(8):
        table.roll(t.mara, "row", [1])
    assert texts(arc(table.chronicle(), t.mara), "luck") == []  # Nine rolls are too few to judge by.
    table.roll(t.mara, "row", [1])

    document = arc(table.chronicle(), t.mara)

    assert sum("Nobody is left on the bank" in text for text in texts(document, "arc")) == 4  # With the arrival.
    supply, luck = (section["chart"] for section in document.sections if "chart" in section)
    assert [point["value"] for point in supply["points"]] == [1, 2, 3, 2]
    assert supply["line"] == "30,82.7 111,82.7 111,45.3 192,45.3 192,8 273,8 273,45.3 354,45.3"
    assert luck["points"][-1]["value"] == 10 - (3 / 4 + 9 / 2)
    assert texts(document, "luck") == [
        "In 10 rolls, Mara has had 10 successes, where the odds gave 5.2. The dice have been very kind."
    ]


def test_the_story_of_one_who_is_gone_ends_with_the_last_session_that_changed_their_sheet():
    table, t = at_the_ford()
    table.do(t.gm, "activate_generator", character=t.teo)
    table.roll(t.teo, "row", [2, 4], spend=True)
    (injury,) = table.view["characters"][t.teo]["injuries"]
    table.do(t.gm, "retire_character", character=t.teo)
    play_without_bo(table, t, "The mill", "The inn")
    first, second = table.campaign.story.sessions
    assert (table.chronicle().farewell(t.teo), table.chronicle().farewell(t.mara)) == (first.closed_by, None)

    table.do(t.gm, "describe_injury", character=t.teo, injury=injury, text="A cracked rib")
    play_without_bo(table, t, "The road", "The gate")

    assert table.chronicle().farewell(t.teo) == table.campaign.story.sessions[2].closed_by > second.closed_by


def test_luck_in_drives_counts_each_die_on_either_side_of_a_conflict(monkeypatch):
    monkeypatch.setattr("projections.recap.arc.FEWEST_ROLLS_TO_JUDGE", 4)
    table = by_voice.drives()
    nell = next(iter(table.campaign.story.characters))

    # Four dice at 5+, twice as the opener and twice as the rival: 3, 6, 4 and 6.
    assert texts(arc(table.chronicle(), nell), "luck")[0].startswith(
        "In 4 rolls, Nell has had 2 successes, where the odds gave 1.3."
    )


def test_progress_is_counted_within_the_part_of_the_log_that_is_read(monkeypatch):
    monkeypatch.setattr("projections.recap.chronicle._PROGRESS_EVERY", 1)
    table, t = at_the_ford()
    play_without_bo(table, t, "The mill", "The inn")
    play_without_bo(table, t, "The road", "The gate")
    told = []
    c = replace(table.chronicle(), progress=lambda *each: told.append(each))
    first, last = c.span(2)

    list(whole_book(c).sections)
    assert (told[0], told[-1]) == ((0, table.seq), (table.last - 1, table.seq))

    told.clear()
    scopes.session(c, 2)
    assert (told[0], told[-1]) == ((0, last + 1 - first), (last - first, last + 1 - first))


def test_the_book_s_arcs_wait_in_a_file_which_is_closed_when_a_reader_gives_up(tmp_path):
    table, t = at_the_ford()
    file = (tmp_path / "scratch").open("w+b")
    sections = whole_book(replace(table.chronicle(), scratch=lambda: file)).sections

    next(section for section in sections if section.get("id") == f"arc-{t.mara}")
    sections.close()

    assert file.closed
    assert b"I pay my debts" in (tmp_path / "scratch").read_bytes()


def test_a_printed_sheet_has_the_sheet_s_lines():
    table, t = at_the_ford()
    lines = passages(people.sheet(table.chronicle(), t.teo), "sheet")

    assert [(line["lead"], line["text"]) for line in lines[:4]] == [
        ("Played by", "Bo"),
        ("Generator", "I pay my debts"),
        ("Supply", "1"),
        ("Trait (skill)", "Ferry pilot"),
    ]
