"""The events that every game shares, in words."""
