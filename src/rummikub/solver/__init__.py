"""What a rack can play on a table."""
