"""The events of Drives, in words."""

from typing import assert_never

from domain.games.drives import events as e
from domain.games.drives.pool import SIDES, counting, hits, pool_of
from domain.games.drives.state import Conflict, Outcome, Play, Pool, Side
from domain.table.events import CharacterRetired
from domain.vocabulary import Event
from projections import sentences
from projections.prose import attempt, counted, detailed, ended, joined, listed, quoted
from projections.shapes import Throw
from projections.teller import Teller


def tell(t: Teller[Play], event: e.DrivesEvent) -> str:
    name = t.name(event.character)
    if isinstance(event, e.CharacterCreated):
        return _arrival(t, event, name)
    if isinstance(event, e.SheetEvent):
        return _sheet(t, event, name)
    if isinstance(event, e.ConflictCalledOff):
        return ended(f"{name} does not try {attempt(t.read(t.before.play.conflicts[event.conflict].goal))} after all")
    conflict = t.after.play.conflicts[event.conflict]
    match event:
        case e.ConflictOpened():
            return ended(f"{name} is about to try {attempt(t.read(conflict.goal))}{means(t, conflict.opener)}")
        case e.ConflictOpposed():
            return _opposing(t, event, conflict, name)
        case e.ConflictRolled():
            return joined(
                _throw(name, event.faces, event.target, event.successes),
                _throw(_foe(t, conflict), event.opposing_faces, event.opposing_target, event.opposing_successes),
                "These are real dice, typed in." if event.typed else None,
                None if conflict.outcome else f"The choice is {name}’s.",
            )
        case e.SuccessesCancelled():
            who = name if event.by == "player" else _foe(t, conflict)
            deed = f"cancels {_successes(event.count)} on each side" if event.count else "lets every success stand"
            return joined(f"{who} {deed}.", None if conflict.outcome else f"{_foe(t, conflict)} may answer.")
        case e.ConflictResolved():
            return verdict(t, conflict, event.outcome)
        case e.ConflictNarrated():
            return t.said(event.text, "text")
        case _:
            assert_never(event)


def means(t: Teller[Play], side: Side) -> str:
    """What a character brings to a conflict, as clauses that follow a verb."""
    sheet = t.after.play.sheets[side.character]
    abilities = listed(quoted(t.read(sheet.abilities[key])) for key in side.abilities)
    drives = listed(quoted(t.read(sheet.drives[key].text)) for key in side.drives)
    drawing = f", drawing on {abilities}" if abilities else ", with no ability to draw on"
    return f"{drawing}, driven by {drives}" if drives else drawing


def verdict(t: Teller[Play], conflict: Conflict, outcome: Outcome) -> str:
    assert conflict.opposition
    name, foe = t.name(conflict.character), _foe(t, conflict, "the opposition")
    ours, theirs = quoted(t.read(conflict.goal)), quoted(t.read(conflict.opposition.goal))
    told: dict[Outcome, str] = {
        "win": f"{name} wins outright: {ours}",
        "both": f"Both sides have their way. For {name}, {ours}; for {foe}, {theirs}",
        "tie": "It is a tie, and neither side has its way",
        "loss": f"{name} loses, and {foe} prevails: {theirs}",
    }
    return ended(told[outcome])


def throws(t: Teller[Play]) -> list[Throw]:
    return [
        {"label": label, "sides": SIDES, "faces": list(faces), "hits": hits(faces, target), "typed": event.typed}
        for event in t.action.events
        if isinstance(event, e.ConflictRolled)
        for label, faces, target in (
            (t.name(event.character), event.faces, event.target),
            (_foe(t, t.after.play.conflicts[event.conflict]), event.opposing_faces, event.opposing_target),
        )
    ]


def explain(recorded: tuple[Event, ...], instead: tuple[Event, ...]) -> str | None:
    match recorded[0], instead[0]:
        case e.ConflictRolled() as old, e.ConflictRolled() as new:
            for who, was, now in zip(("The character", "The opposition"), _pools(old), _pools(new), strict=True):
                if was != now:
                    return f"{who} would roll {_pool(now)}, not {_pool(was)}."
            if (old.rival and old.rival.character) != (new.rival and new.rival.character):
                return "The opposition would be someone else."
            return "Other abilities or drives would pertain."
        case e.SuccessesCancelled() as first, e.SuccessesCancelled() as second if first.by != second.by:
            return f"It would be the {second.by}’s choice, not the {first.by}’s."
    return None


