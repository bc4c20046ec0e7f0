"""What a table said aloud. It holds table talk, so all of it is for GMs alone, and outside the story."""
