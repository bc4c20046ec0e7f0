"""English words that say little, and words that say that something is at stake.

In any other language, passages are chosen by their names and by what a scene returns to, which need no list.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


EMPTY = _words("""
    a about above across after again against ago all almost along already also although always am an and another any
    anybody anyone anything anyway are around as at away back be because been before behind being below between both
    but by came can cannot come comes coming could did do does doing done down during each either else enough even ever
    every everybody everyone everything far few for from get gets getting go goes going gone good got great had has have
    having he her here hers herself him himself his how however if in into is it its itself just keep know last least
    less let like little long look looked looking looks lot made make makes making many may maybe might more most much
    must near need never next no nor not nothing now of off on once one only onto or other others out over own perhaps
    point probably put quite rather really right said same saw say saying says see seem seems seen shall she should side
    since so some somebody someone something still such take takes than that the their them themselves then there these
    they thing things think this those though through time to too toward towards try trying two under until up upon use
    very want was way well went were what whatever when where whether which while who whom whose why will with within
    without would yet
""")

# The talk that goes on round a story: hesitation, dice, and the people at the table rather than their characters.
TALK = _words("""
    actually ah alright awesome basically bit cool definitely essentially gonna guess guy guys hey hmm huh kind kinda
    laughter lol mean oh ok okay please pretty sorry sort stuff sure technically thank thanks totally uh um wanna whoa
    wow yay yeah yep yes
    advantage bonus brb campaign character characters check damage dice disadvantage dm episode game gm initiative
    modifier ooc player players plus points roll rolled rolling rolls session stream tonight turn week
""")

SPEAKERS = _words("i me my mine myself we us our ours ourselves you your yours yourself yourselves")

# A sentence that starts with one of these leans on the one before it.
LEANING = _words("also and because but he her his it its or she so that their them then these they this those which")

STAKES = _words("""
    admit admits agree agreed agrees alive ally arrest arrested arrive arrived arrives attack attacked betray betrayed
    betrays burn burned burns captured collapse collapses confess confesses curse cursed danger dead deal death debt
    decide decided decides defeat defeated demand demands destroy destroyed die died dies discover discovered discovers
    drowned enemy escape escaped escapes find finds flee flees found free freed hidden kill killed kills learn learned
    learns lie lied lose loses lost missing murder murdered named offer offered offers owe owes paid plan prisoner
    promise promised promises realise realises realize realizes refuse refused refuses rescue rescued return returned
    reveal revealed reveals secret steal steals stole stolen surrender surrenders swear swears swore threat traitor trap
    truth unconscious war warn warned warns wounded
""")


# Scripts that put no spaces between words, as ranges for a pattern.
UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\U00020000-\U0003ffff"
