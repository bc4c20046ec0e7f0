"""For a GM of Generators: whom to test, whom to tempt with dice, and whom to set against each other."""

from collections.abc import Iterator
from itertools import combinations

from domain.action import Step
from domain.direction import isolated
from domain.games.generators import events as e
from domain.games.generators.state import Play
from domain.turn import origin_of
from projections.prep.preparer import GamePrep, Preparation, Preparer, PrepLine, part
from projections.prose import counted, listed
from projections.recap.phrases import cited
from projections.view.table import worded

LOW_SUPPLY = 1
_MOST_PAIRED = 12  # Characters.


def traces(step: Step[Play]) -> Iterator[str]:
    before, action, after = step
    tests = (event for event in action.events if isinstance(event, e.GeneratorActivated | e.GeneratorSubverted))
    yield from (f"tested:{event.character}" for event in tests)
    if (scene := after.story.scene) and scene is not before.story.scene:
        present = [who for who in scene.present if who in after.story.characters]
        if present and present[-1] == scene.present[-1]:
            yield from (_together(present[-1], other) for other in present[-_MOST_PAIRED:-1])


def prepare(p: Preparer[Play]) -> GamePrep:
    campaign, active = p.campaign, p.campaign.story.active()
    sheets, read, pairs = campaign.play.sheets, campaign.wording, list(combinations(active[:_MOST_PAIRED], 2))
    last = p.last([*(f"tested:{who}" for who in active), *(_together(*pair) for pair in pairs)])
    tested = {who: last.get(f"tested:{who}") or origin_of(who) or 0 for who in active}

    def generator(who: str) -> PrepLine:
        sheet, action = sheets[who], last.get(f"tested:{who}")
        state = "" if sheet.generator_state == "active" else f" ({sheet.generator_state})"
        ideal = cited(read(sheet.generator)) + state
        if action and action > sheet.generator.action:
            return {"lead": p.name(who), "text": f"{ideal} was last tested {p.when(action)}.", "action": action}
        return {"lead": p.name(who), "text": f"{ideal} has not been tested yet."}

    def pressures(who: str) -> list[dict[str, str]]:
        noted = (each for each in sheets[who].pressures if campaign.pages.get(each[0]))
        return [{"npc": npc, "title": p.name(npc), **worded(read, how=how)} for npc, how in noted]

    low: list[PrepLine] = [
        {"lead": p.name(who), "text": f"Has {counted(sheets[who].supply, 'die', 'dice')} left."}
        for who in active
        if sheets[who].supply <= LOW_SUPPLY
    ]
    strangers: list[PrepLine] = [
        {
            "lead": listed(isolated(p.name(who)) for who in pair),
            "text": " against ".join(cited(read(sheets[who].generator)) for who in pair) + ".",
        }
        for pair in pairs
        if _together(*pair) not in last
    ]
    return GamePrep(
        part("Generators", map(generator, sorted(active, key=tested.__getitem__)))
        + part("Low on dice", low)
        + part("Not yet in a scene together", strangers),
        {who: {"untested_for": p.ago(tested[who]), "pressures": pressures(who)} for who in active},
    )


def _together(*pair: str) -> str:
    return "together:" + ":".join(sorted(pair))


PREPARATION = Preparation(traces, prepare)
