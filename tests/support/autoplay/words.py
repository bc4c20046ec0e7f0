"""Filler with the lengths of real play."""

from random import Random

_NOUNS = "river ferry rope lantern salt tide bell warden debt bridge reed winter market stranger letter oath"
_OTHERS = "the a crosses hides mends carries refuses follows remembers burns under before against quietly cold old"
# Most moves are made up and then not chosen, so a text is one cut from this, and not a draw for each word.
_TEXT = Random(0).choices(f"{_NOUNS} {_OTHERS}".split(), k=20_000)


def words(random, count):
    start = random.randrange(len(_TEXT) - count)
    return " ".join(_TEXT[start : start + count])


def name(random):
    return "".join(random.choices(["ma", "ra", "te", "o", "vin", "sol", "ed", "da", "ko"], k=3)).title()


def active(view):
    """The active characters, by id."""
    return {key: character for key, character in view["characters"].items() if character["status"] == "active"}
