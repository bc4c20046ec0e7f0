"""Small pieces of English. People's words pass through unchanged, and no sentence guesses anyone's pronouns."""

import re
from collections.abc import Iterable

_CLOSERS = ".!?…。！？:;"
# A goal that starts with one of these words, or with a participle, is not a verb phrase.
NO_VERB = re.compile(
    r"(a|an|the|i|we|you|he|she|it|they|my|our|your|his|her|its|their|this|that|no|nobody|every\w+|some\w+|for"
    r"|(?!bring|spring|string|swing|cling|fling|sting|wring)\w{2,}ing)\b"
)


def ended(text: str) -> str:
    """With a full stop, unless the writer gave one."""
    text = text.rstrip()
    return text if text.rstrip("\"'”’)」")[-1:] in _CLOSERS else f"{text}."


def quoted(text: str) -> str:
    return f"“{text.strip()}”"


def detailed(sentence: str, detail: str | None) -> str:
    """A sentence, and what a person added to it, if anything."""
    return ended(sentence if detail is None else f"{sentence}: {detail}")


def joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def listed(items: Iterable[str]) -> str:
    *first, last = [*items] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dice(number: int) -> str:
    return "a die" if number == 1 else f"{number} dice"


def attempt(goal: str) -> str:
    """What follows "tries": a goal typed as a verb phrase runs on, and any other is quoted as it was typed."""
    goal = goal.strip()
    if not goal[:1].islower() or NO_VERB.match(goal):
        return f"for {quoted(goal)}"
    return goal.removesuffix(".") if goal.startswith("to ") else f"to {goal.removesuffix('.')}"
