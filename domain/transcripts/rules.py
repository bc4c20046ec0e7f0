"""A GM attaches a transcript to any session, and says how it lines up with the table."""

from collections.abc import Iterator
from typing import Any

from domain.callers import Caller
from domain.campaign import Campaign
from domain.history.past import Past
from domain.recaps.rules import require_scene
from domain.refusal import Refusal
from domain.table.guards import find, require_session_key
from domain.transcripts.commands import AttachTranscript, MarkSceneStart, MatchSpeakers, SetTranscriptOffset
from domain.transcripts.events import SceneStartMarked, SpeakersMatched, TranscriptAttached, TranscriptOffsetSet
from domain.transcripts.state import Attachment
from domain.turn import Turn
from domain.vocabulary import Event


def attach_transcript(campaign: Campaign[Any], command: AttachTranscript, turn: Turn) -> Iterator[Event]:
    yield TranscriptAttached(session=require_session_key(campaign, command.session), transcript=command.transcript)


def set_transcript_offset(campaign: Campaign[Any], command: SetTranscriptOffset, turn: Turn) -> Iterator[Event]:
    yield TranscriptOffsetSet(session=require_transcript(campaign, command.session), offset=command.offset)


def mark_scene_start(past: Past, command: MarkSceneStart, caller: Caller) -> Iterator[Event]:
    require_scene(past, command.scene)
    session = require_transcript(past.campaign, past.campaign.story.session_during(command.scene) or 0)
    yield SceneStartMarked(session=session, scene=command.scene, line=command.line)


def match_speakers(campaign: Campaign[Any], command: MatchSpeakers, turn: Turn) -> Iterator[Event]:
    for seat in filter(None, (each.seat for each in command.speakers)):
        find(campaign.table.seats, seat, "seat")
    yield SpeakersMatched(speakers=command.speakers)


def attachment_of(campaign: Campaign[Any], session: int) -> Attachment | None:
    """The latest, unless it was retracted."""
    found = campaign.table.transcripts.attached.get(require_session_key(campaign, session))
    return found if found and not campaign.wording.is_retracted(found.file) else None


def require_transcript(campaign: Campaign[Any], session: int) -> int:
    """The key of a session that has a transcript."""
    if attachment_of(campaign, session) is None:
        shown = campaign.table.shown_number(session)
        raise Refusal("unknown_transcript", f"Session {shown} has no transcript. Attach one first.")
    return require_session_key(campaign, session)


RULES = (attach_transcript, set_transcript_offset, mark_scene_start, match_speakers)
