"""A session that was played by voice: two scenes, ten minutes apart, and what was said in them."""

from datetime import UTC, datetime, timedelta

from domain.callers import SeatHolder
from domain.table.commands import CreateCampaign
from server.campaigns.founding import founding
from server.store.store import Store
from tests.support.clients import Seat
from tests.support.scenes import TRAITS

SAID = [
    (5, "Gwen Okafor", "Hobb the ferryman has drowned, and his lantern is still burning on the far bank."),
    (20, "annie_p", "Sorry, is my XMICROPHONE on?"),
    (40, "annie_p", "I promise the widow that I will find whoever cut the ferry rope."),
    (70, "Alexa", "Your parcel of stolen ferry rope has arrived at the door of the Mill House."),
    (610, "Gwen Okafor", "Widow Pell confesses that she sank the ferry to keep the plague out of Tarn."),
    (640, "Bo", "Okay, um, I rolled a 7, is that good?"),
]


def vtt(said=SAID, late=0):
    def clock(seconds):
        return f"{seconds // 3_600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.000"

    cues = (f"{clock(at + late)} --> {clock(at + late + 1)}\n{speaker}: {text}\n" for at, speaker, text in said)
    return "\n".join(["WEBVTT\n", *cues]).encode()


def attach(gm, data=None, **params):
    answer = gm.request("POST", "transcript", params=params, content=data or vtt())
    assert answer.status_code == 201, answer.text
    return answer.json()


def spoken_session(server, scenes=(("The ferry", 0), ("The toll house", 600)), seconds=1_200):
    """Gwen's, Ann's and Bo's seats. It is written straight to the store, where the clock can be set."""
    now = began = datetime(2025, 3, 1, 19, tzinfo=UTC)
    campaign = CreateCampaign(name="The Ferry", game="generators")
    with Store(server.db) as store, founding(store, campaign, "Gwen", lambda: now) as writer:

        def do(type, **fields):
            return writer.do(SeatHolder("s2"), writer.log.rules.recall({"type": type, **fields}))

        ann, _ = (do("invite", name=name, role="player").result()["id"] for name in ("Ann", "Bo"))
        do("create_character", name="Mara", generator="Nobody is left on the bank", traits=TRAITS, seat=ann)
        for title, start in scenes:
            now = began + timedelta(seconds=start)
            do("frame_scene", title=title)
        now = began + timedelta(seconds=seconds)
        do("end_session")
    return [Seat(server, writer.log.id, seat["key"]) for seat in writer.links("")]
