"""Who a character is, in any game. Like a portrait it is outside the story, so no rewind takes it back."""
