"""Faults at random moments under play: is an announced move lost or made twice, or a table stuck?

One process has SQLite, and is killed. Several share PostgreSQL, and are also frozen and stopped
in order, and the database is restarted and crashed.
"""

import argparse
import asyncio
import secrets
import signal
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from random import Random

import httpx

from benchmarks.server.serving import (
    fresh_database,
    running,
    serve_command,
    store_tables,
    table_codes,
)
from benchmarks.server.witness import Witness
from rummikub.tables.runtime import deal_at_random
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState
from rummikub.tables.tokens import hashed, new_secret
from tests.support.postgres import Postgres

STUCK_SECONDS = 60
HEALTH_INTERVAL, HEALTH_TIMEOUT = 1, 2
"""In seconds, as in compose.yaml."""
SHARED_FAULTS = ["kill", "freeze", "kill", "stall", "kill", "freeze", "stop", "restart", "crash"]


def lay_tables(database: str, count: int) -> list[Witness]:
    """Two people at each table, and a computer too at every other one."""
    witnesses = [Witness(code, [new_secret(), new_secret()]) for code in table_codes(count)]
    states = []
    for number, witness in enumerate(witnesses):
        people = [Seat("Player", hashed(token)) for token in witness.tokens]
        seats = (*people, Seat("Computer 1", level="medium"))[: 2 + number % 2]
        state = TableState(witness.code, seats, Settings(pace="fast", rounds=1))
        states.append(state.with_new_game(deal_at_random))
    store_tables(database, states)
    return witnesses


class Trial:
    def __init__(
        self, database: str, postgres: Postgres | None, witnesses: list[Witness], seed: int
    ) -> None:
        self.stuck = 0
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)
        self._command = serve_command(database)
        self._postgres = postgres
        self._witnesses = witnesses
        self._unhealthy: set[str] = set()
        self._random = Random(seed)

    async def run(self, processes: int, faults: list[str]) -> None:
        with ExitStack() as self._stack:
            self._servers = [self._start() for _ in range(processes)]
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(w.play(self._any_address)) for w in self._witnesses]
                playing += [tasks.create_task(self._check_health(n)) for n in range(processes)]
                await self._play_goes_on("start")
                for fault in faults:
                    await asyncio.sleep(self._random.uniform(0, 0.5))
                    await self._cause(fault, self._random.randrange(processes))
                for task in playing:
                    task.cancel()

    async def _cause(self, fault: str, victim: int) -> None:
        process, _ = self._servers[victim]
        match fault:
            case "kill" | "stop":
                process.send_signal(signal.SIGKILL if fault == "kill" else signal.SIGTERM)
                if self._postgres:
                    await self._play_goes_on(fault)
                await asyncio.to_thread(process.wait)
                self._servers[victim] = await asyncio.to_thread(self._start)
            case "freeze":
                process.send_signal(signal.SIGSTOP)
                await self._play_goes_on(fault)
                process.send_signal(signal.SIGCONT)
            case "stall":  # it may wake just as the others give it up
                process.send_signal(signal.SIGSTOP)
                await asyncio.sleep(self._random.uniform(3, 6))
                process.send_signal(signal.SIGCONT)
            case "restart" | "crash":
                mode = "fast" if fault == "restart" else "immediate"
                await asyncio.to_thread(self._postgres.stop, mode)
                await asyncio.to_thread(self._postgres.start)
        await self._play_goes_on(f"back from a {fault}")

    async def _play_goes_on(self, after: str) -> None:
        began = time.monotonic()
        rounds = [asyncio.create_task(witness.moves_on()) for witness in self._witnesses]
        _, stuck = await asyncio.wait(rounds, timeout=STUCK_SECONDS)
        self.stuck += len(stuck)
        self.seconds[after].append(time.monotonic() - began)

    def _start(self) -> tuple:
        return self._stack.enter_context(running(self._command))

    def _any_address(self) -> str:
        """As a load balancer, which passes over those that have failed their last check."""
        addresses = [address for _, address in self._servers]
        healthy = [address for address in addresses if address not in self._unhealthy]
        return self._random.choice(healthy or addresses)

    async def _check_health(self, number: int) -> None:
        async with httpx.AsyncClient(trust_env=False, timeout=HEALTH_TIMEOUT) as web:
            while True:
                _, address = self._servers[number]
                try:
                    (await web.get(f"http://{address}/healthz")).raise_for_status()
                    self._unhealthy.discard(address)
                except httpx.HTTPError:
                    self._unhealthy.add(address)
                await asyncio.sleep(HEALTH_INTERVAL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    with fresh_database(shared=options.processes > 1) as (database, postgres):
        kinds = SHARED_FAULTS if postgres else ["kill"]
        faults = [kinds[number % len(kinds)] for number in range(options.faults)]
        witnesses = lay_tables(database, options.tables)
        trial = Trial(database, postgres, witnesses, options.seed)
        asyncio.run(trial.run(options.processes, faults))
    for after, seconds in trial.seconds.items():
        print(f"{after} ({len(seconds)}): a whole round everywhere within {max(seconds):.1f} s")
    moves = sum(len(witness.turns) for witness in witnesses)
    lost, twice = sum(w.lost for w in witnesses), sum(w.unasked for w in witnesses)
    print(f"{moves} moves announced, {lost} lost, {twice} made twice, {trial.stuck} tables stuck")
    sys.exit(1 if lost or twice or trial.stuck else 0)


if __name__ == "__main__":
    main()
