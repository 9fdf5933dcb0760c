"""How long it takes to put a muddled table back, and how often the fewest moves are proved."""

from random import Random
from statistics import median
from time import process_time

from rummikub import Rules
from rummikub.coach.real_tiles.put_back import RowsToPutBack, put_back
from tests.support.messes import legal_table, muddled

TABLES = 40
BIG_BOX = Rules(copies=3, jokers=4)
CASES = [
    # rules, tiles drawn for the table, tiles moved, tiles from a rack
    (Rules(), 60, 8, 2),
    (Rules(), 106, 12, 0),
    (BIG_BOX, 160, 20, 0),
    (BIG_BOX, 130, 20, 4),
    (Rules(), 106, 200, 0),
    (BIG_BOX, 160, 300, 0),
]


def main() -> None:
    print("| Tiles | Moved at random | From a rack | Median ms | Slowest ms | Proved the fewest |")
    print("|---|---|---|---|---|---|")
    for rules, size, moves, from_rack in CASES:
        times, proved = [], 0
        for random in map(Random, range(TABLES)):
            rows = muddled(random, legal_table(random, rules, size), rules, moves, from_rack)
            start = process_time()
            proved += put_back(RowsToPutBack(rows=rows, rules=rules))["is_fewest"]
            times.append(round(1000 * (process_time() - start)))
        cells = size, moves, from_rack, round(median(times)), max(times), f"{proved} of {TABLES}"
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
