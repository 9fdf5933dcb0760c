"""Tables: their state, the changes to it, and the live ones in memory."""
