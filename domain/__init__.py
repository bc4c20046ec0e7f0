"""The rules: pure functions from a campaign and a command to events, and from events to a campaign."""
