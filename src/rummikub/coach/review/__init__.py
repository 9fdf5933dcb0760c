"""Reviewing a game: what could have been played, and what that would have been worth."""
