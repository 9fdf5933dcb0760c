"""Many tables of four sockets, each making a real move every 5 seconds, against a bare relay.

A pause is the longest wait for an answer to a ping that is sent twenty times a second, from
the first socket's arrival to the last move.
"""

import argparse
import asyncio
import gc
import statistics
import sys
from typing import NamedTuple

import psutil

from benchmarks.scripted import Outcome, Script, lay_tables, play_all, played_games, sit_down
from benchmarks.serving import fresh_database, open_socket, running, serve_command
from rummikub import Game
from rummikub.server.run import tune_process


class Run(NamedTuple):
    moves: Outcome
    megabytes: float
    cpu_seconds: float
    longest_pause: float

    def __str__(self) -> str:
        moves, count = self.moves, len(self.moves.seconds)
        return (
            f"{count:,} moves, {moves.errors} errors, {self.megabytes:.0f} MB, "
            f"{1000 * self.cpu_seconds / count:.2f} ms of CPU a move, "
            f"median {moves.percentile(50):.2f} ms, 99th percentile {moves.percentile(99):.2f} ms, "
            f"longest pause {1000 * self.longest_pause:.0f} ms"
        )


async def watch_for_pauses(address: str, script: Script, pauses: list[float]) -> None:
    """A socket's pings are answered by the event loop itself."""
    socket = await open_socket(address, script.code, script.tokens[0])
    while True:
        pauses.append(await (await socket.ping()))
        await asyncio.sleep(0.05)


async def measure(command: list[str], scripts: list[Script], *, is_relay: bool) -> Run:
    quiet, *scripts = scripts
    pauses: list[float] = []
    with running(command) as (process, address):
        gc.disable()  # the generator's own pauses would count against both sides
        server = psutil.Process(process.pid)
        watching = asyncio.create_task(watch_for_pauses(address, quiet, pauses))
        tables = [await sit_down(lambda: address, one, is_relay=is_relay) for one in scripts]
        cpu_before = sum(server.cpu_times())
        moves = await play_all(scripts, tables, is_relay=is_relay)
        watching.cancel()
        cpu_seconds = sum(server.cpu_times()) - cpu_before
        run = Run(moves, server.memory_info().rss / 1e6, cpu_seconds, max(pauses))
    gc.collect()
    return run


def compare(games: list[list[Game]], tables: int, moves: int) -> tuple[Run, Run]:
    with fresh_database() as (database, _):
        scripts = lay_tables(database, games, tables + 1, moves)
        relay = ["-m", "benchmarks.relay", f"{database}.relay"]
        return (
            asyncio.run(measure(relay, scripts, is_relay=True)),
            asyncio.run(measure(serve_command(database), scripts, is_relay=False)),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=12, help="at each table")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    tune_process()
    games = played_games()
    ratios, errors = [], 0
    for _ in range(options.runs):
        relay, real = compare(games, options.tables, options.moves)
        print(f"relay: {relay}\nrummikub: {real}", flush=True)
        ratios.append(real.moves.percentile(99) / relay.moves.percentile(99))
        errors += relay.moves.errors + real.moves.errors
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    print(f"99th percentile over the relay's: {statistics.median(ratios):.2f} times ({each})")
    sys.exit(1 if errors else 0)


if __name__ == "__main__":
    main()
