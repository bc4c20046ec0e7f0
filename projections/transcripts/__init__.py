"""What a table said aloud: reading a transcript, and placing its lines in scenes. See docs/run/transcripts.md."""
