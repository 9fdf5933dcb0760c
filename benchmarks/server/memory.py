"""Does a server's memory stay flat while new people make tables, play a little and leave?"""

import argparse
import asyncio
from collections import Counter
from random import Random

import httpx
import psutil

from benchmarks.server.serving import fresh_database, running, serve_command
from benchmarks.server.visitors import Visitor, new_browser, play_for

SECONDS_A_TURN = 2
SECONDS_AT_A_TABLE = (5, 25)
READINGS = 10


async def come_and_go(address: str, web: httpx.AsyncClient, tally: Counter[str], seed: int) -> None:
    random = Random(seed)
    while True:
        people = [Visitor(address, tally, SECONDS_A_TURN, asks_for_hints=True) for _ in range(2)]
        for person in people:
            await person.arrive(web)
        code = await people[0].make_table(web, settings={"hints": True}, computers=["level3"])
        await play_for(random.uniform(*SECONDS_AT_A_TABLE), people, code, 3)


async def watch(address: str, server: psutil.Process, tables: int, minutes: float) -> None:
    tally: Counter[str] = Counter()
    async with (
        new_browser() as web,
        asyncio.TaskGroup() as tasks,
    ):
        crowd = [tasks.create_task(come_and_go(address, web, tally, n)) for n in range(tables)]
        for reading in range(1, READINGS + 1):
            await asyncio.sleep(60 * minutes / READINGS)
            workers = sum(child.memory_info().rss for child in server.children())
            print(
                f"{minutes * reading / READINGS:g} minutes, {tally['tables']:,} tables: "
                f"{server.memory_info().rss / 1e6:.1f} MB, and {workers / 1e6:.0f} in workers",
                flush=True,
            )
        for task in crowd:
            task.cancel()
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="at once")
    parser.add_argument("--minutes", type=float, default=30)
    options = parser.parse_args()
    with fresh_database() as (database, _), running(serve_command(database)) as (server, address):
        asyncio.run(watch(address, psutil.Process(server.pid), options.tables, options.minutes))


if __name__ == "__main__":
    main()
