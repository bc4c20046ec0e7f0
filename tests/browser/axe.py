"""axe-core's checks of what is showing."""

# Most of a screen is as it was on the last one, so a part is checked again only if it, the width or the theme differs.
_SERIOUS_FAULTS = """async (only) => {
    const isShown = (part) => part.checkVisibility({ visibilityProperty: true });
    const stateOf = (part) => [only, isShown(part), innerWidth, getComputedStyle(part).color, part.outerHTML].join();
    const parts = [...document.querySelectorAll(".table > :not(.story), .story > *")];
    window.checked ??= new Set();
    const exclude = parts.filter((part) => checked.has(stateOf(part)));
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!dialog) for (const part of parts) checked.add(stateOf(part));
    const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
    const { violations } = await axe.run(dialog ?? { exclude }, options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


class Axe:
    def __init__(self, script):
        self._script = script

    def faults(self, visitor, rules=None):
        """Its serious ones, and whatever is wider than the device."""
        return self._page(visitor).evaluate(_SERIOUS_FAULTS, rules) + visitor.overflowing()

    def every_fault(self, visitor):
        """Minor ones too, in the whole page."""
        return self._page(visitor).evaluate("axe.run().then((it) => it.violations)") + visitor.overflowing()

    def _page(self, visitor):
        if not visitor.page.evaluate("'axe' in window"):
            visitor.page.evaluate(self._script)
        return visitor.page
