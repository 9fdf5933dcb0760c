"""The tile game Rummikub: its rules, an exact solver and bots."""
