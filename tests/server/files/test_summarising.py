import asyncio

import pytest

from server.queries.writer.summarising import summarise
from server.queries.writer.unsupported import unsupported


def asked_about(lines, answer):
    questions = []

    async def ask(question):
        questions.append(question)
        return answer

    return asyncio.run(summarise("The ford", lines, 3_000, ask)), questions


def test_a_short_scene_is_one_question():
    draft, (question,) = asked_about(["Mara wades in.", "She slips."], "Mara fell in.")
    assert draft == "Mara fell in."
    assert "Mara wades in.\nShe slips." in question


@pytest.mark.parametrize("answer", ["Short.", "It goes on. " * 5_000, "長" * 9_000], ids=["short", "long", "unspaced"])
def test_a_long_scene_is_split_to_fit_and_every_word_is_read(answer):
    lines = [f"Line{number}x is said." for number in range(2_000)] + ["水" * 4_000]
    draft, questions = asked_about(lines, answer)
    assert max(len(question.encode()) for question in questions) < 3_100
    everything = "".join(questions)
    assert all(line in everything for line in lines[:-1])
    assert everything.count("水") == 4_000
    assert answer.startswith(draft)
    assert len(draft.encode()) <= 1_000
    assert len(questions) < 40


@pytest.mark.parametrize(
    ("draft", "flagged"),
    [
        ("Finally, Odile’s three mules reached Sorrel. They had 1200 letters.", []),
        ("Odile met Gandalf in Mordor, with 17 mules and forty letters.", ["Gandalf", "Mordor", "17", "forty"]),
        ("Zorblax waited. Затем пришёл Иван.", ["Zorblax", "Затем", "Иван"]),
        ("Snow fell on snow, and ZOE saw it.", []),
    ],
)
def test_names_and_numbers_that_the_source_lacks_are_flagged(draft, flagged):
    assert unsupported(draft, ["Odile takes 3 mules to Sorrel.", "Zoë counts 1,200 letters."]) == flagged
