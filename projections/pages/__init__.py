"""The campaign's world: what a reader may see of a page, what it is called, and where it comes up."""
