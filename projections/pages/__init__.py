"""The campaign's world: notes and the cast."""
