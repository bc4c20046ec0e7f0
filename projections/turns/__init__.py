"""Whose move it is, and who is called on."""
