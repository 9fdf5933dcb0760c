"""Tables and their games, and the ledgers and events in which those count."""
