"""How long a low level's move waits beyond its pace, while `master` endgames fill the workers."""

import argparse
import asyncio
import json
import statistics
import sys
import time
from collections.abc import Iterator

from benchmarks.server.serving import (
    fresh_database,
    open_socket,
    running,
    serve_command,
    store_tables,
    table_codes,
)
from benchmarks.server.witness import next_move
from rummikub import Draw, Game
from rummikub.tables.runtime import Waits, deal_at_random
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState
from rummikub.tables.tokens import hashed, new_secret

MOST_SECONDS = 1
PACE = "fast"
TOKEN = new_secret()


def endgame(code: str, seed: int) -> TableState:
    """Everyone has hoarded, and the pool has just run out: the dearest position for `master`."""
    game = Game.new(4, seed=seed)
    while game.pool:
        game = game.apply(Draw())
    seats = tuple(Seat(f"Computer {seat}", level="master") for seat in range(1, 5))
    return TableState(code, seats, Settings(pace=PACE), game_number=1, game=game)


def beginners_table(code: str) -> TableState:
    seats = Seat("Player", hashed(TOKEN)), Seat("Computer 1", level="level2")
    return TableState(code, seats, Settings(pace=PACE)).with_new_game(deal_at_random)


async def watch_endgames(address: str, codes: Iterator[str], seconds: list[float]) -> None:
    for code in codes:
        async with await open_socket(address, code, TOKEN) as socket:
            began = time.monotonic()
            async for text in socket:
                seconds.append(time.monotonic() - began)
                began = time.monotonic()
                if json.loads(text)["game"]["end"]:
                    break


async def play_beginner(address: str, code: str, waits: list[float]) -> None:
    """The wait includes the time that a computer adds to its pace over a rebuild."""
    async with await open_socket(address, code, TOKEN) as socket:
        began = None
        async for text in socket:
            state = json.loads(text)
            if began:
                waits.append(time.monotonic() - began - Waits().computer[PACE])
            began = None
            if move := next_move(state):
                await socket.send(json.dumps({"version": state["version"], **move}))
            else:
                began = time.monotonic()


async def measure(address: str, codes: list[str], at_once: int) -> tuple[list[float], list[float]]:
    """Until there are too few endgames left to keep so many running."""
    waits: list[float] = []
    thoughts: list[float] = []
    beginner = asyncio.create_task(play_beginner(address, codes[0], waits))
    rest = iter(codes[1:])
    watchers = [
        asyncio.create_task(watch_endgames(address, rest, thoughts)) for _ in range(at_once)
    ]
    done, _ = await asyncio.wait([beginner, *watchers], return_when=asyncio.FIRST_COMPLETED)
    done.pop().result()
    return waits, thoughts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--at-once", type=int, default=20)
    parser.add_argument("--endgames", type=int, default=400)
    options = parser.parse_args()
    codes = table_codes(options.endgames + 1)
    with fresh_database() as (database, _):
        endgames = [endgame(code, seed) for seed, code in enumerate(codes[1:])]
        store_tables(database, [beginners_table(codes[0]), *endgames])
        with running(serve_command(database)) as (_, address):
            waits, thoughts = asyncio.run(measure(address, codes, options.at_once))
    print(
        f"{len(waits)} moves of level2 waited {statistics.median(waits):.2f} s beyond their pace "
        f"(median), and {max(waits):.2f} s at most. `master` took {max(thoughts):.1f} s at most."
    )
    sys.exit(max(waits) >= MOST_SECONDS)


if __name__ == "__main__":
    main()
