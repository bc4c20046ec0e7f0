"""What a table's Discord channel is told. It is all for the table's eyes, and only a ping mentions anyone."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from domain.action import Step
from domain.campaign import Campaign
from domain.direction import isolated
from domain.table.events import Narrated, SceneFramed
from domain.wording import Words
from projections.history.timeline import entry_of
from projections.presentation import Presentation
from projections.prose import one_line
from projections.prose.marks import Sentence
from projections.recap import scopes
from projections.recap.chronicle import Chronicle, Record
from projections.recap.discord import LIMIT, escaped, length, messages_of, parts
from projections.recap.document import Passage
from projections.recap.phrases import bare, excerpt
from projections.shapes import Entry
from projections.turns.calls import Call
from projections.visibility import Visibility

OURS = "Storyfold"
LONGEST_NAME = 80

# Discord refuses a name that has either of the first two, or is one of the others.
_RESERVED = re.compile(r"(d)(?=iscord)|(c)(?=lyde)|^(e)(?=veryone$)|^(h)(?=ere$)", re.IGNORECASE)


class Message(NamedTuple):
    content: str
    username: str = OURS
    mentions: tuple[str, ...] = ()  # The Discord ids that it may ping.


WAKING = Message("Storyfold is reopening this thread, to put an earlier message right.")


def greeting(campaign: Campaign[Any]) -> Message:
    return Message(f"Storyfold is connected. This channel will hear from **{_words(campaign.table.name)}**.")


def story(game: Presentation[Any], step: Step[Any], now: Campaign[Any]) -> list[Message]:
    """None for an action that is struck, retracted or secret. A message cannot be renamed, so it goes with its name."""
    entry, name = entry_of(game, step, Visibility(now, "table")), _speaker(step)
    if not entry or entry["undone"] or entry.get("retracted") or entry.get("withdrawn"):
        return []
    username = username_for(now.wording(name)) if name else OURS
    if name and now.wording.is_retracted(name):
        return []
    return [Message(content, username) for content in messages_of(_passages(step, entry))]


def recap(game: Presentation[Any], record: Record, session_key: int) -> list[Message]:
    """None if the session has been undone."""
    numbers = filter(None, [record.campaign.session_keyed(session_key)])
    briefs = (scopes.session(Chronicle(game, record, "table"), number, "brief") for number in numbers)
    return [Message(part) for brief in briefs for part in parts(brief)]


def ping(
    campaign: Campaign[Any], calls: Sequence[Call], ids: Mapping[str, str], link: str, reminder: bool
) -> list[Message]:
    """A line for each seat, which is mentioned if it gave its Discord id, and otherwise named."""
    messages: list[Message] = []
    ending = f"\n<{link}>"
    for seat in dict.fromkeys(call.seat for call in calls):
        name = f"**{_words(campaign.table.seats[seat].shown_name(campaign.wording))}**"
        mentions: tuple[str, ...] = (ids[seat],) if seat in ids else ()
        who = " ".join([name, *(f"<@{id}>" for id in mentions)])
        what = escaped(excerpt(" ".join(call.text for call in calls if call.seat == seat), 400))
        line = f"{who}, when you have a moment: {what}" if reminder else f"{who}: {what}"
        if messages and length(f"{messages[-1].content}\n{line}{ending}") <= LIMIT:
            last = messages.pop()
            line, mentions = f"{last.content}\n{line}", tuple(dict.fromkeys(last.mentions + mentions))
        messages.append(Message(line, OURS, mentions))
    return [message._replace(content=message.content + ending) for message in messages]


def username_for(name: str) -> str:
    name = _RESERVED.sub(r"\g<0>·", one_line(bare(name)))
    while length(name) > LONGEST_NAME:
        name = name[:-2] + "…"
    return name or OURS


def _speaker(step: Step[Any]) -> Words | None:
    _, action, after = step
    if isinstance(first := action.events[0], Narrated) and first.character:
        return after.known_as(first.character)
    return after.table.seats[action.seat].name if action.seat else None


def _passages(step: Step[Any], entry: Entry) -> list[Passage]:
    first, told = step.action.events[0], Sentence(entry["text"], entry.get("parts", []))
    if isinstance(first, Narrated):
        words = told.parts[-1]
        text = isolated(told.text[words["start"] : words["end"]])
        return [{"text": text, "tree": words["tree"]} if words.get("tree") else {"text": text}]
    if isinstance(first, SceneFramed):
        heading, _, situation = told.isolated().partition("\n")
        title: Passage = {"text": heading, "tree": [{"type": "heading", "level": 1, "children": [heading]}]}
        return [title, {"text": situation}]
    return [{"text": told.isolated()}]


def _words(text: str) -> str:
    return escaped(isolated(one_line(text)))
