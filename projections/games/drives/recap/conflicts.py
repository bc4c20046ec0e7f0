"""A conflict as one passage: who wanted what and why, what stood against them, and who had their way."""

from collections.abc import Iterator

from domain.games.drives import events as e
from domain.games.drives.pool import SIDES, hits
from domain.games.drives.state import Conflict, Outcome, Play, Side
from projections.games.drives.recap.sheets import UNSPOKEN, is_news
from projections.prose import counted, ended, joined, listed
from projections.recap.beat import Beat, Luck, Weight
from projections.recap.grammar import Goal
from projections.recap.narrator import Narrator
from projections.recap.phrases import sentence

# To let the opposition have its way, for the sake of one's own goal, is this game's sacrifice.
_WEIGHTS: dict[Outcome, Weight] = {
    "win": Weight.ATTEMPT,
    "tie": Weight.ATTEMPT,
    "loss": Weight.NEWS,
    "both": Weight.TURN,
}


def beat_of(n: Narrator[Play], event: e.ConflictEvent, events: tuple[e.DrivesEvent, ...]) -> Beat:
    if isinstance(event, e.ConflictCalledOff):
        goal = Goal(n.read(n.before.play.conflicts[event.conflict].goal))
        text = ended(f"{n.name(event.character)} thinks better of {goal.trying}")
        return Beat(text, (event.character,), subject=event.conflict, routine=True)
    conflict = n.after.play.conflicts[event.conflict]
    beat = Beat(subject=conflict.id)
    if isinstance(events[-1], e.ConflictResolved):
        beat = _resolved(n, conflict, events[-1].outcome)
    if isinstance(event, e.ConflictRolled):
        beat.luck = tuple(_luck(event))
    if isinstance(event, e.ConflictNarrated):
        beat.quote = n.said(event.text, "text")
    return beat


def _resolved(n: Narrator[Play], conflict: Conflict, outcome: Outcome) -> Beat:
    assert conflict.opposition
    name, force = n.name(conflict.character), conflict.opposition.force
    ours, theirs = Goal(n.read(conflict.goal)), Goal(n.read(conflict.opposition.goal))
    attempt = sentence(ours.tried_by(n, name), *_means(n, conflict.opener))
    if conflict.foe:
        foe, means = n.name(conflict.foe), _means(n, force) if isinstance(force, Side) else ()
        stand = sentence(f"{foe} stands in the way", theirs.opposing, *means)
    else:
        foe, stand = "the opposition", _threat(n, theirs)
    return Beat(
        joined(attempt, stand, _cancelling(n, conflict, name, foe), _verdict(n, outcome, name, conflict.foe and foe)),
        tuple(dict.fromkeys(filter(None, (*conflict.characters, conflict.foe)))),
        subject=conflict.id,
        weight=max(_WEIGHTS[outcome], Weight.NEWS) if conflict.rival else _WEIGHTS[outcome],
        headline=_headline(outcome, name, ours, foe, theirs),
    )


def _means(n: Narrator[Play], side: Side) -> Iterator[str]:
    """A drive is long, so it is quoted once in a scene."""
    sheet = n.after.play.sheets[side.character]
    if abilities := listed(n.cite(sheet.abilities[key], "an ability") for key in side.abilities):
        yield n.vary("ability", f"drawing on {abilities}", f"relying on {abilities}", f"with {abilities} to call on")
    else:
        yield "with no ability to draw on"
    drives = [sheet.drives[key].text for key in side.drives]
    if unsaid := [n.cite(drive, UNSPOKEN) for drive in drives if is_news(n, drive)]:
        yield f"{n.vary('drive', 'driven by', 'spurred on by')} {listed(unsaid)}"


def _threat(n: Narrator[Play], goal: Goal) -> str:
    if goal.infinitive:
        threat = n.vary("threat", "The opposition means", "The other side is out")
        return ended(f"{threat} {goal.infinitive}")
    return ended(f"The opposition’s goal: {goal.quoted}") if goal.quoted else ""


def _cancelling(n: Narrator[Play], conflict: Conflict, name: str, foe: str) -> str | None:
    """D5: what was given up."""
    roll = conflict.roll
    count = roll and sum(hits(roll.faces, roll.target)) - roll.left.player
    if not (roll and count):
        return None
    successes = "a success" if count == 1 else counted(count, "success", "successes")
    if roll.opposition_may_cancel:  # Either side may have chosen some.
        return n.vary(
            "cancel",
            f"Blocking each other costs both sides {successes}.",
            f"Each side loses {successes} in the struggle.",
            f"The clash takes {successes} from each.",
        )
    return n.vary("cancel", f"{name} spends {successes} on holding {foe} back.", f"Blocking {foe} costs {successes}.")


def _verdict(n: Narrator[Play], outcome: Outcome, name: str, rival: str | None) -> str:
    phrasings: dict[Outcome, tuple[str, ...]] = {
        "win": (f"{name} wins outright.", f"It all goes {name}’s way.", f"{name} has the best of it."),
        "both": (
            "Both sides get what they want.",
            f"{name} succeeds, but so does {rival or 'the opposition'}.",
            "Each side has its way.",
        ),
        "tie": ("Neither side gets its way.", "It ends in deadlock.", "Nothing comes of it, for either side."),
        "loss": (f"{rival} prevails.", f"It goes {rival}’s way.")
        if rival
        else (f"{name} loses.", f"It goes against {name}.", f"{name} is beaten."),
    }
    return n.vary(outcome, *phrasings[outcome])


def _headline(outcome: Outcome, name: str, ours: Goal, foe: str, theirs: Goal) -> str:
    price = f": {foe} {theirs.granted}" if theirs.quoted else ""
    told: dict[Outcome, str] = {
        "win": f"{name} {ours.achieved}",
        "both": f"{name} {ours.achieved}, at a price{price}",
        "tie": f"{name} {ours.missed}, and it ends in deadlock",
        "loss": f"{name} {ours.missed}, and {foe} {theirs.granted}",
    }
    return ended(told[outcome])


def _luck(event: e.ConflictRolled) -> Iterator[Luck]:
    sides = [(event.character, len(event.faces), event.target, event.successes)]
    if event.rival:
        sides.append(
            (event.rival.character, len(event.opposing_faces), event.opposing_target, event.opposing_successes)
        )
    for character, dice, target, successes in sides:
        chance = (SIDES + 1 - target) / SIDES
        yield Luck(character, successes, dice * chance, dice * chance * (1 - chance))
