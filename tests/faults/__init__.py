"""The fault harness: real servers under seeded play, and all that can go wrong. See docs/code/testing.md."""
