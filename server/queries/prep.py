"""The GM's prep screen."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile
from typing import Any, cast

from domain.campaign import Campaign
from domain.pages.state import Page
from domain.table.events import SceneFramed
from domain.table.state import Clock
from domain.turn import origin_of
from projections.history.audit import Filter
from projections.pages.clues import MOST_UNTOLD, untold_in
from projections.prep import traces
from projections.prep.preparer import Preparer, PrepLine
from projections.prep.shapes import Keeping, Prep, PrepCharacter, PrepClock, Stopped
from projections.search.snippets import snippet
from server.feeds.tags import SCENE_CHANGE
from server.queries.pages.mentions import with_its_summary
from server.queries.pages.page import clues_of
from server.queries.pages.texts import texts_of
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.queries.scenes import Scenes
from server.queries.search_in_the_past import told_then
from server.queries.threads import threads_of, when
from server.store.log import FEW

MOST_UNMET = 12
MOST_SECRETS = 8  # Pages,
MOST_SENTENCES = 3  # and sentences of each.
MOST_SCENES = 12
LAST_LINES = 4
_LOOKED_BACK = 40  # Events.


def prep_for(reader: Reader) -> Prep:
    reader.require_gm("prepare the next session")
    campaign, listed = reader.now.campaign, reader.pages.listed
    story, pages = campaign.story, [page for chunk in campaign.pages.live.chunks.values() for page in chunk.values()]
    p = Preparer(campaign, lambda wanted: reader.index.last_traced(wanted, reader.now.seq))
    own, threads = reader.game.preparation.prepare(p), threads_of(reader)
    last = p.last(map(traces.active, story.active()))
    npcs = [page for page in pages if page.latest.kind == "npc"]
    unmet = takewhile(lambda each: p.ago(each[0]), _longest_unmet(p, npcs))
    quiet = sorted((last.get(traces.active(who)) or origin_of(who) or 0, who) for who in story.active())
    characters: list[dict[str, Any]] = [
        {"id": who, "name": p.name(who), "quiet_for": p.ago(action), "action": action} for action, who in quiet
    ]
    lately = (key for _, key in _last_met(p, (page for page in pages if page.latest.secret), latest_first=True))
    keeping = chain(campaign.pages.at_hand, lately, story.active())
    scenes = sorted([page for page in pages if page.latest.kind == "scene"], key=lambda page: -page.latest.actions[-1])
    prep: Prep = {
        "characters": [cast(PrepCharacter, each | dict(own.characters.get(each["id"], {}))) for each in characters],
        "threads": [thread for thread in threads if "asleep" not in thread],
        "asleep": len(story.asleep),
        "clocks": sorted(_filling(campaign), key=lambda clock: clock["segments"] - clock["filled"]),
        "unmet": [{**listed(key), "met": when(story, action)} for action, key in islice(unmet, MOST_UNMET)],
        "secrets": list(islice(_secrets(reader, keeping), MOST_SECRETS)),
        "at_hand": list(map(listed, campaign.pages.at_hand)),
        "scenes": [listed(page.id) for page in scenes[:MOST_SCENES]],
        "parts": list(own.parts),
    }
    _quote(reader, [line for part in own.parts for line in part["lines"] if "action" in line])
    if stopped := _stopped(reader):
        prep["stopped"] = stopped
    return prep


def secret_clocks(reader: Reader) -> list[PrepClock]:
    campaign = reader.now.campaign
    return [_clock(campaign, *each) for each in campaign.secret_clocks.items()] if reader.seen.sees_secrets else []


def _last_met(p: Preparer[Any], pages: Iterable[Page], latest_first: bool = False) -> Iterator[tuple[int, str]]:
    """The action in which each of some pages was last met, with its id. Nothing is read until one is wanted."""
    known = {traces.met(page.id): page.id for page in pages if page.shown or page.names}
    yield from sorted([(action, known[trace]) for trace, action in p.last(known).items()], reverse=latest_first)


def _longest_unmet(p: Preparer[Any], pages: list[Page]) -> Iterator[tuple[int, str]]:
    """No page is met before it is made, so the newer ones are looked up only if the older ones leave room."""
    found: list[tuple[int, str]] = []
    for some in groups_of(FEW, sorted(pages, key=_made)):
        while found and found[0][0] < _made(some[0]):
            yield found.pop(0)
        found = sorted([*found, *_last_met(p, some)])
    yield from found


def _made(page: Page) -> int:
    return origin_of(page.id) or 0


def _filling(campaign: Campaign[Any]) -> Iterator[PrepClock]:
    clocks = campaign.story.clocks | campaign.secret_clocks
    return (_clock(campaign, key, clock) for key, clock in clocks.items() if clock.filled >= clock.left)


def _clock(campaign: Campaign[Any], key: str, clock: Clock) -> PrepClock:
    line: PrepClock = {
        "id": key,
        "name": campaign.wording(clock.name),
        "segments": clock.segments,
        "filled": clock.filled,
    }
    return line if key in campaign.story.clocks else {**line, "secret": True}


def _secrets(reader: Reader, keys: Iterable[str]) -> Iterator[Keeping]:
    pages = map(reader.now.campaign.pages.__getitem__, keys)
    keeping = (page for page in pages if page.latest.secret and page.latest.kind != "scene")
    done = set[str]()
    for page in islice((page for page in keeping if page.id not in done), 4 * MOST_SECRETS):
        done.add(page.id)
        text, secret = texts_of(reader, page.latest)
        if untold := list(islice(untold_in(text, secret, clues_of(reader, page)), MOST_UNTOLD)):
            yield {**reader.pages.listed(page.id), "untold": untold[:MOST_SENTENCES], "count": len(untold)}


def _quote(reader: Reader, lines: list[PrepLine]) -> None:
    for some in groups_of(FEW, lines):
        rows = told_then(reader.seeing_as("table"), [line["action"] for line in some])
        for line in some:
            line["quote"] = snippet(rows[line["action"]].sentence.text, []).text


def _stopped(reader: Reader) -> Stopped | None:
    now, scenes = reader.now, Scenes(reader)
    struck = now.campaign.history.struck
    framings = reader.index.tagged(Filter(type=SceneFramed.type).tags, 0, now.seq, desc=True)
    if (framed := next((number for number in framings if number not in struck), None)) is None:
        return None
    end = next(
        (number for number in reader.index.tagged([SCENE_CHANGE], framed, now.seq) if number not in struck), now.seq + 1
    )
    actions = reversed(list(now.actions(range(max(framed, end - _LOOKED_BACK), end))))
    told = (each for each in actions if each.in_story and each.number not in struck)
    return {
        "session": now.campaign.story.session_during(framed) or 0,
        "scene": with_its_summary(reader, scenes.named([framed])[framed]),
        "lines": scenes.told([(action, "play") for action in islice(told, LAST_LINES)][::-1]),
    }
