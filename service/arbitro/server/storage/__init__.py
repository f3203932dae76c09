"""The event store, on SQLite or PostgreSQL, and what a server remembers of it."""
