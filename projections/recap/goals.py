"""Telling a verb phrase from any other goal. A doubtful one is not taken for one, since it can always be quoted."""

import re

from projections.prose.cutting import has_several_sentences

_VERBS = frozenset(
    """
    aim ambush answer appeal argue arrest ask attack avoid bandage bar bargain barricade beat befriend beg bind blend
    block blow bluff board borrow break bribe bring build burn bury buy call calm carry cast catch charge charm chase
    cheat check choose clear climb close coax comfort confront control convince cook count cover crack crawl creep cross
    cure cut deal deceive decipher defend deliver destroy dig disarm disguise distract dive dodge drag draw drink drive
    drop duck earn eavesdrop escape examine explain face fake fetch fight figure find finish fix flee flirt fly follow
    fool force forge free frighten gain get give go grab guard guide haggle hang haul haunt heal help hide hit hold hunt
    impress intimidate investigate join jump keep kick kill knock land lead leap learn leave lie lift light listen lock
    look lose lure make mend move negotiate notice open outrun outwit pass patch pay persuade pick plant play pray
    pretend protect prove pull push put raise rally reach read recall recover remember repair rescue resist ride row run
    sabotage sail save scale scare scout search seduce see seize sell send set shake shoot shove show shut signal sing
    slip smash smuggle snatch sneak soothe speak spot spy stab stall stand start stay steal steer stop strike survive
    swim swing tackle take talk tame teach tear tell threaten throw tie track trap treat trick trip turn uncover unlock
    untie wake walk warn watch win work wrestle write
    """.split()  # noqa: SIM905
)
# Those that need no object, and that nobody types as a noun.
_WHOLE_GOALS = frozenset(
    "climb dive dodge eavesdrop escape flee fly haggle hide jump listen negotiate pray resist row run sing survive swim".split()  # noqa: SIM905, E501
)
_WORD = re.compile("[A-Z]?[a-z]+")
_PREAMBLE = re.compile(r"(?i)((i|we) )?((want|try|attempt|trying|am trying|are trying) )?(?P<to>to )?")
# What follows a verb, and not a noun: an object.
_OBJECT = re.compile(r"(the|an?|my|our|his|her|its|their|him|them|it|us|every(one|body|thing)|some(one|thing))\b")
_NOT_A_VERB = re.compile(
    r"(an?|the|i|we|you|he|she|it|they|this|that|no|not|all|both|and|but|or|if|so|just|maybe|can|will|do|for|of|in|on"
    r"|at|by|with|from|into|onto|past|over|under|up|down|out|off|through|before|after|behind|without|every\w*|some\w*"
    r"|nobody|what|who|where|when|why|how|\w+(ing|ed|ly|[^s]s))$"
)
# What makes the word before it a noun: “lock opens”, “guard is asleep”, “climb check”.
_MAKES_A_NOUN = re.compile(r"(?!(across|as|his|its|this|towards|us)\b)([a-z]+(?<!s)s|are|roll|check|test|of)\b")


def infinitive(goal: str) -> str | None:
    """“Get the seat” and “i try to get the seat” both give “to get the seat”. “lock” and “guards look away” do not."""
    goal = goal.strip()
    goal = goal[:-1] if goal.endswith((".", "!")) else goal
    preamble = _PREAMBLE.match(goal)
    assert preamble
    first, _, rest = goal[preamble.end() :].partition(" ")
    verb = first.lower()
    if not _WORD.fullmatch(first):
        return None
    if preamble["to"] and not _NOT_A_VERB.match(verb):
        is_verb = True
    elif not rest:
        is_verb = verb in _WHOLE_GOALS
    elif verb in _VERBS:
        is_verb = not _MAKES_A_NOUN.match(rest)
    else:  # With a capital, it may be a name.
        is_verb = first == verb and not preamble[0] and bool(_OBJECT.match(rest)) and not _NOT_A_VERB.match(verb)
    return f"to {verb} {rest}".rstrip() if is_verb and not has_several_sentences(goal) else None
