"""What can happen in Generators. Names and fields are a file format: see docs/client/formats.md."""

from typing import Any

from domain.games.generators.state import ClaimKind, Die, GeneratorState, Narrator, TraitKind
from domain.table import events as table
from domain.text import Id, Line, Name, Text
from domain.vocabulary import DiceEvent, Event, Model, StoryEvent


class TraitWritten(Model):
    id: Id
    name: Name
    kind: TraitKind | None = None
    when: Line | None = None


class InjuryWritten(Model):
    id: Id
    text: Line


class CharacterCreated(table.CharacterCreated):
    generator: Line
    traits: tuple[TraitWritten, ...]
    supply: int
    injuries: tuple[InjuryWritten, ...] | None = None  # This and the next are a veteran's.
    generator_state: GeneratorState | None = None


class StoryBegan(table.StoryBegan):
    supply: int


class GeneratorActivated(StoryEvent):
    type = "generator_activated"
    character: Id
    deed: Line | None = None
    dice: int


class GeneratorSubverted(StoryEvent):
    type = "generator_subverted"
    character: Id
    deed: Line | None = None
    dice: int
    disabled: bool


class GeneratorReplaced(StoryEvent):
    type = "generator_replaced"
    character: Id
    generator: Line


class GeneratorClaimed(StoryEvent):
    type = "generator_claimed"
    creates = "claim"
    own_words = ("deed",)
    claim: Id
    character: Id
    kind: ClaimKind
    deed: Line | None = None


class ClaimAnswered(StoryEvent):
    """A grant is followed by the activation or subversion. Its deed is the claim's, and is not copied."""

    type = "claim_answered"
    claim: Id
    character: Id
    granted: bool


class RollStep(StoryEvent):
    roll: Id
    character: Id


class RollCalled(RollStep):
    type = "roll_called"
    creates = "roll"
    own_words = ("goal",)
    goal: Line
    trait: Id | None = None
    spend: bool


class RollChanged(RollStep):
    type = "roll_changed"
    own_words = ("goal",)
    goal: Line | None = None
    trait: Id | None = None
    spend: bool


class TraitRefused(RollStep):
    type = "trait_refused"
    trait: Id


class HelpOffered(RollStep):
    type = "help_offered"
    own_words = ("how",)
    how: Line | None = None


class HelpWithdrawn(RollStep):
    type = "help_withdrawn"


class RollCancelled(RollStep):
    type = "roll_cancelled"


class DieSpent(RollStep):
    type = "die_spent"


class RollResolved(RollStep, DiceEvent):
    type = "roll_resolved"
    pool: tuple[Die, ...]
    trait: Id | None = None
    helpers: tuple[Id, ...] = ()
    success: bool
    narrator: Narrator


class HurtTaken(RollStep):
    type = "hurt_taken"
    injury: Id
    life_at_stake: bool


class RollNarrated(RollStep):
    type = "roll_narrated"
    own_words = ("text", "injury")
    text: Text | None = None
    injury: Line | None = None


class InjuryDescribed(Event):
    type = "injury_described"
    character: Id
    injury: Id
    text: Line


class PressureNoted(Event):
    type = "pressure_noted"
    secret = True
    npc: Id
    character: Id
    how: Line | None = None
    presses: bool


class InjuryHealed(StoryEvent):
    type = "injury_healed"
    character: Id
    injury: Id
    how: Line | None = None


class TraitBought(StoryEvent):
    type = "trait_bought"
    character: Id
    trait: TraitWritten
    price: int

    def result(self) -> dict[str, Any]:
        return {"id": self.trait.id}


class TraitDropped(StoryEvent):
    type = "trait_dropped"
    character: Id
    trait: Id
    refund: int


class SupplyCorrected(StoryEvent):
    type = "supply_corrected"
    character: Id
    change: int
    reason: Line


SheetEvent = (
    DieSpent
    | GeneratorActivated
    | GeneratorSubverted
    | GeneratorReplaced
    | InjuryHealed
    | TraitBought
    | TraitDropped
    | SupplyCorrected
)
RollEvent = HelpOffered | RollResolved | RollChanged | TraitRefused | HelpWithdrawn
GeneratorsEvent = (
    SheetEvent
    | RollEvent
    | RollCalled
    | RollNarrated
    | RollCancelled
    | HurtTaken
    | InjuryDescribed
    | PressureNoted
    | GeneratorClaimed
    | ClaimAnswered
    | CharacterCreated
    | StoryBegan
)
