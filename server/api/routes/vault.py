"""Routes for notes in and out: a zip of linked Markdown, each way."""

import io
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, ExitStack, closing
from typing import IO, Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

from anyio import to_thread
from fastapi import Depends, Query, Request, Response
from starlette.concurrency import iterate_in_threadpool
from typing_extensions import TypedDict

from domain.pages.commands import BeginImport
from domain.refusal import Refusal
from projections.visibility import Edition
from server.api.routes.common import AsViewer, AtTable, WithServices, attachment, router_for
from server.api.routes.downloads import JSON_LINES, Download, JsonLines
from server.api.routes.uploads import body_of, received
from server.campaigns.vault.folders import opened
from server.campaigns.vault.importing import NotesImport
from server.campaigns.vault.report import ImportProgress, ImportReport
from server.live.messages import Problem
from server.live.table import LiveTable, Sender
from server.queries.vault.exporting import vault_files

router = router_for("pages")

ZIP = "application/zip"


class ImportLine(TypedDict, total=False):
    """One line of an import's answer. The last has its `report`, or says why it was `refused`."""

    progress: ImportProgress
    report: ImportReport
    refused: Problem


async def _import_lines(
    request: Request,
    services: WithServices,
    seated: AtTable,
    vault: Annotated[str | None, Query(description="Its id, or `new`. By default, it is known by its paths.")] = None,
) -> AsyncIterator[AsyncIterator[object]]:
    """The zip is checked before the answer begins. If the client goes away before its end, nothing is imported."""
    table, sender = seated
    table.log.rules.authorise(table.now.campaign, sender.caller, BeginImport())
    most_mb = services.settings.max_import_mb
    too_large = Refusal("too_large", f"This server takes {most_mb:,} MB of notes at most. Bring them in parts.")
    async with AsyncExitStack() as slot:
        await slot.enter_async_context(services.uploads.slot((table.log.id, sender.caller)))
        async with received(request, most_mb << 20, too_large) as file:
            stack = ExitStack()
            try:
                yield _leaving(slot, await to_thread.run_sync(_checked, stack, file, table, sender, vault))
            finally:
                await to_thread.run_sync(stack.close)


async def _leaving(slot: AsyncExitStack, lines: Iterator[dict[str, Any]]) -> AsyncIterator[object]:
    """Whoever has the last line may send more at once."""
    async for line in iterate_in_threadpool(lines):
        if "progress" not in line:
            await slot.aclose()
        yield line


@router.post(
    "/vault",
    openapi_extra=body_of(ZIP),
    response_class=Response,
    responses={200: {"model": ImportLine, "content": {JSON_LINES: {}}}},
)
async def import_notes(lines: Annotated[AsyncIterator[object], Depends(_import_lines)]) -> Response:
    """A GM brings in a zip of Markdown notes, as hidden pages. The answer is JSON Lines, sent as the work is done."""
    return JsonLines(lines)


@router.get("/vault", response_class=Response, responses={200: {"content": {ZIP: {}}}})
async def vault(request: Request, services: WithServices, reader: AsViewer, edition: Edition = "table") -> Response:
    """The pages, sheets and recaps, as a zip of linked Markdown. Even a GM gets secrets only by asking."""
    reader = reader.reading(edition)
    name = attachment(f"{reader.now.title} vault", "zip", reader.seen.sees_secrets)
    return Download(_zipped(vault_files(reader, services.base(request))), ZIP, name)


def _checked(
    stack: ExitStack, file: IO[bytes], table: LiveTable, sender: Sender, vault: str | None
) -> Iterator[dict[str, Any]]:
    notes = NotesImport(table.log, sender.caller, stack.enter_context(opened(file)), vault)
    steps = stack.enter_context(closing(notes.run()))

    def lines() -> Iterator[dict[str, Any]]:
        try:
            for step in steps:
                table.admits_to_read(sender)
                yield {"progress": step}
            yield {"report": notes.report}
        except Refusal as refusal:
            yield {"refused": refusal.to_json()}

    return lines()


class _Pipe(io.RawIOBase):
    """It cannot seek, so a zip is written straight through it."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, data: Any) -> int:
        self.pieces.append(bytes(data))
        return len(data)


def _zipped(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    pipe = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        for path, content in files:
            archive.writestr(path, content)
            yield from pipe.pieces
            pipe.pieces.clear()
    yield from pipe.pieces
