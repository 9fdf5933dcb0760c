"""The game in a terminal, played by typed commands."""
