"""As much of Playwright's `Page`, `Locator` and `expect` as a `Visitor` needs to play, over a WebDriver window.

Presses and typing are the browser's own input events. Only the choice in a `select` is made by script.
"""

import json
import re
import time
from contextlib import suppress
from pathlib import Path

from tests.browser.engines.drivers import Interrupted

FINDER = Path(__file__).with_name("finder.js").read_text(encoding="utf-8")
PATIENCE_SECONDS = 30
KEYS = {"Control": "\ue009", "Enter": "\ue007", "End": "\ue010", "Backspace": "\ue003"}

# Where to press it, once it has kept still for a moment with nothing over it.
PLACE = """async ([element], { isShown }) => {
    if (!element || element.disabled || !isShown(element)) return;
    const centre = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
    };
    const isClear = () => element.contains(document.elementFromPoint(...centre()));
    if (!isClear()) element.scrollIntoView({ block: "center", inline: "center" });
    const before = String(centre());
    await new Promise((resolve) => setTimeout(resolve, 300));
    return before === String(centre()) && isClear() && centre();
}"""


def _pattern(words, exact=False):
    if isinstance(words, re.Pattern):
        return [words.pattern, ""]
    return words and ([f"^{re.escape(words)}$", ""] if exact else [re.escape(words), "i"])


def _until(read, accept=bool, what=""):
    deadline, value = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if accept(value := read()):
                return value
        except Interrupted as error:
            value = error
        time.sleep(0.05)
    raise AssertionError(f"{what} gave {value!r}")


class Locator:
    def __init__(self, page, steps=()):
        self.page, self.steps = page, steps

    def _then(self, *step):
        return Locator(self.page, (*self.steps, step))

    def locator(self, css):
        return self._then("css", css)

    def get_by_role(self, role, name=None, exact=False, include_hidden=False):
        return self._then("role", role, _pattern(name, exact), include_hidden)

    def get_by_label(self, label, exact=False):
        return self._then("label", _pattern(label, exact))

    def filter(self, has_text):
        return self._then("text", _pattern(has_text))

    first = property(lambda self: self._then("nth", 0))
    last = property(lambda self: self._then("nth", -1))

    def evaluate_all(self, function):
        answer = json.loads(self.page.window.run(f"({FINDER})({json.dumps(self.steps)}, {function})"))
        self.page.errors += answer["errors"]
        self.page.sent += answer["sent"]
        return answer["value"]

    def wait(self, function, accept=bool):
        return _until(lambda: self.evaluate_all(function), accept, f"{self.steps}: {function[:60]}")

    def evaluate(self, function):
        return self.wait(f"([one]) => one && [({function})(one)]")[0]

    def count(self):
        return self.evaluate_all("(all) => all.length")

    def is_visible(self):
        return self.evaluate_all("([one], { isShown }) => !!one && isShown(one)")

    def get_attribute(self, name):
        return self.evaluate(f"(one) => one.getAttribute({name!r})")

    def input_value(self):
        return self.evaluate("(one) => one.value")

    def bounding_box(self):
        return self.evaluate("(one) => one.getBoundingClientRect().toJSON()")

    def click(self, click_count=1, position=None):
        x, y = self.wait(PLACE)
        x += round(position["x"] - self.bounding_box()["width"] / 2) if position else 0
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *press * click_count]
        with suppress(Interrupted):  # A press may load another page. One that missed fails the next step.
            self.page.window.act({"type": "pointer", "id": "mouse", "actions": moves})

    def check(self):
        if not self.evaluate("(one) => one.checked"):
            self.click()

    def fill(self, text):
        self.evaluate("(one) => (one.focus(), one.select())")
        self.page.type(text or KEYS["Backspace"])

    def press(self, chord):
        self.evaluate("(one) => one.focus()")
        keys = [KEYS.get(key, key.lower()) for key in chord.split("+")]
        self.page.strike([("keyDown", key) for key in keys] + [("keyUp", key) for key in reversed(keys)])

    def select_option(self, label):
        self.wait(f"""([one], {{ tidy }}) => {{
            const option = [...one?.options ?? []].find(({{ text }}) => tidy(text) === {json.dumps(label[0])});
            if (!option) return false;
            option.selected = true;
            return ["input", "change"].map((type) => one.dispatchEvent(new Event(type, {{ bubbles: true }})));
        }}""")


class Page(Locator):
    def __init__(self, window, errors, sent):
        super().__init__(self)
        self.window, self.errors, self.sent = window, errors, sent
        self.goto, self.keyboard = window.goto, self

    def evaluate(self, expression):
        return self.evaluate_all(f"() => {expression}")

    def type(self, text):
        self.strike([(way, key) for key in text.replace("\n", KEYS["Enter"]) for way in ("keyDown", "keyUp")])

    def strike(self, strokes):
        self.window.act({"type": "key", "id": "keys", "actions": [{"type": way, "value": key} for way, key in strokes]})


class Expectation:
    def __init__(self, locator):
        self._locator = locator

    def _texts(self, accept):
        self._locator.wait("(all, { tidy }) => all.map((each) => tidy(each.textContent))", accept)

    def to_contain_text(self, text):
        self._texts(lambda texts: len(texts) == 1 and text in texts[0])

    def not_to_contain_text(self, text):
        self._texts(lambda texts: len(texts) == 1 and text not in texts[0])

    def to_have_text(self, text):
        self._texts(lambda texts: texts == (text if isinstance(text, list) else [text]))

    def to_have_count(self, count):
        self._texts(lambda texts: len(texts) == count)

    def to_be_visible(self):
        self._locator.wait("([one], { isShown }) => !!one && isShown(one)")

    def to_be_disabled(self):
        self._locator.wait("([one]) => one?.disabled")

    def to_have_value(self, value):
        self._locator.wait("([one]) => one?.value", lambda found: found == value)

    def to_have_title(self, title):
        self._locator.wait("() => document.title", lambda found: found == title)
