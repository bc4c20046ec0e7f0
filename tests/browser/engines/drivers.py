"""Starting each browser, and the few things that a test asks of one of its windows."""

import base64
import itertools
import json
import os
import re
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.needs import free_port, program
from tests.support.servers import eventually


class Interrupted(Exception):
    """The browser could not do it, as when the page is between two loads."""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(
        command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox():
    """Gives a function that opens a window with storage of its own. This is WebDriver BiDi, which needs no driver."""
    path = program("firefox-esr", "firefox")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))  # As a proxy, so that the browser cannot call home.
        proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1"}
        proxy |= dict.fromkeys(("http_port", "ssl_port"), nowhere.getsockname()[1]) | {"failover_direct": False}
        lines = (f'user_pref("network.proxy.{name}", {json.dumps(value)});\n' for name, value in proxy.items())
        Path(profile, "user.js").write_text("".join(lines))
        with running(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"):
            note = Path(profile, "WebDriverBiDiServer.json")
            port = eventually(lambda: note.exists() and re.search(r'"ws_port":\s*(\d+)\s', note.read_text()), 120)[1]
            with connect(
                f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=120, legacy=True
            ) as line:
                numbers = itertools.count()

                def ask(method, **params):
                    line.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                    answer = json.loads(line.recv(120))
                    if answer["type"] == "error":
                        raise Interrupted(answer["message"])
                    return answer["result"]

                ask("session.new", capabilities={})
                yield lambda viewport: FirefoxWindow(ask, viewport)


class FirefoxWindow:
    def __init__(self, ask, viewport):
        self._ask = ask
        self._user = ask("browser.createUserContext")["userContext"]
        self._context = ask("browsingContext.create", type="window", userContext=self._user)["context"]
        ask("browsingContext.setViewport", context=self._context, viewport=viewport)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="interactive")

    def run(self, expression):
        """The text that it gives, or promises."""
        done = self._ask("script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True)
        if done["type"] == "exception":
            raise Interrupted(done["exceptionDetails"]["text"])
        return done["result"]["value"]

    def act(self, source):
        self._ask("input.performActions", context=self._context, actions=[source])

    def picture(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._context)["data"])

    def close(self):
        self._ask("browser.removeUserContext", userContext=self._user)


@contextmanager
def webkit():
    """The same, for WebKitGTK, which has Safari's engine. It has no headless mode, so it gets a screen in memory."""
    driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
    with running(
        xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24", stdout=subprocess.PIPE
    ) as screen:
        display = f":{int(screen.stdout.readline())}"
        yield lambda viewport: WebKitWindow(driver, display, viewport)


class WebKitWindow:
    """One driver serves one browser."""

    def __init__(self, driver, display, viewport):
        port = free_port()
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with ExitStack() as stack:
            stack.enter_context(running(driver, "--host=127.0.0.1", f"--port={port}", env=env))
            client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
            self._http, self._session = stack.enter_context(client), "/session"
            eventually(lambda: is_listening(port))
            self._session += "/" + self._ask("", capabilities={})["sessionId"]
            stack.callback(self._http.delete, self._session)
            self._ask("/window/rect", **viewport)
            self.close = stack.pop_all().close

    def _ask(self, path, **body):
        answer = self._http.post(self._session + path, json=body)
        if answer.is_error:
            raise Interrupted(answer.text)
        return answer.json()["value"]

    def goto(self, url):
        self._ask("/url", url=url)

    def run(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def act(self, source):
        self._ask("/actions", actions=[source])

    def picture(self):
        return base64.b64decode(self._http.get(f"{self._session}/screenshot").json()["value"])


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


ENGINES = {"firefox": firefox, "webkit": webkit}
