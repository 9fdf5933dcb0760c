"""Hints, game review and puzzles."""
