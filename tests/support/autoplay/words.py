"""Filler with the lengths of real play."""

_NOUNS = "river ferry rope lantern salt tide bell warden debt bridge reed winter market stranger letter oath"
_OTHERS = "the a crosses hides mends carries refuses follows remembers burns under before against quietly cold old"
_WORDS = f"{_NOUNS} {_OTHERS}".split()


def words(random, count):
    return " ".join(random.choices(_WORDS, k=count))


def name(random):
    return "".join(random.choices(["ma", "ra", "te", "o", "vin", "sol", "ed", "da", "ko"], k=3)).title()


def active(view):
    """The active characters, by id."""
    return {key: character for key, character in view["characters"].items() if character["status"] == "active"}
