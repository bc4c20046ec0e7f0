"""Dice that belong to the table, whatever its game: the notation, throwing it, and rolling on a table."""
