"""The system's own Firefox and WebKit. Playwright drives only its own builds of them, so these speak WebDriver."""
