"""Nerve, a tiny game that proves the seams: nothing outside this folder knows of it. See docs/adding-a-game.md."""
