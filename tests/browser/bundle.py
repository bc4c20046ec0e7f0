"""The page's files joined into one script and one stylesheet, for tests that are not about loading them.

Each device would otherwise begin with a hundred requests, which cost more than most tests do. The tour of every screen,
and each test with a server of its own, gets the files as they are.
"""

import re
import shutil
import subprocess
import sys

from tests.support.servers import ROOT

WEB = ROOT / "server" / "web"
_ESBUILD = ROOT / "node_modules" / ".bin" / "esbuild"
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="web/(.*)">')
_SERVE_FROM = """import sys, pathlib, server.api.web, server.cli
server.api.web.FOLDER = pathlib.Path(sys.argv.pop(1))
server.cli.main()"""


def serving_a_copy(folder):
    """The command for a server whose page is a copy, in `folder / "web"`."""
    return sys.executable, "-c", _SERVE_FROM, shutil.copytree(WEB, folder / "web"), "serve"


def serving_a_bundle(folder):
    """Without `npm ci` there is no command, so the server has the files as they are."""
    if not _ESBUILD.exists():
        return None
    command, copy = serving_a_copy(folder), folder / "web"
    script = subprocess.check_output([_ESBUILD, WEB / "main.js", "--bundle", "--format=esm", "--log-level=warning"])
    (copy / "main.js").write_bytes(script)
    page = (WEB / "index.html").read_text(encoding="utf-8")
    (copy / "all.css").write_bytes(b"".join((WEB / name).read_bytes() for name in _STYLESHEET.findall(page)))
    page = _STYLESHEET.sub("", page).replace("</head>", '<link rel="stylesheet" href="web/all.css"></head>')
    (copy / "index.html").write_text(page, encoding="utf-8")
    return command
