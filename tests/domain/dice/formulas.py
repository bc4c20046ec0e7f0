"""Random formulas, good and bad, and what must be true of any text that is read."""

from domain.dice.notation import MOST_DICE, MOST_TERMS, parse
from domain.dice.terms import Term, faces_of, written
from domain.dice.throwing import throw_with
from domain.refusal import Refusal

SCRAPS = [
    *"0123456789dDkKhHlLfF%!+-−–><=≥[]()@ \t\n\u00a0\u200b\u202e\x1c\0.,*x٣²ſK𝟙א",
    *["2d6", "kh", "dl", ">=", "100", "10000", "1000000", "9" * 5_000, "[fire]", "[" * 500, "Edge", "cold  blood"],
]
VALUES = {"Edge": 2, "Cold blood": -1, "Dex": 0, "(": 101}


def any_term(random):
    sign, label = random.choice([1, 1, -1]), random.choice([None, None, "fire", "2d6 + [x]", "אש"])
    if random.random() < 0.3:
        return Term.constant(sign * random.randint(0, 1_000_000), label)
    keep = random.choice([None, None, "kh", "kl", "dh", "dl"])
    return Term(
        sign=sign,
        count=random.randint(1, 12),
        sides=random.choice([2, 3, 6, 20, 100, 10_000, "F"]),
        explodes=random.choice([None, True]),
        keep=keep,
        keep_count=keep and random.randint(0, 13),
        target=random.choice([None, random.randint(-1, 20)]),
        label=label,
    )


def any_terms(random):
    terms = [any_term(random) for _ in range(random.randint(0, 5))]
    terms.insert(random.randint(0, len(terms)), Term(count=1, sides=6))
    return tuple(terms)


def as_typed(terms, random):
    """Spelt by hand, in any of the ways that mean the same."""
    tokens = []
    for term in terms:
        tokens.append("+" if term.sign > 0 else random.choice("-−–"))
        if term.count != 1 or not term.sides or random.random() < 0.5:
            tokens.append(str(term.count))
        if term.sides:
            tokens += ["d", random.choice(["100", "%"]) if term.sides == 100 else str(term.sides)]
            modifiers = [["!"]] * bool(term.explodes) + [[term.keep, str(term.keep_count)]] * bool(term.keep)
            modifiers += [[random.choice([">=", "≥"]), str(term.target)]] * (term.target is not None)
            tokens += [token for modifier in random.sample(modifiers, len(modifiers)) for token in modifier]
        if term.label:
            tokens.append(f"[{term.label}]")
    cased = (token if token[0] == "[" else random.choice([str.lower, str.upper])(token) for token in tokens)
    return "".join(token + random.choice(["", "", " ", "\u00a0 "]) for token in cased).removeprefix("+")


def mangled(random):
    text = list(as_typed(any_terms(random), random)) if random.random() < 0.7 else []
    for _ in range(random.randint(1, 3 if text else 12)):
        at = random.randint(0, len(text))
        text[at : at + random.randint(0, 2)] = random.choice(["", *SCRAPS])
    return "".join(text)


def dice_from(random):
    return lambda count, sides: tuple(random.randint(1, sides) for _ in range(count))


def is_read(text, random):
    """It is refused at a place in the text, or else is within the limits, can be written back, and can be thrown."""
    values = random.choice([None, VALUES])
    try:
        terms = parse(text, values)
    except Refusal as refused:
        refusal = refused
    else:
        refusal = None
    if refusal:
        assert refusal.code == "bad_formula"
        assert 0 <= refusal.details["at"] <= len(text)
        assert len(refusal.message) < 250
        return False
    assert len(terms) <= MOST_TERMS
    assert sum(term.count for term in terms if term.sides) <= MOST_DICE
    assert values or parse(written(terms)) == terms
    outcome = throw_with(dice_from(random), terms)
    assert all(face in faces_of(term.sides) for term in outcome.terms for face in term.faces)
    return True
