"""`transcript`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from domain.refusal import Refusal
from server.cli.options import Campaign, Db, checked, open_store, session_numbered
from server.cli.terminal import say

if TYPE_CHECKING:
    from domain.campaign import Campaign as State
    from domain.transcripts.commands import Match
    from projections.transcripts.transcript import TranscriptOutline

app = typer.Typer()


@app.command()
def transcript(
    campaign: Campaign,
    file: Annotated[Path | None, typer.Argument(help="WebVTT, SRT or plain text. Without one, the last stays.")] = None,
    session: Annotated[int | None, typer.Option(help="By default, the latest.")] = None,
    offset: Annotated[
        int | None,
        typer.Option(help="Seconds from the session's start to the recording's: negative if that came first."),
    ] = None,
    speaker: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=SEAT", help="Whose voice it is, in every session. NAME= is not at the table."),
    ] = None,
    db: Db = None,
) -> None:
    """Attach what was said in a session, for the GMs to search and draft from. Players never see it."""
    from domain.callers import HOST
    from domain.transcripts.commands import AttachTranscript, MatchSpeakers, SetTranscriptOffset
    from domain.transcripts.rules import require_transcript
    from projections.recap.chronicle import numbered
    from projections.transcripts.parsing import MOST_BYTES, parse
    from server.campaigns.appender import Appender
    from server.queries.reader import Reader
    from server.queries.recaps.transcripts import outline

    with open_store(db) as store:
        log = store.find(campaign)
        appender = Appender(log)
        state = appender.now.campaign
        session = numbered(state.story.sessions, session_numbered(state, session), "session")
        commands = [] if offset is None else [checked(SetTranscriptOffset, session=session, offset=offset)]
        if speaker:
            matches = tuple(_match(state, each) for each in speaker)
            commands.append(checked(MatchSpeakers, speakers=matches))
        if file:
            with file.open("rb") as opened:
                parse(data := opened.read(MOST_BYTES + 1))
            commands.insert(0, AttachTranscript(session=session, transcript=log.files.add(data, None)))
        for command in commands:
            appender.store(HOST, command)
        require_transcript(appender.now.campaign, session)
        _report(appender.now.campaign, session, outline(Reader(appender.now, HOST), session))


def _match(campaign: "State[Any]", option: str) -> "Match":
    from domain.transcripts.commands import Match
    from server.campaigns.founding import seat_named

    speaker, equals, seat = option.rpartition("=")
    if not equals:
        raise Refusal("malformed", 'Give a speaker and a seat, as in --speaker "Imogen Hale=Imogen".')
    match: Match = checked(Match, speaker=speaker, seat=seat_named(campaign, seat) if seat else None)
    return match


def _report(campaign: "State[Any]", session: int, outline: "TranscriptOutline") -> None:
    from projections.prose import counted
    from projections.recap.phrases import bare

    placed = "by their times"
    if outline["guessed"]:
        placed = f"by a guess, since {'those were framed afterwards' if outline['timed'] else 'they have no times'}"
    if any("marked" in scene for scene in outline["scenes"]):
        placed = f"where they are marked, and otherwise {placed}"
    shown = campaign.table.shown_number(session)
    say(f"Session {shown} has {counted(outline['lines'], 'line')}, which fall into its scenes {placed}.")
    if early := outline["lines"] - sum(scene["lines"] for scene in outline["scenes"]):
        say(f"  Before the first scene: {early:,}")
    for scene in outline["scenes"]:
        say(f"  {bare(scene['title'])}: {scene['lines']:,}")
    for each in outline["speakers"]:
        seat = each.get("seat")
        who = campaign.wording(campaign.table.seats[seat].name) if seat else "not at the table"
        say(f"{each['speaker']} is {who if 'seat' in each else 'not matched to a seat: use --speaker'}.")
