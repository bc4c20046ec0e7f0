"""Whose seat each voice has."""

from collections.abc import Iterable
from typing import Any

from domain.campaign import Campaign
from projections.search.tokens import words_of


def seats_of(campaign: Campaign[Any], speakers: Iterable[str]) -> dict[str, str | None]:
    """As a GM matched them, or else by name. None is for someone who is not at the table, and the rest are unknown."""
    read = campaign.wording
    matched = {read(speaker): seat for speaker, seat in campaign.table.transcripts.matches}
    names = {key: set(words_of(read(seat.name))) for key, seat in campaign.table.seats.items() if not seat.revoked}
    seats = {}
    for speaker in speakers:
        words = set(words_of(speaker))
        namesakes = [seat for seat, name in names.items() if name and name <= words]
        if speaker in matched:
            seats[speaker] = matched[speaker]
        elif len(namesakes) == 1:
            seats[speaker] = namesakes[0]
    return seats
