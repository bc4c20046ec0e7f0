"""A retraction finds words by their action and field, so words kept under a misspelt field would escape it.

Two checks meet: one reads every call that names a field, in branches that play never reaches too, and one follows the
words through real play, which also covers fields that are worked out as the code runs.
"""

import ast
from dataclasses import fields, is_dataclass, replace

import pytest

from domain.wording import Words
from projections.games import GAMES
from projections.history.timeline import text_of
from projections.reading import Reading
from projections.visibility import Visibility
from tests.domain.generators.tour import toured
from tests.support.desk import Desk
from tests.support.servers import ROOT
from tests.support.tours import played
from tests.third_game.presentation import NERVE

NAMING_A_FIELD = {"Words", "words_if", "said", "said_if"}


def misspelt_in(source):
    """The calls whose field is not the one that their text was read from, as in `said(event.trait.name, "name")`."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        if ast.unparse(call.func).rpartition(".")[2] not in NAMING_A_FIELD:
            continue
        text, *_, field = (*call.args, *(keyword.value for keyword in call.keywords))
        read_from = ast.unparse(text.values[0] if isinstance(text, ast.BoolOp) else text).split(".")
        if isinstance(field, ast.Constant) and field.value.split(".") != (read_from[1:] or read_from):
            yield ast.unparse(call)
        if isinstance(field, ast.JoinedStr) and not ast.unparse(field)[:-1].endswith(f".{read_from[-1]}"):
            yield ast.unparse(call)


def words_in(value, seen):
    if id(value) in seen:
        return
    seen.add(id(value))
    if isinstance(value, Words):
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from words_in(getattr(value, field.name), seen)
    elif isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from words_in(part, seen)


def strays(t):
    """Words in any state or sentence that no event holds under that action and field."""
    seen, reading = set(), Reading()
    found = reading.words
    for step in t.steps:
        found += words_in(step.after, seen)
        text_of(t.game, step, Visibility(t.campaign.worded(reading), "gm"))
    events = ((event, step.action.number) for step in t.steps for event in step.action.events)
    held = {words[1:] for event, number in events for _, words in event.words(number)}
    assert found
    return {words.field for words in found if words[1:] not in held}


def dared(game=NERVE):
    t = Desk(game)
    t.do(t.gm, "frame_scene", title="The mill")
    t.do(t.gm, "dare", character=t.make(t.gm, "create_character", name="Mara"), deed="ring the bell", dice=[4])
    return t


def test_every_call_names_the_field_that_its_text_came_from():
    files = (path for folder in ("domain", "projections", "tests/third_game") for path in (ROOT / folder).rglob("*.py"))
    assert [(path.name, call) for path in files for call in misspelt_in(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("game", GAMES)
def test_in_play_all_words_are_where_their_events_have_them(game):
    assert strays(played(game)) == set()


@pytest.mark.parametrize("play", [toured, dared])
def test_so_are_those_of_the_tables_own_events_and_of_a_game_that_was_added(play):
    assert strays(play()) == set()


@pytest.mark.parametrize(
    "call",
    [
        'Words(event.goal, action, "gaol")',
        't.said(event.trait.name, "name")',
        't.said_if(deed, field="text")',
        'words_if(trait.when, action, f"{field}.wen")',
    ],
)
def test_a_slip_is_caught_in_the_source(call):
    assert len(list(misspelt_in(call))) == 1


def test_a_slip_is_caught_in_play():
    assert strays(dared(replace(NERVE, tell=lambda t, event: t.said("ring the bell", "dede")))) == {"dede"}
