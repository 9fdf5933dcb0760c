"""Whole transactions that span `people` and `games`, each for one thing that is asked."""
