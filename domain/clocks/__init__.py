"""Clocks: named tracks that fill, for a threat or a project, in any game."""
