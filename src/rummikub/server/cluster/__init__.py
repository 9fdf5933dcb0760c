"""Many processes on one PostgreSQL. Each table is kept by one, and the others relay to it."""
