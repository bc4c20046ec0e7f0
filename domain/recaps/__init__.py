"""What people write for the recaps after the event. It is outside the story, so it never holds up play."""
