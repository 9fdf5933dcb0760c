"""What a move costs the server, against boardgame.io and optionally another checkout.

Each table has four sockets, and makes a real move every 5 seconds. The servers take turns, on the
same games. CPU time and memory are those of the server's whole process.
"""

import argparse
import asyncio
import gc
import secrets
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from benchmarks.server import boardgame
from benchmarks.server.scripted import (
    Outcome,
    Script,
    Table,
    lay_tables,
    make_scripts,
    play_all,
    sit_down,
)
from benchmarks.server.serving import fresh_database, running, running_program, serve_command
from rummikub.server.process.run import tune_process

PEER, OURS, OTHER = "boardgame.io", "rummikub", "the other checkout"
MOST_CPU_OVER_PEER = 1.5
SEATED_AT_ONCE = 20

SitDown = Callable[[Script], Awaitable[Table]]


class Run(NamedTuple):
    moves: Outcome
    megabytes: float
    cpu_milliseconds: float
    """For each move."""

    def __str__(self) -> str:
        moves = self.moves
        return (
            f"{self.cpu_milliseconds:.2f} ms of CPU a move, {self.megabytes:.0f} MB, "
            f"median {moves.percentile(50):.1f} ms, 99th percentile {moves.percentile(99):.1f} ms, "
            f"{len(moves.seconds):,} moves, {moves.errors} errors"
        )


async def measure(process: int, sit: SitDown, scripts: list[Script], seed: int) -> Run:
    server, tables = psutil.Process(process), []
    for first in range(0, len(scripts), SEATED_AT_ONCE):  # or the first clocks might run out
        tables += await asyncio.gather(*map(sit, scripts[first : first + SEATED_AT_ONCE]))
    cpu_before = sum(server.cpu_times()[:2])
    moves = await play_all(tables, seed)
    cpu_seconds = sum(server.cpu_times()[:2]) - cpu_before
    return Run(moves, server.memory_info().rss / 1e6, 1000 * cpu_seconds / len(moves.seconds))


async def measure_peer(scripts: list[Script], seed: int) -> Run:
    with running_program(boardgame.serve_command(), {"NODE_ENV": "production"}) as (peer, address):
        async with httpx.AsyncClient(trust_env=False) as web:
            return await measure(peer.pid, partial(boardgame.sit_down, web, address), scripts, seed)


async def measure_rummikub(python: str, checkout: Path, scripts: list[Script], seed: int) -> Run:
    with fresh_database() as (database, _):
        lay_tables(database, scripts, python, checkout)
        with running(serve_command(database), python=python) as (server, address):
            return await measure(server.pid, partial(sit_down, lambda: address), scripts, seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--moves", type=int, default=12, help="at each table")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="one with a .venv")
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    scripts = make_scripts(options.tables, options.moves, options.seed)
    servers = {PEER: measure_peer, OURS: partial(measure_rummikub, sys.executable, Path())}
    if options.against:
        python = str(options.against.resolve() / ".venv/bin/python")
        servers[OTHER] = partial(measure_rummikub, python, options.against)

    tune_process()
    gc.disable()  # the sender's own pauses would count against the servers
    runs: dict[str, list[Run]] = {name: [] for name in servers}
    for _ in range(options.runs):
        for name, measure_server in servers.items():
            runs[name].append(asyncio.run(measure_server(scripts, options.seed)))
            print(f"{name}: {runs[name][-1]}", flush=True)
            gc.collect()

    has_failed = any(run.moves.errors for each in runs.values() for run in each)
    has_failed |= compare(runs, PEER)[0] > MOST_CPU_OVER_PEER
    if options.against:
        has_failed |= compare(runs, OTHER)[1] > 1
    sys.exit(has_failed)


def compare(runs: dict[str, list[Run]], other: str) -> tuple[float, float]:
    """Prints and returns the median ratios of our CPU time and memory to the other's."""
    pairs = list(zip(runs[OURS], runs[other], strict=True))
    cpu = median(ours.cpu_milliseconds / theirs.cpu_milliseconds for ours, theirs in pairs)
    memory = median(ours.megabytes / theirs.megabytes for ours, theirs in pairs)
    print(f"Against {other}: {cpu:.2f} times the CPU, and {memory:.2f} times the memory.")
    return cpu, memory


if __name__ == "__main__":
    main()
