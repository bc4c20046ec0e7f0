"""The live view: everything that a client shows beside the timeline. It is the same for every seat."""

from dataclasses import fields
from functools import partial
from operator import attrgetter, is_
from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.table.boundaries import open_boundaries
from domain.table.state import Portrait, Table
from domain.wording import Wording, Words
from projections.markup.parse import unlinked
from projections.pages.cards import picture_of
from projections.presentation import Presentation
from projections.turns.calls import open_turns
from projections.view.memo import Memo, built_by
from projections.visibility import Visibility

View = dict[str, Any]

_parts_of = attrgetter(*(each.name for each in fields(Campaign)))


class Viewed(NamedTuple):
    """A view, kept with what it was built from, so that the next view can share all that has not changed."""

    campaign: Campaign[Any]
    view: View
    memo: Memo


def view_of(game: Presentation[Any], campaign: Campaign[Any]) -> View:
    return build_view(game, campaign, None).view


def build_view(game: Presentation[Any], campaign: Campaign[Any], last: Viewed | None) -> Viewed:
    if last and all(map(is_, _parts_of(last.campaign), _parts_of(campaign))):
        return last
    memo = Memo(last.memo if last and last.campaign.wording is campaign.wording else None)
    view = {
        **memo.once("shared", lambda: _shared(game, campaign, memo), campaign.story, campaign.table, campaign.pages),
        "characters": _characters(game, campaign, memo),
        "waiting": built_by(game.waiting, campaign, memo),
        "boundaries": open_boundaries(game.rules.game, campaign),
        "moves": built_by(game.moves, campaign, memo),
        **built_by(game.board, campaign, memo),
    }
    return Viewed(campaign, view, memo)


def worded(read: Wording, **fields: Words | None) -> dict[str, str]:
    """Those of some optional words that exist: a view has no nulls."""
    return {field: read(words) for field, words in fields.items() if words is not None}


def _shared(game: Presentation[Any], campaign: Campaign[Any], memo: Memo) -> View:
    """All that does not depend on the game's own state, which is what most actions change."""
    return {
        **memo.once("table", lambda: _table(game, campaign), campaign.table),
        **_story(campaign, memo),
        "portraits": _portraits(campaign),
        "profiles": _profiles(campaign, memo),
        "clocks": _clocks(campaign, memo),
        "turns": {seat: {"action": action} for seat, action in open_turns(campaign).items()},
    }


def _table(game: Presentation[Any], campaign: Campaign[Any]) -> View:
    table, read = campaign.table, campaign.wording
    return {
        "campaign": {"name": table.name, "game": game.name},
        "seats": {key: {"name": s.shown_name(read), "role": s.role} for key, s in table.seats.items() if not s.revoked},
        "options": {option.name: False for option in game.rules.options if option.kind == "switch"} | table.options,
        "paused": table.paused_by is not None,
        "lines": {
            key: {"text": read(line.text), "kind": line.kind}
            for key, line in table.lines.items()
            if not read.is_retracted(line.text)
        },
        "invitation_open": table.invitation is not None,
        "returns": {
            key: {"seat": asked.seat, "number": asked.action, "granted": asked.granted}
            for key, asked in table.returns.items()
        },
        **_beginning(table, read),
    }


def _beginning(table: Table, read: Wording) -> View:
    story = table.story_so_far if table.story_so_far and not read.is_retracted(table.story_so_far) else None
    beginning = {"first_session": table.first_session, **worded(read, story_so_far=story)}
    return {"beginning": beginning} if story or table.first_session != 1 else {}


def _story(campaign: Campaign[Any], memo: Memo) -> View:
    story, read = campaign.story, campaign.wording
    view: View = {
        "story": {"number": len(story.stories), "open": story.in_story, **worded(read, title=story.stories[-1].title)},
        "sessions": len(story.sessions),
        "present": _present(campaign, memo),
        "threads": memo.each("threads", partial(_thread, campaign), story.threads, story.asleep),
    }
    if story.in_session:
        view["session"] = {"number": len(story.sessions), **worded(read, title=story.sessions[-1].title)}
    if scene := story.scene:
        view["scene"] = worded(read, title=scene.title, situation=scene.situation)
        if scene.place:
            view["scene"]["place"] = {"id": scene.place, "title": read(campaign.known_as(scene.place))}
    if (ended := story.ended_scene) and ended.opened_by not in campaign.table.recap.summaries:
        view["ended_scene"] = {"action": ended.opened_by, "title": read(ended.title)}
    return view


def _thread(campaign: Campaign[Any], key: str) -> View:
    text = unlinked(campaign.wording(campaign.story.threads[key]))
    return {"text": text, "asleep": True} if key in campaign.story.asleep else {"text": text}


def _present(campaign: Campaign[Any], memo: Memo) -> View:
    characters, scene = campaign.story.characters, campaign.story.scene

    def build(key: str) -> View:
        return {"name": campaign.wording(campaign.known_as(key)), "kind": "character" if key in characters else "npc"}

    present = dict.fromkeys(scene.present if scene else (), True)
    return memo.each("present", build, present, characters, given=(campaign.pages,))


def _clocks(campaign: Campaign[Any], memo: Memo) -> View:
    clocks = campaign.story.clocks
    return memo.each("clocks", lambda key: clocks[key]._asdict() | {"name": campaign.wording(clocks[key].name)}, clocks)


def _profiles(campaign: Campaign[Any], memo: Memo) -> View:
    profiles, characters = campaign.table.profiles, campaign.story.characters

    def build(key: str) -> View | None:
        pronouns, description, _ = profiles[key]
        words = worded(campaign.wording, pronouns=pronouns, description=description)
        return {**words, "has_backstory": campaign.pages[key].latest.text is not None} if key in characters else None

    return memo.each("profiles", build, profiles, characters)


def _portraits(campaign: Campaign[Any]) -> View:
    story = campaign.story
    portraits = {key: each for key, each in campaign.table.portraits.items() if key in story.characters}
    for key in story.scene.present if story.scene else ():
        page = None if key in story.characters else campaign.pages.get(key)
        if page and (shown := Visibility(campaign, "table").copy(page)) and shown.image:
            portraits[key] = Portrait(shown.image, shown.alt)
    return {key: picture for key, words in portraits.items() if (picture := picture_of(*words, campaign.wording))}


def _characters(game: Presentation[Any], campaign: Campaign[Any], memo: Memo) -> View:
    characters, sheets, read = campaign.story.characters, game.sheets(campaign.play), campaign.wording

    def build(key: str) -> View:
        who = characters[key]
        return {"name": read(who.name), "seat": who.seat, "status": who.status, **game.sheet_view(sheets[key], read)}

    return memo.each("characters", build, characters, sheets)
