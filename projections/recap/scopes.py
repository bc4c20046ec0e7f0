"""Recaps of play: a session, “previously on”, and a story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from domain.direction import isolated
from projections.prose import ended, joined
from projections.recap import bearings, sections
from projections.recap.beat import Weight
from projections.recap.chronicle import Chronicle, numbered
from projections.recap.condensing.digest import digest
from projections.recap.condensing.lines import Line, Place, passages_of
from projections.recap.condensing.outline import Outline, scene_of
from projections.recap.document import Document, Head, Length, Passage, Section, section
from projections.recap.episode import Episode
from projections.recap.phrases import excerpt

PREVIOUSLY_LINES = 5

NOTHING = section("summary", None, [{"text": "Nothing has happened yet."}])


def session(c: Chronicle, number: int | None = None, length: Length = "full") -> Document:
    episode = c.episode(numbered(c.sessions, number, "session"))
    head = c.head("session", c.title(episode.number))
    head["session"], head["attendance"] = episode.number, sections.attendance(c, episode)
    head["at"] = episode.at or ""
    head["unsummed"] = bearings.unsummed(c, [episode])
    last = bearings.stopped(c, episode)
    return told(c, head, episode, length, bearings.to_sum_up(head["unsummed"]) + sections.closing(c, [episode]), last)


def told(
    c: Chronicle, head: Head, episode: Episode, length: Length, closing: list[Section], last: Sequence[Section] = ()
) -> Document:
    """The story first. Who was there follows it, and `last` ends it."""
    opening, company = sections.opening(c, episode), sections.company(c, episode) if length != "brief" else []
    closing = [*closing, *company, *last]
    if length == "full":
        body = [*opening, *sections.turning_points(episode.beats()), *sections.scenes(c, episode), *closing]
        return Document({**head, "length": length}, body)
    return digest(c, head, length, [episode], opening, closing)


def previously(c: Chronicle, number: int | None = None) -> Document:
    """What the table said of its scenes, and what hangs over them. Tonight's session may be open already."""
    c = replace(c, audience="table")  # It is read aloud.
    if number is None and c.now.story.in_session and len(c.sessions) > 1:
        number = len(c.sessions) - 1
    episode = c.episode(numbered(c.sessions, number, "session"))
    hook = _hook(c, episode)
    chosen: dict[tuple[int, int], Line] = {}
    for line in _worth_recalling(c, episode):
        chosen.setdefault(line.order, line)
        if len(chosen) + len(hook) == PREVIOUSLY_LINES:
            break
    head = c.head("previously", f"Previously on {isolated(c.now.table.name)}…", c.title(episode.number))
    head["session"] = episode.number
    hook = (_hook(c, episode, oldest=True) if len(chosen) + len(hook) < PREVIOUSLY_LINES else []) + hook
    return Document(head, section("summary", None, [*passages_of(chosen.values()), *hook], "list") or NOTHING)


def story(c: Chronicle, number: int | None = None, length: Length = "full") -> Document:
    """From its start to the start of the next, so that it has its epilogues."""
    stories = c.now.story.stories
    number = numbered(stories, number, "story")
    last = stories[number].opened_by - 1 if number < len(stories) else None
    episodes = list(c.episodes(c.steps(stories[number - 1].opened_by, last)))
    head = c.head("story", c.story_title(number))
    closing = sections.closing(c, episodes) + bearings.stopped(c, episodes[-1])
    if length != "full":
        head, short = digest(c, head, length, episodes, [], closing)
        return Document(head, short or NOTHING)
    body = sections.turning_points(chain(*(each.beats() for each in episodes)), 2 * sections.MOST_TURNING_POINTS)
    for episode in episodes:
        if scenes := list(sections.scenes(c, episode)):
            body += sections.under_its_title(
                c, episode, sections.opening(c, episode) + scenes + sections.company(c, episode)
            )
    return Document({**head, "length": length}, body + closing or NOTHING)


def _worth_recalling(c: Chronicle, episode: Episode) -> Iterator[Line]:
    place = Place((), "summary")
    scenes = [scene_of(c, episode.number, stretch, place) for stretch in episode.stretches]
    outline = Outline(scenes)
    certain = list(outline.certain())
    summaries = [_recalled(first, certain) for first, *_ in outline.summaries()]
    summed_up, weighty = ({line.order[0] for line in lines} for lines in (summaries, certain))
    yield from summaries[:1]
    yield from (line for line in certain if line.order[0] not in summed_up)
    yield from (line for line in summaries if line.order[0] in weighty)
    yield from summaries
    if not summaries:
        yield from outline.opening()
    yield from outline.news(Weight.NEWS)
    yield from outline.news(Weight.ATTEMPT)
    yield from outline.quotes(said=summaries)
    yield from outline.lesser_news()


def _recalled(summary: Line, certain: list[Line]) -> Line:
    """A scene has one line, so its deaths and pinned moments follow its summary."""
    text = excerpt(summary.passage["text"], 320)
    if within := sorted((line for line in certain if line.order[0] == summary.order[0]), key=lambda line: line.order):
        text = joined(isolated(ended(text)), *(line.text for line in within))
    return Line(summary.place, summary.order, {**summary.passage, "text": text})


def _hook(c: Chronicle, episode: Episode, oldest: bool = False) -> list[Passage]:
    """The thread that was opened last: one of the GM's, if any is open. Or the oldest of the rest of those."""
    opened = set(map(episode.end.story.opened_by, episode.end.story.threads))
    threads = sections.threads(c, c.narrator(episode.end, episode.end))
    threads.sort(key=lambda thread: (thread.get("action") in opened, thread.get("action", 0)))
    chosen = [each for each in threads[:-1] if each.get("action") in opened][:1] if oldest else threads[-1:]
    return [{"lead": "Still open", **thread, "text": excerpt(thread["text"], 320)} for thread in chosen]
