"""Random formulas, good and bad, and what must be true of any text that is read."""

from domain.dice.notation import MOST_TERMS, parse, parse_with_names, read
from domain.dice.terms import MOST_DICE, Term, faces_of, written
from domain.dice.throwing import throw_with
from domain.refusal import Refusal

SCRAPS = [
    *"0123456789dDkKhHlLfF%!+-−–><=≥[]()@ \t\n\u00a0\u200b\u202e\x1c\0.,*x٣²ſK𝟙א",
    *["2d6", "kh", "dl", ">=", "100", "10000", "1000000", "9" * 5_000, "[fire]", "[" * 500, "Edge", "cold  blood"],
    *[" vs ", "<=", "!!", "ro", "rr1", "x>=", "cs", "d66", "W", " adv", " t7", " # ", " to hit", "(" * 500, "*10", "/"],
]
NAMES = ["Edge", "Cold blood", "Dex", "("]


def any_term(random):
    sign, label = random.choice([1, 1, -1]), random.choice([None, None, "fire", "2d6 + [x]", "אש"])
    if random.random() < 0.3:
        return Term.constant(sign * random.randint(0, 1_000_000), label)
    keep = random.choice([None, None, "kh", "kl", "dh", "dl"])
    sides, explodes = random.choice([2, 3, 6, 20, 100, 10_000, "F"]), random.choice([None, True])
    target = random.choice([None, random.choice(faces_of(sides)[1:])])
    return Term(
        sign=sign,
        count=random.randint(1, 12),
        sides=sides,
        explodes=explodes,
        explodes_from=faces_of(sides)[-1] if explodes and target is not None else None,
        keep=keep,
        keep_count=keep and random.randint(0, 13),
        target=target,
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
        count = str(term.count) if term.count != 1 or not term.sides or random.random() < 0.5 else ""
        tokens.append(f"{count}d" if term.sides else count)
        if term.sides:
            tokens += [random.choice(["100", "%"]) if term.sides == 100 else str(term.sides)]
            modifiers = [["!"]] * bool(term.explodes) + [[term.keep, str(term.keep_count)]] * bool(term.keep)
            modifiers += [[random.choice([">=", "≥"]), str(term.target)]] * (term.target is not None)
            order = modifiers[::-1] if term.explodes_from else random.sample(modifiers, len(modifiers))
            tokens += [token for modifier in order for token in modifier]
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


def with_names(text):
    return tuple(term for term, _ in parse_with_names(text, NAMES, "formula"))


def is_read(text, random):
    """It is refused at a place in the text, or else is within the limits, can be written back, and can be thrown."""
    reader = random.choice([parse, with_names, lambda each: read(each, with_reason=True).terms])
    try:
        terms = reader(text)
    except Refusal as refused:
        refusal = refused
    else:
        refusal = None
    if refusal:
        spellings = refusal.details.get("spellings", [])
        assert refusal.code == "bad_formula"
        assert 0 <= refusal.details["at"] <= len(text)
        assert len(refusal.message) < 250 + sum(len(each) + 60 for each in spellings)
        assert all(map(reader, spellings))
        return False
    assert len(terms) <= MOST_TERMS
    assert sum(term.count for term in terms if term.sides) <= MOST_DICE
    assert parse(written(terms)) == terms
    outcome = throw_with(dice_from(random), terms)
    assert all(face in faces_of(term.sides) for term in outcome.terms for face in term.faces)
    return True
