"""Nerve, a tiny game that proves the seams: nothing outside this folder knows of it. See docs/code/adding-a-game.md."""
