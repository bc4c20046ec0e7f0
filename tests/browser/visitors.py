"""People at browsers. They find things as a person does, by role and by the words on the page."""

import json
import math
import re
from contextlib import contextmanager

from playwright import sync_api

from tests.browser.engines import locators
from tests.support.needs import program
from tests.support.servers import HOST_KEY, eventually

DESKTOP = {"viewport": {"width": 1360, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DOUBLE_CLICK_SECONDS = 0.5
LANDSCAPE = PHONE | {"viewport": {"width": 740, "height": 320}}
WHOLE_CHROMIUM = "whole-chromium"
LAN_NAME = "table.test"  # Loopback by a name that Chromium does not trust, as on a home network.

# Each window would otherwise start two more processes, for an address bar that nobody sees. This list replaces
# Playwright's own, so it also names the features that call home.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,"
    "MediaRouter,AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable"
)
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ("--no-proxy-server", "--disable-gpu", f"--disable-features={_UNWANTED}")

_BOX = """(control) => {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    return control.getBoundingClientRect().toJSON();
}"""

sync_api.expect.set_options(timeout=15_000)


def expect(subject):
    """Playwright's, for a test that also runs in the other browsers."""
    return (locators.Expectation if isinstance(subject, locators.Locator) else sync_api.expect)(subject)


@contextmanager
def chromium(*arguments):
    """The headless shell if it is installed, since it makes a new device in a third of the time."""
    path = program("chromium-headless-shell", *_CHROMIUMS)
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *arguments])


def whole_chromium(beside):
    """For what the shell lacks, such as notifications. It shares another browser's Playwright."""
    return beside.browser_type.launch(executable_path=program(*_CHROMIUMS), args=_FLAGS)


def link_of(seat, base=None):
    return f"{base or seat.server.url}/#campaign={seat.campaign}&key={seat.key}"


def host_link(server):
    return f"{server.url}/#host={HOST_KEY}"


