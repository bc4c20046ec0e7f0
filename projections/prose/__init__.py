"""Small pieces of English. People's words pass through unchanged, and no sentence guesses anyone's pronouns.

Each works alike on plain words and on those that a `Teller` has marked.
"""

import re
from collections.abc import Iterable

from projections.prose.marks import plain, within

_STOPS = ".!?…。！？؟۔।:;"
_CLOSERS = "\"'”’“»«›‹)）]」』\u2069"  # What may follow a stop: quotation marks, brackets and the end of an isolate.
# A goal that starts with one of these words, or with a participle, is not a verb phrase.
_NO_VERB = re.compile(
    r"(a|an|the|i|we|you|he|she|it|they|my|our|your|his|her|its|their|this|that|no|nobody|every\w+|some\w+|for"
    r"|(?!bring|spring|string|swing|cling|fling|sting|wring)\w{2,}ing)\b"
)


def ended(text: str) -> str:
    """With a full stop, unless the writer gave one."""
    text = within(text, str.rstrip)
    return text if plain(text).rstrip(_CLOSERS)[-1:] in _STOPS else f"{text}."


def quoted(text: str) -> str:
    return f"“{within(text, str.strip)}”"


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
    typed = plain(goal).strip()
    if not typed[:1].islower() or _NO_VERB.match(typed):
        return f"for {quoted(goal)}"
    goal = within(goal, unstopped)
    return goal if typed.startswith("to ") else f"to {goal}"


def unstopped(text: str) -> str:
    """Without a full stop, which would trip the reader inside a sentence. An ellipsis stays."""
    text = text.strip()
    return text if text.endswith("..") else text.removesuffix(".") or text


def one_line(text: str) -> str:
    return " ".join(text.split())
