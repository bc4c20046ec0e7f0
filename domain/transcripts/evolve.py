"""Folding transcripts into the table, which no undo touches."""

from dataclasses import replace
from typing import assert_never

from domain.campaign import Campaign, Play
from domain.transcripts.events import (
    SceneStartMarked,
    SpeakersMatched,
    TranscriptAttached,
    TranscriptEvent,
    TranscriptOffsetSet,
)
from domain.transcripts.state import Attachment, Transcripts
from domain.wording import Words


def evolve(campaign: Campaign[Play], event: TranscriptEvent, action: int) -> Campaign[Play]:
    transcripts = _evolved(campaign.table.transcripts, event, action)
    return replace(campaign, table=replace(campaign.table, transcripts=transcripts))


def _evolved(was: Transcripts, event: TranscriptEvent, action: int) -> Transcripts:
    match event:
        case TranscriptAttached():
            replaced = (*last.replaced, last.file) if (last := was.attached.get(event.session)) else ()
            attachment = Attachment(Words(event.transcript, action, "transcript"), replaced=replaced)
            return replace(was, attached=was.attached | {event.session: attachment})
        case TranscriptOffsetSet():
            attachment = was.attached[event.session]._replace(offset=event.offset)
            return replace(was, attached=was.attached | {event.session: attachment})
        case SceneStartMarked():
            attachment = _marked(was.attached[event.session], event.scene, event.line)
            return replace(was, attached=was.attached | {event.session: attachment})
        case SpeakersMatched():
            new = (
                (Words(each.speaker, action, f"speakers.{index}.speaker"), each.seat)
                for index, each in enumerate(event.speakers)
            )
            latest = {speaker.text: (speaker, seat) for speaker, seat in (*was.matches, *new)}
            return replace(was, matches=tuple(latest.values()))
        case _:
            assert_never(event)


def _marked(attachment: Attachment, scene: int, line: int | None) -> Attachment:
    marks = [(other, at) for other, at in attachment.marks if other != scene]
    if line is not None:
        marks = [(scene, line), *((other, at) for other, at in marks if (at < line if other < scene else at > line))]
    return attachment._replace(marks=tuple(sorted(marks)))
