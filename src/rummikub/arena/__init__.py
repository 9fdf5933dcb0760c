"""Bot tournaments and their statistics."""
