"""Telling a name from the ordinary word that it is spelt like: by its capital and, in English, by its neighbours."""

import re

from projections.prose.cutting import opens_a_sentence, sentence_ends

_ARTICLE = re.compile(r"the\s+(?=\w)", re.IGNORECASE)
_AFTER_THE = re.compile(r"\bthe\s+$", re.IGNORECASE)
_AFTER_A = re.compile(r"\b(an?|another|any|every|no|some)\s+$", re.IGNORECASE)
_AFTER_DETERMINER = re.compile(r"\b(the|this|that|my|your|his|her|its|our|their)\s+$", re.IGNORECASE)
_BEFORE_OBJECT = re.compile(
    r"\s+(i|you|he|she|it|we|they|me|him|us|them|there|the|an?|this|that|these|those|my|your|his|her|its|our|their"
    r"|(any|some|every|no)(one|body|thing))\b",
    re.IGNORECASE,
)
# Names that are also verbs, and so can open a question or an order: "Will you come?", "Mark my words."
_VERBS = re.compile(
    "bill|bob|can|chase|chuck|dash|don|drew|grant|hope|hunt|mark|may|nick|pat|pierce|rob|rose|rush|skip|sue|wade|will",
    re.IGNORECASE,
)


def without_article(name: str) -> str:
    return name[found.end() :] if (found := _ARTICLE.match(name)) else name


def is_used_as_name(name: str, before: str, found: str, after: str) -> bool:
    """`found` has the letters of `name`, less any article, and stands between `before` and `after`."""
    bare = without_article(name)
    if bare == bare.lower():  # Its script has no capitals, or its author used none.
        return True
    opens_sentence = opens_a_sentence(before, len(before))
    lead_in = "" if opens_sentence else before[max(sentence_ends(before), default=0) :].rpartition(":")[2]
    capitalised = found != found.lower() and not (found.isupper() and (lead_in + after[:5]).isupper())
    if capitalised and not (opens_sentence and found[1:] == found[1:].lower()):
        return True
    if bare != name:
        return bool(_AFTER_THE.search(before)) or (capitalised and " " not in bare and after[:1] in ":,")
    if capitalised:
        return not (_VERBS.fullmatch(found) and _BEFORE_OBJECT.match(after))
    if _AFTER_A.search(before):
        return False
    if " " in bare:
        return True
    # One word without its capital is a name only from someone who types without capitals, or in nothing else.
    sentence = lead_in + found
    careless = sentence.islower() or sentence.isupper()
    return careless and not _VERBS.fullmatch(found) and not _AFTER_DETERMINER.search(before)
