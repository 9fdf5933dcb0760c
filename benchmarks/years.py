"""Do the home page and the ledger slow down as a family's games pile up over the years?"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import httpx

from benchmarks.family import TOKENS, fill
from benchmarks.serving import running, serve_command
from rummikub import Play, parse_table
from rummikub.server.devices import COOKIE
from tests.support.deals import OUT_AT_ONCE, rigged_game

MOST_RATIO = 2
PATHS = {
    "Home page": "/api/home",
    "Finished games": "/api/history",
    "Your record": "/api/career",
    "A program's list of tables": "/api/v1/tables",
    "Circle": "/api/circles/family",
    "Ledger, all time": "/api/circles/family/ledger",
    "Ledger, a month": "/api/circles/family/ledger?period=month",
    "Ledger, an evening": "/api/circles/family/ledger?period=evening",
}


def seconds_for(client: httpx.Client, path: str) -> float:
    start = time.perf_counter()
    client.get(path).raise_for_status()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="and ten times as many")
    sizes = [parser.parse_args().games * factor for factor in (1, 10)]
    game = rigged_game([OUT_AT_ONCE, "", "", ""]).apply(Play(parse_table("r1-10 / k1-4")))
    with ExitStack() as stack:
        folder, clients = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for size in sizes:
            fill(database := folder / f"{size}.db", [game] * size)
            _, address = stack.enter_context(running(serve_command(str(database))))
            client = httpx.Client(base_url=f"http://{address}", cookies={COOKIE: TOKENS["Ann"]})
            clients.append(stack.enter_context(client))
            assert client.get(PATHS["Ledger, all time"]).json()["standings"][0]["games"] == size
        print(f"| | {sizes[0]:,} games | {sizes[1]:,} games | Ratio |\n|---|---|---|---|")
        ratios = []
        for name, path in PATHS.items():
            turns = [[seconds_for(client, path) for client in clients] for _ in range(200)]
            few, many = map(statistics.median, zip(*turns, strict=True))
            ratios.append(many / few)
            print(f"| {name} | {few * 1000:.1f} ms | {many * 1000:.1f} ms | {many / few:.2f} |")
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
