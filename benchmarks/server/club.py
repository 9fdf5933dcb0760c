"""Does a club behind one address meet a limit? Everyone takes both kinds of hint on every turn."""

import argparse
import asyncio
import sys
from collections import Counter

from benchmarks.server.serving import fresh_database, running, serve_command
from benchmarks.server.visitors import Visitor, new_browser, play_for

SEATS = 4
SECONDS_A_TURN = 3


async def evening(address: str, players: int, minutes: float) -> Counter[str]:
    tally: Counter[str] = Counter()

    async def play_table() -> None:
        four = [Visitor(address, tally, SECONDS_A_TURN, asks_for_hints=True) for _ in range(SEATS)]
        await asyncio.gather(*(person.arrive(web) for person in four))
        code = await four[0].make_table(web, settings={"hints": True})
        await play_for(60 * minutes, four, code, SEATS)

    async with new_browser() as web:
        await asyncio.gather(*(play_table() for _ in range(players // SEATS)))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=60)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    with fresh_database() as (database, _), running(serve_command(database), {}) as (_, address):
        tally = asyncio.run(evening(address, options.players, options.minutes))
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()))
    sys.exit(any(what.startswith("refused") for what in tally))


if __name__ == "__main__":
    main()
