"""What a table said aloud: reading a transcript's file, and placing its lines in scenes. See docs/transcripts.md."""
