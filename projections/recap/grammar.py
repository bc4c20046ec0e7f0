"""Goals and deeds inside a sentence. People type “cross the river”, “Cross it!”, “lock” or “the guard looks away”."""

import re
from typing import Any

from domain.direction import isolated
from projections.prose import unstopped
from projections.prose.cutting import has_several_sentences
from projections.recap.goals import infinitive
from projections.recap.narrator import Narrator
from projections.recap.phrases import cited

_FIRST_PERSON = re.compile(r"\b(I|i|me|my|mine|myself|we|us|our|ours|ourselves)\b")
# “Is”, a modal verb, or a word in -s that is a verb, going by its ending and by the word after it.
_THIRD_PERSON = re.compile(
    r"(is|can|cannot|could|will|would|must) "
    r"|(?!(as|its|yes|always|perhaps|sometimes|thanks|towards|besides|afterwards|others)\b)"
    r"[a-z]+(?<![isu])s\b(?!['’]| (and|or|of|are|were|have)\b)"
)
_SAYS_NOTHING = re.compile(r"(?i)\W*(no+|nope|nah|not|none|nothing|never|n/?a|yes|ok|x|fail(s|ure)?|opposite)?\W*")


def predicate(deed: str | None) -> str | None:
    """A deed that can follow a name, such as “takes the bridle”. Any other gives None, and is set apart."""
    deed = unstopped(deed or "")
    runs_on = _THIRD_PERSON.match(deed) and not _FIRST_PERSON.search(deed) and not has_several_sentences(deed)
    return isolated(deed) if runs_on else None


class Goal:
    """A verb phrase runs on from “tries”. Any other goal is set apart, and one that says nothing goes unnamed."""

    def __init__(self, text: str | None) -> None:
        self.quoted = None if text is None or _SAYS_NOTHING.fullmatch(text) else cited(text)
        self.infinitive = None
        if phrase := (infinitive(text or "") or "").removeprefix("to "):
            self.infinitive = f"to {cited(phrase) if _FIRST_PERSON.search(phrase) else isolated(phrase)}"

    def tried_by(self, n: Narrator[Any], name: str) -> str:
        if self.infinitive:
            return f"{name} {n.vary('tries', 'tries', 'sets out', 'tries', 'attempts')} {self.infinitive}"
        return self._labelled(f"{name} {n.vary('chances', 'takes a chance', 'makes an attempt')}")

    @property
    def trying(self) -> str:
        return f"trying {self.infinitive}" if self.infinitive else self._labelled("taking a chance")

    @property
    def opposing(self) -> str | None:
        """It follows “stands in the way”."""
        return f"trying {self.infinitive}" if self.infinitive else self.quoted and f"with the goal {self.quoted}"

    @property
    def achieved(self) -> str:
        return f"manages {self.infinitive}" if self.infinitive else self._labelled("succeeds")

    @property
    def granted(self) -> str:
        """Of the opposition's goal, which is as often an outcome as a deed."""
        return self.achieved if self.infinitive else f"prevails ({self.quoted})" if self.quoted else "prevails"

    @property
    def missed(self) -> str:
        return f"fails {self.infinitive}" if self.infinitive else self._labelled("fails")

    def _labelled(self, phrase: str) -> str:
        return f"{phrase} (goal: {self.quoted})" if self.quoted else phrase
