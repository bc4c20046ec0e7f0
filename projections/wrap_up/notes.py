"""What was said in a scene, as notes to write its summary from. They are other people's lines, and no summary."""

from collections.abc import Sequence
from itertools import islice

from typing_extensions import TypedDict

from projections.recap.beat import Weight
from projections.recap.condensing.outline import BY_THE_GM, MOST_READ
from projections.recap.condensing.salience import Candidate, best_first
from projections.recap.condensing.sentences import sentences_in
from projections.transcripts.changes import Hint, first_lines
from projections.transcripts.line import Line
from projections.wrap_up.drafts import DraftBasis, as_sent
from projections.wrap_up.source import Said, SessionSource, SourceLine

LONGEST = 500  # Characters of each line.
_FEWEST, _MOST = 4, 16  # Weighty lines: one for each so many characters of the scene.
_FOR_EACH = 6_000
_A_SCENE = 30_000  # Characters: about half an hour of talk. A longer scene may really be several.
_MOST_CHANGES = 11
_ENDING, _SOON = 2, 20  # Lines.


class SceneNotes(TypedDict):
    changes: list[SourceLine]  # Where a long scene seems to become another.
    weightiest: list[SourceLine]
    ending: list[SourceLine]
    basis: DraftBasis


def notes_for(source: SessionSource, scene: int) -> SceneNotes:
    lines, size = source.scenes[scene], source.sizes[scene]
    some = lines[:: 1 + size // MOST_READ]
    sentences = [(at, each.text) for at, line in enumerate(some) for each in sentences_in(line.words)]
    candidates = [Candidate(text, 0, _stress_of(some[at]), some[at].speaker or "") for at, text in sentences]
    count = min(_MOST, _FEWEST + size // _FOR_EACH)
    ranked = list({sentences[each][0]: 0 for each in islice(best_first(candidates, least=0.1), 8 * count)})
    # Talk ends in goodbyes, so of what was said aloud only the weightier lines can say how the scene ended.
    telling = sorted({*ranked, *(at for at, line in enumerate(some) if line.beat)})
    ending = telling[-_ENDING:]
    certain = (
        at for at, line in enumerate(some) if line.beat and (line.beat.pinned or line.beat.weight >= Weight.NEWS)
    )
    weightiest = sorted(islice((at for at in dict.fromkeys((*certain, *ranked)) if at not in ending), count))
    changes = _changes(some, telling, min(_MOST_CHANGES, size // _A_SCENE))
    chosen = [[some[at] for at in each] for each in (changes, weightiest, ending)]
    drew_on = {action for each in chosen for line in each for action in source.actions_behind(line)}
    changing, weighty, last = ([line.shown(LONGEST) for line in each] for each in chosen)
    return {"changes": changing, "weightiest": weighty, "ending": last, "basis": as_sent(source.c.edits.basis(drew_on))}


def _stress_of(line: Said) -> float:
    return (BY_THE_GM if line.by_gm else 1) * (1 + line.beat.weight / 2 if line.beat else 1)


def _changes(lines: Sequence[Said], telling: list[int], count: int) -> list[int]:
    """Each is the first telling line after a change, if one comes soon."""
    starts = first_lines([Line(None, None, line.words) for line in lines], [Hint()] * (count + 1))[1:] if count else []
    return sorted({next((at for at in telling if 0 <= at - (start - 1) < _SOON), start - 1) for start in starts})
