"""Filler with the lengths of real play."""

_WORDS = """the a river ferry rope lantern salt tide bell warden debt bridge reed winter market stranger letter oath
crosses hides mends carries refuses follows remembers burns under before against without quietly again cold old""".split()  # noqa: SIM905


def words(random, count):
    return " ".join(random.choices(_WORDS, k=count))


def name(random):
    return "".join(random.choices(["ma", "ra", "te", "o", "vin", "sol", "ed", "da", "ko"], k=3)).title()


def active(view):
    """The active characters, by id."""
    return {key: character for key, character in view["characters"].items() if character["status"] == "active"}
