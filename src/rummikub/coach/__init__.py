"""Hints, game review, puzzles, the practice board, and help for games with real tiles."""
