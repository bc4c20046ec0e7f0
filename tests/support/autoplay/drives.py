"""Moves in Drives."""

from tests.support.autoplay.words import active, name, words


def moves(view, random):
    characters = active(view)
    if "scene" in view and len(characters) < 6:
        playing = {character["seat"] for character in characters.values()}
        for key, seat in view["seats"].items():
            if seat["role"] != "spectator":
                yield 30 if seat["role"] == "player" and key not in playing else 0.2, key, _newcomer(random)
    if len(characters) < 3:
        drives = [{"text": words(random, 7), "accomplished": random.random() < 0.3}]
        yield 2, None, {"type": "enter_veteran", "name": name(random), "drives": drives, "abilities": ["keys"] * 3}
    if characters:
        key = random.choice(list(characters))
        yield from _character(key, characters[key], view["moves"][key], random)
    for item in view["waiting"].values():
        if "decline" in item:
            yield 2, item.get("seat"), item["decline"]
    for key, conflict in view["conflicts"].items():
        yield from _conflict(view, key, conflict, random)


def _newcomer(random):
    drives, abilities = random.choice([(1, 1), (2, 1), (1, 2), (1, 2)])
    return {
        "type": "create_character",
        "name": name(random),
        "drives": [words(random, 7) for _ in range(drives)],
        "abilities": [words(random, 2) for _ in range(abilities)],
        "entrance": words(random, 15),
    }


def _character(key, character, offered, random):
    seat = character["seat"]
    live, done = (random.choice(_drives(character, each) or [None]) for each in (False, True))
    ability = words(random, 2) if len(character["abilities"]) < 6 and random.random() < 0.8 else None
    candidates = {
        "open_conflict": (10, seat, {"goal": words(random, 5), **_pertaining(character, random)}),
        "adjust_drive": (15, seat, {"drive": live, "text": words(random, 7)}),
        "accomplish_drive": (1, None, {"drive": live, "how": words(random, 8)}),
        "renew_drive": (15, seat, {"drive": done, "text": words(random, 7), "ability": ability}),
        "retire_character": (2, seat, {}),
    }
    for command, (weight, by, fields) in candidates.items():
        if command in offered:
            yield weight, by, {"type": command, "character": key, **fields}


def _conflict(view, key, conflict, random):
    opener = view["characters"][conflict["character"]]
    if conflict["state"] == "choosing":
        count = random.choice(conflict["choices"])["count"]
        yield 40, view["waiting"][key].get("seat"), {"type": "cancel_successes", "conflict": key, "count": count}
    elif conflict["state"] == "resolved":
        for teller in conflict["may_narrate"]:
            told = {"type": "narrate_conflict", "conflict": key, "character": teller, "text": words(random, 20)}
            yield 15, view["characters"][teller]["seat"], told
    else:
        yield 40 if conflict["state"] == "open" else 3, None, _opposing(view, key, conflict, random)
        yield 2, opener["seat"], {"type": "call_off_conflict", "conflict": key}
    if conflict["state"] == "opposed":
        yield 40, opener["seat"], {"type": "roll_conflict", "conflict": key}
        if view["options"]["typed_dice"]:
            pools = {"faces": conflict["dice"], "opposing_faces": conflict["opposition"]["dice"]}
            typed = {side: random.choices(range(1, 7), k=dice) for side, dice in pools.items()}
            yield 10, opener["seat"], {"type": "roll_conflict", "conflict": key, **typed}
        yield 1, None, {"type": "set_option", "option": "gm_may_cancel", "value": random.random() < 0.5}


def _opposing(view, key, conflict, random):
    command = {"type": "oppose", "conflict": key, "goal": words(random, 5)}
    if random.random() < 0.2:
        command |= _pertaining(view["characters"][conflict["character"]], random)
    if conflict["may_rival"] and random.random() < 0.3:
        rival = random.choice(conflict["may_rival"])
        return command | {"rival": {"character": rival, **_pertaining(view["characters"][rival], random)}}
    return command | {"dice": random.randint(1, 4), "target": random.randint(3, 6)}


def _pertaining(character, random):
    return {
        "abilities": [key for key in character["abilities"] if random.random() < 0.9],
        "drives": [key for key in _drives(character, accomplished=False) if random.random() < 0.8],
    }


def _drives(character, accomplished):
    return [key for key, drive in character["drives"].items() if drive["accomplished"] == accomplished]
