"""What a move costs in CPU, servers and PostgreSQL together, as more processes share the tables.

Each socket goes to a process at random, as behind a load balancer with no sticky sessions.
"""

import argparse
import asyncio
import secrets
import sys
from contextlib import ExitStack
from random import Random

import psutil

from benchmarks.server.scripted import Outcome, Script, lay_tables, make_scripts, play_all, sit_down
from benchmarks.server.serving import fresh_database, running, serve_command
from rummikub.server.process.run import tune_process

MOST_RATIO = 1.5


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def measure(
    scripts: list[Script], addresses: list[str], servers: list[psutil.Process], seed: int
) -> tuple[Outcome, float, float]:
    """The moves, and the milliseconds that each cost the servers and the database."""
    random = Random(seed)
    tables = [await sit_down(lambda: random.choice(addresses), script) for script in scripts]
    database = [one for one in psutil.process_iter() if one.name() == "postgres"]
    before = cpu_seconds(servers), cpu_seconds(database)
    moves = await play_all(tables, seed)
    share = 1000 / len(moves.seconds)
    return (
        moves,
        share * (cpu_seconds(servers) - before[0]),
        share * (cpu_seconds(database) - before[1]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--moves", type=int, default=12, help="at each table")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    tune_process()
    scripts, costs, errors = make_scripts(options.tables, options.moves, options.seed), {}, 0
    for count in (1, 2, 4):
        with fresh_database(shared=True) as (database, _), ExitStack() as stack:
            lay_tables(database, scripts)
            started = [stack.enter_context(running(serve_command(database))) for _ in range(count)]
            servers = [psutil.Process(process.pid) for process, _ in started]
            addresses = [address for _, address in started]
            measuring = measure(scripts, addresses, servers, options.seed)
            moves, in_servers, in_database = asyncio.run(measuring)
        costs[count] = in_servers + in_database
        errors += moves.errors
        print(
            f"{count} processes: {in_servers:.2f} ms a move in the servers, {in_database:.2f} ms "
            f"in PostgreSQL, median {moves.percentile(50):.1f} ms, {moves.errors} errors",
            flush=True,
        )
    print(f"Four cost {costs[4] / costs[2]:.2f} times what two do.")
    sys.exit(1 if errors or costs[4] > MOST_RATIO * costs[2] else 0)


if __name__ == "__main__":
    main()
