"""Reading pages. To a reader who may not see one, it does not exist."""
