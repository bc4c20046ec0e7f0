"""Nerve, as people read it."""

from domain.rules import Rules
from projections import sentences
from projections.presentation import Fact, Presentation
from projections.prose import attempt
from projections.shapes import CharacterView, TableView, Throw
from projections.teller import Teller
from tests.third_game.rules import GAME, SIDES, CharacterCreated, Dared, Play


class NerveCharacter(CharacterView):
    nerve: int


class NerveView(TableView):
    characters: dict[str, NerveCharacter]


def tell(t: Teller[Play], event: CharacterCreated | Dared) -> str:
    if isinstance(event, CharacterCreated):
        return sentences.tell(t, event)
    deed = attempt(t.said(event.deed, "deed"))
    return f"{t.name(event.character)} tries {deed}, and {'grows bolder' if event.gain else 'flinches'}."


def throws(t: Teller[Play]) -> list[Throw]:
    (event,) = t.action.events
    assert isinstance(event, Dared)
    faces, label = list(event.faces), t.name(event.character)
    return [Throw(label=label, sides=SIDES, faces=faces, hits=[face == SIDES for face in faces], typed=False)]


NERVE = Presentation(
    rules=Rules(GAME),
    title="Nerve",
    summary="Each dare that comes off makes the next one easier.",
    view_shape=NerveView,
    sheets=lambda play: play.nerve,
    sheet_view=lambda nerve, read: {"nerve": nerve},
    facts=lambda nerve: [Fact("nerve", "Nerve", nerve)],
    board=lambda campaign: {},
    waiting=lambda campaign: {},
    moves=lambda campaign: {key: ["dare"] if campaign.story.in_play else [] for key in campaign.story.active()},
    tell=tell,
    throws=throws,
    explain=lambda recorded, instead: "It would have fewer dice.",
)
