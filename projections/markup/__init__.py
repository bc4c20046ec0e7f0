"""Markdown, as a small tree that holds no HTML. The browser, recaps, search and links all work from it."""
