"""A thrown formula, as an entry draws it."""

from domain.dice.events import FormulaThrown
from domain.wording import Wording
from projections.shapes import ThrownFormula, ThrownTerm


def thrown_of(event: FormulaThrown, action: int, read: Wording) -> ThrownFormula:
    terms = []
    for index, term in enumerate(event.terms):
        shown: ThrownTerm = {
            "sign": term.sign,
            "notation": term.notation,
            "faces": list(term.faces),
            "dropped": list(term.dropped),
        }
        if term.sides:
            shown["sides"] = term.sides
        if term.target is not None:
            shown["hits"] = [face >= term.target and place not in term.dropped for place, face in enumerate(term.faces)]
        if term.label:
            shown["label"] = read(dict(event.words(action))[f"terms.{index}.label"])
        terms.append(shown)
    return {"terms": terms, "total": event.total, "typed": event.typed}
