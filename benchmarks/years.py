"""Do the home page and the ledger slow down as a family's games pile up over the years?"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import httpx

from benchmarks.serving import running, serve_command
from rummikub import Play, parse_table
from rummikub.server.circles.circle import Circle
from rummikub.server.devices import COOKIE
from rummikub.server.storage import circles, tables
from rummikub.server.storage.database import database_url, open_database
from rummikub.tables.days import DAY
from rummikub.tables.keys import hashed, new_secret
from rummikub.tables.registry import new_code
from rummikub.tables.state import Seat, TableState
from tests.support.deals import OUT_AT_ONCE, rigged_game

MOST_RATIO = 2
GAMES_AN_EVENING = 3
TOKENS = {name: new_secret() for name in ("Ann", "Ben", "Cy", "Di")}
PATHS = {
    "Home page": "/api/home",
    "Finished games": "/api/history",
    "Circle": "/api/circles/family",
    "Ledger, all time": "/api/circles/family/ledger",
    "Ledger, a month": "/api/circles/family/ledger?period=month",
    "Ledger, an evening": "/api/circles/family/ledger?period=evening",
}


def fill(database: Path, count: int) -> None:
    """The hardest case: every game is the same player's, and in the same circle."""
    seats = tuple(Seat(name, hashed(token)) for name, token in TOKENS.items())
    circle, now = Circle("family", "Family", {}, 0), int(time.time())
    for name, token in TOKENS.items():
        circle.join(hashed(token), name, now)
    before = rigged_game([OUT_AT_ONCE, "", "", ""])
    ended = before.apply(Play(parse_table("r1-10 / k1-4")))
    with open_database(database_url(str(database))) as engine, engine.begin() as connection:
        circles.save(connection, circle)
        for number in range(count):
            state = TableState(new_code(), seats, game_number=1, game=before, circle=circle.id)
            while tables.exists(connection, state.code):
                state = replace(state, code=new_code())
            days_ago = (count - number) // GAMES_AN_EVENING
            with patch("time.time", return_value=now - days_ago * DAY):
                tables.save(connection, state, None)
                tables.save(connection, replace(state, game=ended, revision=1), state)


def seconds_for(client: httpx.Client, path: str) -> float:
    start = time.perf_counter()
    client.get(path).raise_for_status()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="and ten times as many")
    sizes = [parser.parse_args().games * factor for factor in (1, 10)]
    with ExitStack() as stack:
        folder, clients = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for size in sizes:
            fill(database := folder / f"{size}.db", size)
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
