"""The campaign's world: notes, NPCs, places and the rest are all pages. See docs/run/pages.md."""
