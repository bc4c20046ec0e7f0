"""Recaps: actions become beats, beats become a session's episode, and episodes become a document in any format."""
