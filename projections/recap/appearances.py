"""Each passage in which an NPC enters or is named."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from domain.history.past import find_action
from domain.pages.state import Copy
from domain.recaps.events import NarrationAdded
from projections.pages.mentions import Sought
from projections.prose import joined, one_line
from projections.recap import sections
from projections.recap.beat import KEPT, SECRET, Beat
from projections.recap.chronicle import Chronicle
from projections.recap.document import Deferred, Document, Passage, Section, chapter, section
from projections.recap.episode import Episode


def appearances(c: Chronicle, npc: Copy, sought: Sought, candidates: Iterable[int]) -> Document:
    """Only the sessions that have a candidate are read, each as far as the scene of its last one."""
    n = c.narrator()
    title = one_line(n.read(npc.title) or "Someone")
    told_in = sorted(filter(None, (_told_in(c, number) for number in candidates)))
    last_in = {c.session_of(number): number for number in told_in}
    chapters = filter(None, (_featuring(c, episode, sought) for episode in _episodes(c, last_in)))
    about: list[Passage] = [{"text": text, "tone": "situation"}] if (text := n.text(npc.text)) else []
    if not (first := next(chapters, [])):
        about.append({"text": f"{title} has yet to appear in the story."})
    if secret := n.text(npc.secret):
        about.append({"lead": f"{SECRET}, about {title}", "text": secret, "tone": "secret"})
    return Document(c.head("npc", title), chain(section("summary", None, about), first, chain.from_iterable(chapters)))


def _episodes(c: Chronicle, last_in: dict[int, int]) -> Iterator[Episode]:
    quietly = replace(c, progress=None)
    for done, (session, last) in enumerate(last_in.items()):
        if c.progress:
            c.progress(done, len(last_in))
        yield quietly.episode(session, last)


def _told_in(c: Chronicle, number: int) -> int | None:
    """The action whose passage has this one's words, if a recap can have them. Talk, for one, is in none."""
    action = find_action(c.record, number)
    first = action.events[0]
    if isinstance(first, NarrationAdded):
        return first.action
    return number if action.in_story or first.audience() == () or type(first) in c.game.rules.game.events else None


def _featuring(c: Chronicle, episode: Episode, sought: Sought) -> list[Section]:
    scenes = []
    for stretch in episode.stretches:
        told = Deferred(Beat.in_full, (beat for beat in stretch.told() if _features(beat, sought)))
        scenes += section("scene", sections.heading_of(c, episode, stretch), told)
    return chapter(c.title(episode.number), f"session-{episode.number}", scenes)


def _features(beat: Beat, sought: Sought) -> bool:
    if beat.action in sought.marks:
        return sought.marks[beat.action]
    if sought.page in beat.who:
        return beat.tone != "secret"  # The document opens with the NPC's secret as it is now.
    unabridged = beat.own_words() if beat.size > KEPT else None
    return (
        sought.name_in(
            joined(beat.in_full()["text"] if beat.markdown else beat.text, beat.quote, beat.coda, unabridged)
        )
        is not None
    )
