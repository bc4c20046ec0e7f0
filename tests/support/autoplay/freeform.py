"""Moves in Freeform."""

from tests.support.autoplay.words import active, name, words

KINDS = ("number", "track", "list", "text")
BANDS = [
    {"least": 9, "name": "Yes", "outcome": "success"},
    {"least": 5, "name": "Yes, but", "outcome": "mixed"},
    {"name": "No", "outcome": "failure"},
]


def moves(view, random):
    design, characters = view["design"], active(view)
    yield 1.5 if design["rolls"] else 30, None, _redesign(design, random)
    playing = {each["seat"] for each in view["characters"].values() if each["status"] in ("active", "aside")}
    for key, seat in view["seats"].items():
        if seat["role"] == "player" and key not in playing and len(characters) < 6:
            values = [_first_value(field, random) for field in design["fields"] if random.random() < 0.7]
            yield 20, key, {"type": "create_character", "name": name(random), "values": values}
            yield 8, None, {"type": "enter_veteran", "name": name(random), "values": values, "seat": key}
    if characters:
        key = random.choice(list(characters))
        yield from _character(key, characters[key], design["rolls"], random)


def _redesign(design, random):
    """One change to the fields, and perhaps one to the rolls. Some take a field from a roll, and are refused."""
    fields = [field | {"name": None} for field in design["fields"]]
    if not fields:
        fields = [_new_field(kind, random) for kind in (*KINDS, "number")]
    elif (chance := random.random()) < 0.2 and len(fields) < 9:
        fields.append(_new_field(random.choice(KINDS), random))
    elif chance < 0.4 and design["put_away"]:
        fields.append(random.choice(design["put_away"]) | {"name": None})
    elif chance < 0.6 and len(fields) > 4:
        fields.remove(random.choice(fields))
    else:
        random.choice(fields).update(_new_field(random.choice(KINDS), random))
        random.shuffle(fields)
    rolls = [{"id": roll["id"]} for roll in design["rolls"]][-3:]
    if not rolls or random.random() < 0.3:
        named = [field["name"] for field in fields if field["name"] and field["kind"] in ("number", "track")]
        formula = random.choice(["2d6 + {}", "({})d6kh1 + 2", "4dF + d8! - {}"]).format(random.choice([*named, "stat"]))
        rolls.append({"name": words(random, 2), "formula": formula, "bands": BANDS[: random.choice([0, 2, 3, 3])]})
    return {"type": "design_sheet", "fields": fields, "rolls": rolls}


def _new_field(kind, random):
    return {"name": words(random, 2), "kind": kind, "start": random.randint(0, 2), "maximum": random.randint(2, 6)}


def _first_value(field, random):
    if field["kind"] in ("number", "track"):
        return {"field": field["id"], "number": random.randint(0, 2)}
    return {
        "field": field["id"],
        **({"add": [words(random, 2)]} if field["kind"] == "list" else {"text": name(random)}),
    }


def _character(key, character, rolls, random):
    seat, fields, order = character["seat"], character["fields"], character["order"]
    if rolls:
        roll, numbers = random.choice(rolls), [each for each in order if fields[each]["kind"] == "number"]
        made = {"roll": roll["id"], "goal": random.choice([None, words(random, 5)]), "modifier": random.randint(-1, 1)}
        stat = random.choice(numbers) if roll["takes_stat"] else None
        yield 18, seat, {"type": "make_roll", "character": key, "stat": stat, **made}
    if order:
        changes = [_change(each, fields[each], random) for each in random.sample(order, min(len(order), 2))]
        yield 14, seat, {"type": "change_sheet", "character": key, "changes": changes, "reason": words(random, 6)}
    yield 0.15, seat, {"type": "record_death", "character": key, "how": words(random, 6)}
    yield 0.05, seat, {"type": "retire_character", "character": key}


def _change(key, field, random):
    if field["kind"] == "text":
        return {"field": key, "text": random.choice(["", words(random, 4)])}
    if field["kind"] == "list":
        gone = random.sample(field["items"], len(field["items"]) // 3)
        return {"field": key, "add": [words(random, 2)], "remove": [item["id"] for item in gone]}
    maximum = random.randint(3, 8) if field["kind"] == "track" and random.random() < 0.1 else None
    return {"field": key, "change": random.choice([-1, 1]), "maximum": maximum}
