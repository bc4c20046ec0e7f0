import os
from contextlib import ExitStack

import pytest

from tests.browser.axe import Axe
from tests.browser.engines.drivers import ENGINES
from tests.browser.slow import SlowLine
from tests.browser.visitors import DESKTOP, LAN_NAME, WHOLE_CHROMIUM, DrivenVisitor, Visitor, chromium, whole_chromium
from tests.support.servers import ROOT, Server


# Playwright keeps an event loop running, which other tests must not inherit, so this ends with the package.
@pytest.fixture(scope="package")
def browser():
    with chromium(f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1") as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory, origins):
    """The page is the same on either database, so SQLite will do."""
    folder = tmp_path_factory.mktemp("store")
    with Server(str(folder / "storyfold.db"), notify_origins=origins) as server:
        yield server
    assert "Traceback" not in server.output()


@pytest.fixture
def visitor(request):
    """Makes devices: in Chromium, unless the parameter or BROWSER_ENGINE names another. Any error fails the test."""
    engine = getattr(request, "param", os.environ.get("BROWSER_ENGINE"))
    with ExitStack() as stack:
        if engine == WHOLE_CHROMIUM:
            yield from _devices(Visitor, stack.enter_context(whole_chromium(request.getfixturevalue("browser"))))
        elif engine:
            yield from _devices(DrivenVisitor, stack.enter_context(ENGINES[engine]()))
        else:
            yield from _devices(Visitor, request.getfixturevalue("browser"))


def _devices(kind, browser):
    made = []

    def make(device=DESKTOP, **settings):
        made.append(kind(browser, device, **settings))
        return made[-1]

    yield make
    errors = [error for each in made for error in each.errors]
    for each in made:
        each.context.close()
    assert errors == []


@pytest.fixture
def line(server, visitor):
    """A bad connection to the shared server."""
    with SlowLine(server.port, visitor) as line:
        yield line


@pytest.fixture(scope="package")
def axe():
    path = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is not installed: run `npm ci`")
    return Axe(path.read_text(encoding="utf-8"))
