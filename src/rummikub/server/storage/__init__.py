"""All that a server stores, in SQLite or PostgreSQL. The modules here are the database itself."""
