"""The browser's files, and the name of their release, by which a browser knows that those it holds are old."""

import mimetypes
import os
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import orjson
from fastapi import APIRouter, Response

FOLDER = Path(__file__).parents[1] / "web"
_WORKER = "web/worker/"
_SERVED = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".html": "text/html",
}

router = APIRouter(include_in_schema=False)

for extension, media_type in _SERVED.items():  # Windows' registry may say otherwise, and then a browser refuses them.
    mimetypes.add_type(media_type, extension)


class Release(NamedTuple):
    name: str
    page: str
    worker: str


@router.api_route("/", methods=["GET", "HEAD"])
def page() -> Response:
    release = _release()
    return Response(release.page, media_type="text/html", headers={"Storyfold-Release": release.name})


@router.get("/worker.js")
def worker() -> Response:
    """Beside the page, since a service worker serves only the folder that it comes from."""
    return Response(_release().worker, media_type="text/javascript")


def _release() -> Release:
    """A file that is edited while the server runs makes a new one."""
    files = (Path(folder, name) for folder, _, names in os.walk(FOLDER) for name in names if name.endswith((*_SERVED,)))
    return _release_of(frozenset((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(1)
def _release_of(files: frozenset[tuple[Path, int]]) -> Release:
    """Named by content, so that several servers agree."""
    contents = {path.relative_to(FOLDER.parent).as_posix(): path.read_bytes() for path, _ in sorted(files)}
    name = sha256(orjson.dumps({path: sha256(data).hexdigest() for path, data in contents.items()})).hexdigest()[:16]
    cached = orjson.dumps([path for path in contents if not path.startswith(_WORKER)]).decode()
    scripts = [data.decode() for path, data in contents.items() if path.startswith(_WORKER) and path.endswith(".js")]
    prelude = f'const worker = self, RELEASE = "{name}", FILES = {cached};'
    return Release(name, contents["web/index.html"].decode().replace("{release}", name), "\n".join([prelude, *scripts]))
