"""A campaign as a file of JSON Lines, and as a copy of itself. See docs/host/archives.md."""
