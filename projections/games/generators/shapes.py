"""The shape of the view in Generators."""

from typing import NotRequired

from typing_extensions import TypedDict

from domain.games.generators.state import ClaimKind, Die, GeneratorState, Narrator, TraitKind
from projections.shapes import CharacterView, TableView


class GeneratorView(TypedDict):
    text: str
    state: GeneratorState


class TraitView(TypedDict):
    name: str
    kind: NotRequired[TraitKind]
    when: NotRequired[str]


class InjuryView(TypedDict):
    text: NotRequired[str]


class GeneratorsCharacter(CharacterView):
    supply: int
    generator: GeneratorView
    traits: dict[str, TraitView]
    injuries: dict[str, InjuryView]


class OfferView(TypedDict):
    how: NotRequired[str]
    unpaid: NotRequired[str]  # Why it would add no die now.


class Chance(TypedDict):
    numerator: int
    denominator: int


class RollView(TypedDict):
    character: str
    goal: str
    state: str  # `open` or `rolled`.
    trait: NotRequired[str]
    spend: bool
    offers: dict[str, OfferView]  # Once it is rolled, only those that were paid.
    pool: list[Die]
    # While it is open:
    odds: NotRequired[Chance]
    may_help: NotRequired[list[str]]
    refused_traits: NotRequired[list[str]]
    risks_life: NotRequired[bool]
    unpaid: NotRequired[str]  # Why it cannot be rolled as it stands.
    # Once it is rolled:
    faces: NotRequired[list[int]]
    hits: NotRequired[list[bool]]
    typed: NotRequired[bool]
    success: NotRequired[bool]
    narrator: NotRequired[Narrator]
    hurt: NotRequired[bool]
    life_at_stake: NotRequired[bool]
    hint: NotRequired[str]


class ClaimView(TypedDict):
    character: str
    kind: ClaimKind
    deed: NotRequired[str]


class GeneratorsView(TableView):
    characters: dict[str, GeneratorsCharacter]
    rolls: dict[str, RollView]
    claims: dict[str, ClaimView]
