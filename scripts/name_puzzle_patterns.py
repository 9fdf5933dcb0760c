"""Name each puzzle's patterns: `python scripts/name_puzzle_patterns.py > puzzle_patterns.txt`."""

from rummikub import solve
from rummikub.coach.puzzles import Puzzle, puzzles
from rummikub.coach.review.patterns import patterns_in


def line_for(puzzle: Puzzle) -> str:
    answer = solve(puzzle.rack, puzzle.table)
    assert answer
    return " ".join(patterns_in(puzzle.table, answer.table))


if __name__ == "__main__":
    print(*map(line_for, puzzles().values()), sep="\n")
