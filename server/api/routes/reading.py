"""Routes that read a campaign, with a seat's key. They run in threads, each on an immutable moment."""

from typing import Annotated, Any, NotRequired

from fastapi import Path, Query, Response
from typing_extensions import TypedDict

from domain.history.commands import Retract
from domain.refusal import unknown
from domain.table.guards import find, require_session_key
from projections.history.amending import ActionWords, CopyLine, copies_of
from projections.history.audit import AuditEvent, Filter
from projections.shapes import Entry
from projections.sheets.ledger import LedgerLine
from projections.sheets.lines import SHARED, SheetLine, lines_of
from projections.view.reasons import Permission, moves_for
from projections.view.table import view_of, worded
from server.api.routes.common import AsReader, AsReaderAt, AsViewer, Json, Limit, Seq, SeqOrNone, router_for
from server.queries.audit import audit_events
from server.queries.inbox import Inbox, inbox_of
from server.queries.ledger import ledger_lines
from server.queries.paging import page_of
from server.queries.search import Hits, search_all
from server.queries.timeline import entries_after, entries_before

router = router_for("seat")

Actions = Annotated[int | None, Query(ge=1, le=500, description="In actions. By default, all of them.")]


class ViewAt(TypedDict):
    seq: int
    view: dict[str, Any]


class Entries(TypedDict):
    entries: list[Entry]


class Events(TypedDict):
    events: list[AuditEvent]


class SheetAt(TypedDict):
    seq: int
    character: dict[str, Any]
    lines: list[SheetLine]


class Ledger(TypedDict):
    changes: list[LedgerLine]


class Moves(TypedDict):
    moves: dict[str, Permission]


class Copies(TypedDict):
    copies: list[CopyLine]


class RecapEdits(TypedDict):
    version: int
    title: NotRequired[str]
    foreword: NotRequired[str]
    attendance: NotRequired[list[str]]


@router.get("/view", response_model=ViewAt)
def view(reader: AsReaderAt) -> Response:
    """The view now, or as the table saw it at the last action that ends by `at`."""
    return Json({"seq": reader.now.seq, "view": view_of(reader.game, reader.now.campaign)})


@router.get("/timeline", response_model=Entries)
def timeline(reader: AsReaderAt, before: SeqOrNone = None, after: SeqOrNone = None, limit: Limit = 50) -> Response:
    """The latest entries before an action or, with `after`, the earliest after one. They come oldest first."""
    found = entries_before(reader, before, limit) if after is None else entries_after(reader, after, before, limit)
    return Json({"entries": found})


@router.get("/inbox", response_model=Inbox)
def inbox(reader: AsReader) -> Response:
    """How far this seat has read, how many entries are new to it, and all that waits on it, oldest first."""
    return Json(inbox_of(reader))


@router.get("/log", response_model=Events)
def log(
    reader: AsReaderAt,
    after: Seq = 0,
    limit: Limit = 100,
    seat: str | None = None,
    character: str | None = None,
    type: str | None = None,
    session: SeqOrNone = None,
) -> Response:
    """The audit: every event that this seat may see, struck or not, oldest first."""
    return Json({"events": page_of(audit_events(reader, after, Filter(seat, character, type), session), limit)})


@router.get("/characters/{character}", response_model=SheetAt)
def sheet(reader: AsReaderAt, character: str) -> Response:
    seq, campaign = reader.now.seq, reader.now.campaign
    found = find(view_of(reader.game, campaign)["characters"], character, "character")
    return Json({"seq": seq, "character": found, "lines": list(lines_of(reader.game, campaign, character))})


@router.get("/characters/{character}/ledger", response_model=Ledger)
def ledger(
    reader: AsReaderAt,
    character: str,
    part: str | None = None,
    before: SeqOrNone = None,
    limit: Actions = None,
) -> Response:
    """The latest standing changes to a sheet, or to one part of it such as `supply` or `traits`, oldest first."""
    find(reader.now.campaign.story.characters, character, "character")
    return Json({"changes": ledger_lines(reader, character, part, before, limit)})


@router.get("/shared-sheet/ledger", response_model=Ledger)
def shared_ledger(
    reader: AsReaderAt, part: str | None = None, before: SeqOrNone = None, limit: Actions = None
) -> Response:
    """The same for the sheet that the table shares, if it has one. Each change has `shared` as its `character`."""
    return Json({"changes": ledger_lines(reader, SHARED, part, before, limit)})


@router.get("/clocks/{clock}/ledger", response_model=Ledger)
def clock_ledger(reader: AsReaderAt, clock: str, before: SeqOrNone = None, limit: Actions = None) -> Response:
    """The latest standing changes to a clock, ended or not, oldest first. Each has its id as its `character`."""
    if not ledger_lines(reader, clock, "filled", limit=1):
        raise unknown("clock")
    return Json({"changes": ledger_lines(reader, clock, None, before, limit)})


@router.get("/actions/{action}/words", response_model=ActionWords)
def words(reader: AsViewer, action: Annotated[int, Path(ge=0, le=2**53)]) -> Response:
    """What this seat may do about an action: correct or retract the words that its entry shows, undo it or redo it."""
    return Json(reader.amending(action))


@router.get("/actions/{action}/copies", response_model=Copies)
def copies(reader: AsViewer, action: Annotated[int, Path(ge=0, le=2**53)], field: str | None = None) -> Response:
    """The other versions of a page, imports and rolled results that retracting these words would take, or could."""
    command = Retract.model_construct(action=action, field=field)
    return Json({"copies": copies_of(reader.now, command, reader.caller, reader.seen)})


@router.get("/moves", response_model=Moves)
def moves(reader: AsViewer, character: str | None = None) -> Response:
    """Each of a character's moves, or with none each boundary: whether this seat may make it now, and if not why."""
    return Json({"moves": moves_for(reader.now.rules, reader.now.campaign, reader.caller, character)})


@router.get("/recap/edits", response_model=RecapEdits)
def recap_edits(reader: AsReaderAt, session: Seq = 1) -> Response:
    """What `edit_recap` has set for a session, as it was typed, with the `version` to edit it from."""
    campaign = reader.now.campaign
    edits, key = campaign.table.recap, require_session_key(campaign, session)
    words = worded(campaign.wording, title=edits.titles.get(key), foreword=edits.forewords.get(key))
    seats = {"attendance": edits.attendance[key]} if key in edits.attendance else {}
    return Json({"version": edits.versions.get(key, 0), **words, **seats})


@router.get("/search", response_model=Hits)
def find_words(reader: AsReaderAt, q: str = "", before: SeqOrNone = None, limit: Limit = 50) -> Response:
    """Actions and pages that have every word of `q`, or else near spellings. Any text is a valid query."""
    return Json(search_all(reader, q, before, limit))
