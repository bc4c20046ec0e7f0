"""Getting the table to its players: the local network, or a tunnel to the internet."""