class Visitor:
    """One device, with storage of its own. It notes every error, and every command that it sends."""

    def __init__(self, browser, device=DESKTOP, **settings):
        self.errors, self.sent = [], []
        self._last_press = (0, 0)
        self.page = page = self._open(browser, device | settings)
        self.timeline = page.get_by_role("region", name="Timeline")
        self.notices = page.get_by_role("region", name="Notices")
        self.panel = page.get_by_role("complementary", name="Pages")
        self.pending = page.locator(".pending > li")
        self.unsent = page.locator(".unsent")
        self.voice = page.get_by_label("Speak as")
        self.box = page.get_by_label("Your words")
        self.dialog = page.locator("dialog[open]").last
        self.leaf = page.locator(".leaf")
        self.top = page.locator(".leaf, dialog[open]").last

    def _open(self, browser, settings):
        # A service worker would fetch every file for each new device, so only its own tests allow one.
        usual = {"reduced_motion": "reduce", "locale": "en-GB", "service_workers": "block"}
        self.context = browser.new_context(**usual | settings)
        self.context.set_default_timeout(15_000)
        page = self.context.new_page()
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: self.sent.append(json.loads(text))))
        return page

    def visit(self, link):
        self.page.goto(link)
        return self

    def sit(self, link):
        expect(self.visit(link).timeline).to_be_visible()
        return self

    def expects_errors(self, pattern):
        """Chromium logs every refused request and failed socket, even one that the page handles."""
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    @property
    def front(self):
        """What can be used now: the top dialog, or else the page."""
        return self.page.locator("#screen, dialog[open]").last

    def press(self, *names, within=None):
        """Press buttons in turn, each by the start of its name."""
        for name in names:
            self.click(self.button(name, within))

    def double_click(self, name, within=None):
        self.click(self.button(name, within), times=2)

    def button(self, name, within=None):
        return (within or self.front).get_by_role("button", name=_starting(name)).first

    def click(self, control, times=1):
        """The page takes two quick presses in one place for a double click, so each is a little way from the last."""
        box = control.evaluate(_BOX)
        left, top, middle = box["x"], box["y"], box["height"] / 2
        across = [box["width"] / 2 + step for step in (0, -9, 9) if abs(step) < box["width"] / 2]
        x = max(across, key=lambda x: min(12, math.dist((left + x, top + middle), self._last_press)), default=0)
        control.click(click_count=times, position={"x": x, "y": middle})
        self._last_press = (left + x, top + middle)

    def fill(self, fields):
        for label, value in fields.items():
            field = (self.top if self.leaf.count() else self.front).get_by_label(_starting(label)).first
            if value is True:
                field.check()
            elif isinstance(value, list):
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def answer(self, verb, fields=None):
        """Fill in the top dialog, or the page that is being written, send it, and wait for it to go."""
        self.fill(fields or {})
        dialog = self.top.get_attribute("id")
        form = self.page.locator(f"#{dialog}" if dialog else ".writing-page")
        self.press(verb, within=form)
        expect(form).to_have_count(0)

    def go_to(self, place, *presses):
        """The Table, the World, the Story or Prep: by a link on a wide screen, and by a tab on a narrow one."""
        link = self.page.locator(".top nav a").filter(has_text=place)
        tab = self.page.locator(f"[data-tab={'story' if place == 'Table' else place.lower() + '-place'}]")
        expect(self.page.locator(".top")).to_be_visible()
        self.click(link if link.is_visible() else tab)
        self.press(*presses)

    def search(self, words):
        self.page.get_by_label("Words to find").fill(words)

    def ask(self, question):
        self.search(question)
        self.page.keyboard.press("Enter")

    def close_dialogs(self):
        while self.page.locator("dialog[open]").count():
            self.press("Close", within=self.dialog.locator(".dialog-head"))

    def back_to_the_table(self):
        self.close_dialogs()
        if self.leaf.count():
            self.go_to("Table")

    def close_panel(self):
        """On a phone it may have given way to the story already."""
        if self.panel.is_visible():
            self.press("Close the panel")

    def turn_to(self, tab):
        """A wide screen has no tabs, since it shows everything."""
        button = self.page.locator(f"[data-tab={tab}]")
        if button.is_visible():
            button.click()

    def look_round(self):
        """A phone draws its other panes only once they have been opened."""
        expect(self.timeline).to_be_visible()
        for tab in ("sheets", "desk", "story"):
            self.turn_to(tab)
        return self

    def say(self, text, voice="Narrate"):
        self.fill({"Speak as": [voice], "Your words": text})
        self.press("Send")
        expect(self.box).to_have_value("")
        expect(self.pending).to_have_count(0)

    def type(self, keys):
        """Into the text box, at its end. A line break is Enter."""
        self.box.focus()
        self.page.keyboard.press("Control+End")
        self.page.keyboard.type(keys)

    def pasted(self):
        """What the clipboard holds, as the text box takes it."""
        self.back_to_the_table()
        self.box.press("Control+V")
        return eventually(self.box.input_value)

    def reload(self):
        self.page.reload()
        expect(self.timeline).to_be_visible()

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True, include_hidden=True)

    def entry(self, text):
        return self.timeline.locator(".passages > li > .entry").filter(has_text=text).last

    def on_entry(self, text, choice):
        self.press("Options for this entry", within=self.entry(text))
        self.press(choice)

    def on_character(self, name, choice):
        self.turn_to("sheets")
        self.press(f"Options for {name}", within=self.card(name))
        self.press(choice)

    def reads(self, text):
        expect(self.timeline.locator(".passages")).to_contain_text(text)

    @contextmanager
    def shown_as(self, device, theme):
        """The same screen for a moment, at another size and in one of the themes."""
        size, was_dark = (
            self.page.viewport_size,
            self.page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"),
        )
        self.page.set_viewport_size(device["viewport"])
        self.page.emulate_media(color_scheme=theme)
        yield
        self.page.set_viewport_size(size)
        self.page.emulate_media(color_scheme="dark" if was_dark else "light")

    def overflowing(self):
        """The parts of the page that would have to be scrolled sideways."""
        return self.page.locator(
            "html, .table, .timeline, .rail, .panel-body, .leaf, .page-list, .dialog-body"
        ).evaluate_all(
            "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className)"
        )

    def requests(self):
        """What the page has fetched since it was last loaded."""
        return self.page.evaluate("performance.getEntries().filter((it) => it.initiatorType).map((it) => it.name)")

    def commands(self):
        return {message["command"]["type"] for message in self.sent if message["type"] == "do"}

    def announcements(self):
        return self.page.get_by_role("log").locator("p").all_text_contents()


class DrivenVisitor(Visitor):
    """The same person, in Firefox or WebKit. A phone is only a narrow window there."""

    def _open(self, browser, settings):
        self.context = browser(settings["viewport"])
        return locators.Page(self.context, self.errors, self.sent)


def _starting(words):
    return re.compile(rf"^\s*{re.escape(words)}(?!\w)")
