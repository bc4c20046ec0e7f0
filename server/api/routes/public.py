"""Routes that need no key."""

import asyncio
from typing import Any

from fastapi import Response
from typing_extensions import TypedDict

from projections.games import GAMES
from server.api.routes.common import Json, WithServices, router_for
from server.api.schema import protocol_schema

router = router_for("public", prefix="")


class OptionInfo(TypedDict):
    name: str
    kind: str
    label: str


class GameInfo(TypedDict):
    name: str
    title: str
    summary: str
    options: list[OptionInfo]
    events: list[str]  # The types that the audit can be filtered by.


class Games(TypedDict):
    games: list[GameInfo]


@router.head("/healthz", include_in_schema=False)  # As uptime monitors ask.
@router.get("/healthz")
async def health(services: WithServices) -> dict[str, str]:
    """200 while the server can reach its database."""
    await asyncio.to_thread(services.store.database.last_notification)
    return {"status": "ok"}


@router.get("/api/games")
async def games() -> Games:
    return {
        "games": [
            {
                "name": game.name,
                "title": game.title,
                "summary": game.summary,
                "options": [{"name": name, "kind": kind, "label": label} for name, kind, label in game.rules.options],
                "events": sorted(game.rules.events),
            }
            for game in GAMES.values()
        ]
    }


@router.get("/api/schema.json", response_model=dict[str, Any])
def schema() -> Response:
    """JSON Schema for the socket's messages, and for each game's commands and view."""
    return Json(protocol_schema())
