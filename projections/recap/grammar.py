"""Goals and deeds inside a sentence. People type “cross the river”, “Cross it!” or “the guard looks away”."""

import re
from typing import Any

from projections.prose import NO_VERB
from projections.recap.narrator import Narrator
from projections.recap.phrases import cited

# With a capital, the first word may be a name. It is taken for a verb only if an object or a direction follows it.
_ORDER = re.compile(
    r"[A-Z][a-z]+ ([A-Z]|(the|an?|my|our|his|her|its|their|him|them|it|up|down|out|off|past|into|through|away|back)\b)"
)
_FIRST_PERSON = re.compile(r"\b(I|i|me|my|mine|myself|we|us|our|ours|ourselves)\b")
_SEVERAL_SENTENCES = re.compile(r"[.!?](\s|$)|\n")
# A modal verb, or a word in -s that is a verb, going by its ending and by the word after it.
_THIRD_PERSON = re.compile(
    r"(can|cannot|could|will|would|must) "
    r"|(?!(as|its|yes|always|perhaps|sometimes|thanks|towards|besides|afterwards|others)\b)"
    r"[a-z]+(?<![isu])s\b(?!['’]| (and|or|of|are|were|have)\b)"
)


def predicate(deed: str | None) -> str | None:
    """A deed that can follow a name, such as “takes the bridle”. Any other gives None, and is set apart."""
    deed = (deed or "").removesuffix(".")
    runs_on = _THIRD_PERSON.match(deed) and not _FIRST_PERSON.search(deed) and not _SEVERAL_SENTENCES.search(deed)
    return deed if runs_on else None


class Goal:
    """A verb phrase runs on from “tries”. Any other goal is quoted, and one that was retracted goes unnamed."""

    def __init__(self, text: str | None) -> None:
        self.quoted = text and cited(text)
        self.infinitive = None
        phrase = (text or "").removeprefix("to ").removeprefix("To ").removesuffix(".")
        if NO_VERB.match(phrase.lower()) or _SEVERAL_SENTENCES.search(phrase.rstrip("!")):
            return
        if re.match("[a-z]", phrase):
            as_typed = _FIRST_PERSON.search(phrase) or phrase.endswith("!")
            self.infinitive = f"to {cited(phrase) if as_typed else phrase}"
        elif _ORDER.match(phrase):
            self.infinitive = f"to {cited(phrase)}"

    def tried_by(self, n: Narrator[Any], name: str) -> str:
        if self.infinitive:
            return (
                f"{name} {n.vary('tries', 'tries', 'sets out', 'tries', 'attempts', 'makes a bid')} {self.infinitive}"
            )
        if self.quoted:
            return f"{name} {n.vary('goes for', 'goes for', 'tries for', 'aims for')} {self.quoted}"
        return f"{name} takes a chance"

    @property
    def trying(self) -> str:
        return self._worded("trying", "going for", "taking a chance")

    @property
    def achieved(self) -> str:
        return self._worded("manages", "pulls off", "succeeds")

    @property
    def granted(self) -> str:
        if self.infinitive:
            return self.achieved if self.infinitive.startswith("to get") else f"gets {self.infinitive}"
        return f"prevails ({self.quoted})" if self.quoted else "prevails"

    @property
    def missed(self) -> str:
        return self._worded("fails", "fails at", "fails")

    def _worded(self, before_verb: str, before_quote: str, alone: str) -> str:
        if self.infinitive:
            return f"{before_verb} {self.infinitive}"
        return f"{before_quote} {self.quoted}" if self.quoted else alone
