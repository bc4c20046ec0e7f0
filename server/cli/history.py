"""`sheet`, `ledger`, `log`, `search` and `ask`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from domain.direction import isolated
from server.cli.options import AsGm, Campaign, Db, character_named, reading, session_numbered
from server.cli.terminal import plain_json, progress_bar, say, tabulate, write
from server.store.names import named

if TYPE_CHECKING:
    from projections.history.audit import AuditEvent
    from projections.sheets.ledger import LedgerLine
    from server.queries.reader import Reader

_ROWS_AT_ONCE = 500

app = typer.Typer()


@contextmanager
def _reading(db: str | None, campaign: str, gm: bool = True) -> Iterator["Reader"]:
    with progress_bar("Reading the campaign") as progress, reading(db, campaign) as reader:
        yield reader.reporting(progress).seeing_as(None if gm else "table")


@app.command()
def sheet(
    campaign: Campaign,
    character: Annotated[str | None, typer.Argument(help="An id or a name. By default, every character.")] = None,
    at: Annotated[int | None, typer.Option(min=0, help="As it stood at this action.")] = None,
    db: Db = None,
) -> None:
    """Print character sheets."""
    from projections.sheets.lines import lines_of, noted

    with _reading(db, campaign) as reader:
        action = reader.now.action(at) if at else None
        then = reader.at(action.seq if action else at).now.campaign
    characters = [character_named(then, character)] if character else list(then.story.characters)
    for key in characters:
        lines = lines_of(reader.game, then, key)
        rows = [
            (line["label"], noted(line["value"], line["note"]) if "note" in line else line["value"]) for line in lines
        ]
        tabulate(("", ""), rows, header=False)
        say()
    if not characters:
        say("There are no characters yet.")


@app.command()
def ledger(
    campaign: Campaign,
    character: Annotated[str, typer.Argument(help="An id or a name.")],
    part: Annotated[str | None, typer.Option(help="One part of the sheet, such as supply or traits.")] = None,
    db: Db = None,
) -> None:
    """Print each change to a sheet, with its cause and its author."""
    from server.queries.ledger import ledger_lines

    with _reading(db, campaign) as reader:
        changes = ledger_lines(reader, character_named(reader.now.campaign, character), part)
    tabulate(("Action", "By", "Part", "Change and cause"), map(_ledger_row, changes))


def _ledger_row(line: "LedgerLine") -> tuple[object, ...]:
    from projections.prose.marks import Sentence

    before, after = (isolated(str(value)) for value in (line.get("before", "–"), line.get("after", "–")))
    cause = Sentence(line["cause"], line["cause_parts"]).isolated()
    return line["action"], line["by"], line["label"], f"{before} → {after}\n{cause}"


@app.command()
def log(
    campaign: Campaign,
    seat: Annotated[str | None, typer.Option(help="Only what this seat did: an id or a name.")] = None,
    character: Annotated[str | None, typer.Option(help="Only events that name this character.")] = None,
    type: Annotated[str | None, typer.Option(help="Only events of this type, such as roll_resolved.")] = None,
    session: Annotated[int | None, typer.Option(help="Only events during this session.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    gm: AsGm = False,
    db: Db = None,
) -> None:
    """Print the audit: every event ever recorded, with undone ones marked."""
    import orjson

    from projections.history.audit import Filter
    from server.queries.audit import audit_events
    from server.queries.paging import groups_of

    with _reading(db, campaign, gm) as reader:
        now = reader.now.campaign
        only = Filter(
            seat and named({key: each.shown_name(now.wording) for key, each in now.table.seats.items()}, seat, "seat"),
            character and character_named(now, character),
            type and named({name: name for name in reader.now.rules.events}, type, "event"),
        )
        events = audit_events(reader, 0, only, session_numbered(now, session), with_data=json)
        if json:
            for some in groups_of(_ROWS_AT_ONCE, events):
                write("".join(f"{plain_json(orjson.dumps(event))}\n" for event in some))
        else:
            for rows in groups_of(_ROWS_AT_ONCE, _audit_rows(events)):
                tabulate(("Seq", "Time (UTC)", "By", "Event", "What happened"), rows)


def _audit_rows(events: Iterator["AuditEvent"]) -> Iterator[tuple[object, ...]]:
    from projections.prose.marks import Sentence

    last = None
    for event in events:
        told = "" if event["action"] == last else Sentence(event["text"], event["parts"]).isolated()
        told = f"(undone) {told}" if event["undone"] else told
        yield event["seq"], event["at"][:16].replace("T", " "), event["by"] or "", event["type"], told
        last = event["action"]


@app.command()
def search(
    campaign: Campaign,
    words: Annotated[list[str], typer.Argument(help="Any text.")],
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many of the latest hits.")] = 50,
    gm: AsGm = False,
    db: Db = None,
) -> None:
    """Find words in a campaign, whatever their case or accents."""
    from server.queries import search as index

    with _reading(db, campaign, gm) as reader:
        found = index.search_all(reader, " ".join(words), limit=limit)

    def session(place: Mapping[str, Any]) -> int | str:
        return reader.now.campaign.table.shown_number(place["session"]) if "session" in place else ""

    if hits := found["hits"]:
        rows = [(hit["action"], session(hit), hit.get("scene", "")[:30], hit["text"]) for hit in hits]
        tabulate(("Action", "Session", "Scene", "Text"), rows)
    if pages := found["pages"]:
        if hits:
            say("")
        tabulate(("Page", "Kind", "Text"), [(page["title"], page["kind"], page["text"]) for page in pages])
    if lines := found.get("lines"):
        if hits or pages:
            say("")
        rows = [(line["line"], session(line), line.get("scene", "")[:30], line["text"]) for line in lines]
        tabulate(("Line", "Session", "Scene", "Said aloud"), rows)
    if not (hits or pages or lines):
        near = " or ".join(f"“{isolated(each)}”" for each in found["suggestions"])
        say(f"Nothing was found. Try {near}." if near else "Nothing was found.")


@app.command()
def ask(
    campaign: Campaign,
    question: Annotated[list[str], typer.Argument(help="In plain words.")],
    limit: Annotated[int, typer.Option(min=1, max=20, help="How many passages.")] = 5,
    gm: AsGm = False,
    db: Db = None,
) -> None:
    """Print the passages that best answer a question, each with where it was said."""
    from server.queries.asking.answers import answers, source_of

    with _reading(db, campaign, gm) as reader:
        found = answers(reader, " ".join(question), limit)
    for answer in found:
        say(f"── {source_of(answer, reader.now.campaign.table)}\n{isolated(answer['text'])}\n")
    if not found:
        say("Nothing was found.")
