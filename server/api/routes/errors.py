"""Every error is JSON `{code, message}`, with a fitting status."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from domain.refusal import Refusal
from server.api.requests import malformed
from server.api.routes.common import Json
from server.api.services import count_refusal

_STATUSES = {
    "malformed": 400,
    "bad_archive": 400,
    "bad_image": 400,
    "bad_notes": 400,
    "bad_transcript": 400,
    "not_a_backup": 400,
    "unconfirmed": 400,
    "forbidden": 403,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}


def refused(refusal: Refusal) -> Response:
    count_refusal(refusal)
    if refusal.details.get("wrong_key"):
        return Json(refusal.to_json(), 401, {"WWW-Authenticate": "Bearer"})
    status = _STATUSES.get(refusal.code, 404 if refusal.code.startswith("unknown_") else 409)
    return Json(refusal.to_json(), status, {"Retry-After": "1"} if status in (429, 503) else None)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def on_refusal(_: Request, refusal: Refusal) -> Response:
        return refused(refusal)

    @app.exception_handler(RequestValidationError)
    async def on_malformed(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):  # FastAPI parses only what is declared to be JSON.
            return refused(Refusal("malformed", "Send the body as JSON, with Content-Type: application/json."))
        return refused(malformed(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def on_http_error(_: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, Refusal):  # FastAPI wraps what is raised while it reads a body.
            return refused(error.__cause__)
        status = HTTPStatus(error.status_code)
        code = "malformed" if status == 400 else status.name.lower()
        return Json({"code": code, "message": f"{status.description}."}, status, error.headers)

    @app.exception_handler(Exception)
    async def on_fault(_: Request, error: Exception) -> Response:
        message = "Storyfold has a fault, and could not answer this. Its host’s log has the details."
        return Json({"code": "server_error", "message": message}, 500)

    @app.exception_handler(ClientDisconnect)
    async def on_disconnect(_: Request, error: ClientDisconnect) -> Response:
        return refused(Refusal("malformed", "The request was cut off."))
