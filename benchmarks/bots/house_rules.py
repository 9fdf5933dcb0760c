"""Bot games under random mixes of house rules: every move must be legal, and every record replay.

Run it from the project's root, as `python -m benchmarks.bots.house_rules [GAMES]`.
"""

import sys

from rummikub import Record
from tests.bots.tables import random_game


def main() -> None:
    games, turns = int(sys.argv[1]) if sys.argv[1:] else 1000, 0
    for seed in range(games):
        game = random_game(seed)
        if Record.parse(str(Record(game))).game != game:
            sys.exit(f"The record of game {seed} does not replay.")
        turns += len(game.history)
    print(f"{games:,} games and {turns:,} turns: every move was legal, and every record replays.")


if __name__ == "__main__":
    main()
