"""The log and its caches, on SQLite or PostgreSQL. Only this package imports the eventsourcing library."""
