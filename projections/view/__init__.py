"""The live view of a table, and the patches that keep a client's copy in step."""