def _arrival(t: Teller[Play], event: e.CharacterCreated, name: str) -> str:
    sheet = t.after.play.sheets[event.character]
    if event.veteran:
        drives = (quoted(t.read(text)) + (" (accomplished)" if done else "") for text, done in sheet.drives.values())
        abilities = listed(quoted(t.read(ability)) for ability in sheet.abilities.values())
        return joined(
            sentences.tell(t, event), detailed("Starting point", f"driven by {listed(drives)}, with {abilities}")
        )
    everything = Side(event.character, tuple(sheet.abilities), tuple(sheet.drives))
    arrival = ended(f"{name}, played by {t.seat(event.seat)}, enters the story{means(t, everything)}")
    return joined(arrival, t.said_if(event.entrance, "entrance"))


def _sheet(t: Teller[Play], event: e.SheetEvent, name: str) -> str:
    def drive(key: str) -> str:
        return quoted(t.read(t.before.play.sheets[event.character].drives[key].text))

    match event:
        case e.DriveAdjusted():
            return ended(f"{name} has changed: {drive(event.drive)} becomes {quoted(t.said(event.text, 'text'))}")
        case e.DrivesKept():
            return f"{name}’s drives stay as they are."
        case e.DriveAccomplished():
            return joined(ended(f"{name} has seen a drive through: {drive(event.drive)}"), t.said_if(event.how, "how"))
        case e.DriveRenewed():
            return detailed(f"{name} finds something new to want", quoted(t.said(event.text, "text")))
        case e.AbilityGained():
            return detailed("A new ability comes with it", quoted(t.said(event.name, "name")))
        case CharacterRetired():
            return sentences.tell(t, event)
        case _:
            assert_never(event)


def _opposing(t: Teller[Play], event: e.ConflictOpposed, conflict: Conflict, name: str) -> str:
    assert conflict.opposition
    play, was, force = t.after.play, t.before.play.conflicts[conflict.id], conflict.opposition.force
    goal = t.said(event.goal, "goal")
    if isinstance(force, Side):
        stand = f"{t.name(force.character)} stands against {name}, trying {attempt(goal)}{means(t, force)}"
    elif event.npc:
        stand = f"{t.name(event.npc)} stands against {name}, trying {attempt(goal)}"
    elif was.opposition:
        stand = f"The opposition to {name} shifts, and its goal is {quoted(goal)}"
    else:
        stand = f"{name} meets opposition, whose goal is {quoted(goal)}"
    asked, opener = counting(play, was.opener), counting(play, conflict.opener)
    overruled = {*asked.abilities, *asked.drives} != {*opener.abilities, *opener.drives}
    ruling = ended(f"The GM rules that {name} goes in{means(t, opener).removeprefix(',')}") if overruled else None
    pools = f"That makes it {_pool(pool_of(play, opener))} against {_pool(pool_of(play, force))}."
    return joined(ended(stand), ruling, pools)


def _throw(who: str, faces: tuple[int, ...], target: int, successes: int) -> str:
    if not faces:
        return f"{who} has no dice to roll."
    return f"{who} rolls {', '.join(map(str, faces))} at {target}+, for {_successes(successes)}."


def _successes(count: int) -> str:
    return {0: "no success", 1: "one success"}.get(count, f"{count} successes")


def _pools(event: e.ConflictRolled) -> tuple[Pool, Pool]:
    return Pool(len(event.faces), event.target), Pool(len(event.opposing_faces), event.opposing_target)


def _pool(pool: Pool) -> str:
    return f"{counted(pool.dice, 'die', 'dice')} at {pool.target}+" if pool.dice else "no dice"


def _foe(t: Teller[Play], conflict: Conflict, nameless: str = "The opposition") -> str:
    return t.name(conflict.foe) if conflict.foe else nameless
