"""Let a careless finger loose on every page: is there an error, lost work or a second action?"""

import argparse
import sys
from collections import Counter
from itertools import product
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.monkey.monkey import Monkey
from tests.browser.monkey.places import PLACES, staged
from tests.browser.monkey.tab import FaultError
from tests.support.chromium import launch


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(10))
    parser.add_argument("--places", nargs="+", choices=PLACES, default=list(PLACES))
    parser.add_argument("--rounds", type=int, default=3, help="of every action, for each seed")
    options = parser.parse_args()
    done, faults = Counter(), 0
    with (
        TemporaryDirectory() as folder,
        staged(f"{folder}/games.db") as stage,
        sync_playwright() as playwright,
    ):
        browsers = [launch(playwright, back_forward_cache=on) for on in (True, False)]
        for seed, place in product(options.seeds, options.places):
            monkey = Monkey(browsers[seed % 2], stage, place, seed)
            try:
                monkey.run(options.rounds)
            except FaultError as fault:
                faults += 1
                print(fault, end="\n\n", flush=True)
            done += monkey.done
    print(", ".join(f"{name.replace('_', ' ')} {count}" for name, count in sorted(done.items())))
    print(f"{done.total()} actions, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
