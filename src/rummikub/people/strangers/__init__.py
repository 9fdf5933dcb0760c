"""Find a game: who is seated with whom, at what table, and under what name."""
