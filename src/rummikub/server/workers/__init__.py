"""Other processes, for all that would hold up the tables: searches, reviews and users' bots."""
