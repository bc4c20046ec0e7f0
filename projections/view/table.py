"""The live view: everything that a client shows beside the timeline. It is the same for every seat."""

from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.table.boundaries import open_boundaries
from domain.table.state import Character, Portrait
from domain.wording import Wording, Words
from projections.pages.cards import picture_of
from projections.presentation import Presentation

View = dict[str, Any]


class Viewed(NamedTuple):
    """A view, kept with its campaign so that the next view can share all that has not changed."""

    campaign: Campaign[Any]
    view: View
    frame: View


def view_of(game: Presentation[Any], campaign: Campaign[Any]) -> View:
    return look(game, campaign, None).view


def look(game: Presentation[Any], campaign: Campaign[Any], last: Viewed | None) -> Viewed:
    if last and last.campaign.wording is not campaign.wording:
        last = None
    was = last and last.campaign
    if last and was and was.table is campaign.table and was.story is campaign.story and was.pages is campaign.pages:
        frame = last.frame
    else:
        frame = _table(game, campaign) | _story(campaign) | {"portraits": _portraits(campaign)}
    view = {
        **frame,
        "characters": _characters(game, campaign, last),
        "waiting": game.waiting(campaign),
        "boundaries": open_boundaries(game.rules.game, campaign),
        "moves": game.moves(campaign),
        **game.board(campaign),
    }
    return Viewed(campaign, view, frame)


def worded(read: Wording, **fields: Words | None) -> dict[str, str]:
    """Those of some optional words that exist: a view has no nulls."""
    return {field: read(words) for field, words in fields.items() if words is not None}


def _table(game: Presentation[Any], campaign: Campaign[Any]) -> View:
    table, read = campaign.table, campaign.wording
    return {
        "campaign": {"name": table.name, "game": game.name},
        "seats": {key: {"name": read(s.name), "role": s.role} for key, s in table.seats.items() if not s.revoked},
        "options": {option.name: False for option in game.rules.options if option.kind == "switch"} | table.options,
        "paused": table.paused_by is not None,
        "lines": {
            key: {"text": read(line.text), "kind": line.kind}
            for key, line in table.lines.items()
            if not read.is_retracted(line.text)
        },
        "invitation_open": table.invitation is not None,
    }


def _story(campaign: Campaign[Any]) -> View:
    story, read = campaign.story, campaign.wording
    view: View = {
        "story": {"number": len(story.stories), "open": story.in_story, **worded(read, title=story.stories[-1].title)},
        "sessions": len(story.sessions),
        "present": {},
        "threads": {key: {"text": read(text)} for key, text in story.threads.items()},
    }
    if story.in_session:
        view["session"] = {"number": len(story.sessions), **worded(read, title=story.sessions[-1].title)}
    if scene := story.scene:
        view["scene"] = {"action": scene.opened_by, **worded(read, title=scene.title, situation=scene.situation)}
        if scene.place:
            view["scene"]["place"] = {"id": scene.place, "title": read(campaign.known_as(scene.place))}
        for key in scene.present:
            kind = "character" if key in story.characters else "npc"
            view["present"][key] = {"name": read(campaign.known_as(key)), "kind": kind}
    return view


def _portraits(campaign: Campaign[Any]) -> View:
    story = campaign.story
    portraits = {key: each for key, each in campaign.table.portraits.items() if key in story.characters}
    for key in story.scene.present if story.scene else ():
        if key not in story.characters and (page := campaign.pages.get(key)) and page.shown and page.shown.image:
            portraits[key] = Portrait(page.shown.image, page.shown.alt)
    return {key: picture for key, words in portraits.items() if (picture := picture_of(*words, campaign.wording))}


def _characters(game: Presentation[Any], campaign: Campaign[Any], last: Viewed | None) -> View:
    characters, sheets, read = campaign.story.characters, game.sheets(campaign.play), campaign.wording

    def fresh(who: Character) -> View:
        return {"name": read(who.name), "seat": who.seat, "status": who.status, **game.sheet_view(sheets[who.id], read)}

    if last is None:
        return {key: fresh(who) for key, who in characters.items()}
    views: View = last.view["characters"]
    old_characters, old_sheets = last.campaign.story.characters, game.sheets(last.campaign.play)
    if old_characters is characters and old_sheets is sheets:
        return views
    return {
        key: views[key] if old_characters.get(key) is who and old_sheets[key] is sheets[key] else fresh(who)
        for key, who in characters.items()
    }
