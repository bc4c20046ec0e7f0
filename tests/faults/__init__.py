"""The fault harness: real servers under seeded play, and all that can go wrong. See docs/promises.md."""
