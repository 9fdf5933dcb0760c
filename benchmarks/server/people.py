"""Do the ledger, linking and the rest slow down with a long history, or hold up other tables?"""

import argparse
import gc
import multiprocessing
import shutil
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle, islice
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import httpx

from benchmarks.review.people_games import play_on
from benchmarks.server.family import TOKENS, fill
from benchmarks.server.serving import running, serve_command
from rummikub import Game
from rummikub.server.cookies import COOKIE
from rummikub.tables.tokens import new_secret
from tests.support.wire import Device

SIZES = [(300, 20), (3000, 200)]
"""Games played, and names in a circle."""
MOST_RATIO = 2
MOST_DELAY = 50
DISTINCT_GAMES = 20
SECONDS_BETWEEN_MOVES = 0.002
SAMPLES = 20
READS = {
    "Home page": "/api/home",
    "Finished games": "/api/history",
    "Your record": "/api/career",
    "Rating": "/api/rating",
    "A program's list of tables": "/api/v1/tables",
    "Circle": "/api/circles/family",
    "Ledger, all time": "/api/circles/family/ledger",
    "Ledger, a month": "/api/circles/family/ledger?period=month",
    "Ledger, an evening": "/api/circles/family/ledger?period=evening",
}

Step = Callable[[], object]


def played_games(seed: int) -> list[Game]:
    deals = (Game.new(3 + number % 2, seed=seed + number) for number in range(DISTINCT_GAMES))
    return [play_on(game, ["medium"] * game.players, Random(seed)) for game in deals]


def keep_moving(url: str, pipe: Connection) -> None:
    """At another table, in a process of its own. Each message is answered with the moves' times."""
    gc.disable()  # or its own collections would be taken for the server's delays
    players = Device(url), Device(url)
    code = players[0].make_table(settings={"rules": {"turn_seconds": None}})
    for player in players:
        player.enter(code).send("join", name="Mover")
        player.catch_up()
    players[0].catch_up()
    players[0].act("start")
    seconds = []
    while True:
        game = [player.catch_up()["game"] for player in players][-1]
        if game["end"]:
            players[0].act("next_game")
            continue
        start = time.perf_counter()
        players[game["turn"]].act("draw")
        players[1 - game["turn"]].after_turn(game["turns"] + 1)
        seconds.append(time.perf_counter() - start)
        if pipe.poll(SECONDS_BETWEEN_MOVES):
            pipe.recv()
            pipe.send(seconds)
            seconds = []


@contextmanager
def moves_elsewhere(url: str) -> Iterator[Callable[[], list[float]]]:
    """Yields a function that gives the times of the moves since it was last called."""
    near, far = multiprocessing.Pipe()
    process = multiprocessing.Process(target=keep_moving, args=(url, far))
    process.start()

    def latest() -> list[float]:
        near.send(None)
        return near.recv()

    try:
        latest()
        yield latest
    finally:
        process.kill()


class Visit:
    """All that is measured, on one copy of a database."""

    def __init__(self, url: str, database: Path, names: int, random: Random) -> None:
        self._url, self._database, self._random = url, database, random
        self._ann, self._phone = self._client(TOKENS["Ann"]), self._client(new_secret())
        self._names = names
        club = {"name": "Club", "your_name": "Member 0"}
        self._club = f"/api/circles/{self._phone.post('/api/circles', json=club).json()['id']}"
        for _ in range(2 * names):  # so that everyone in it has met many others
            self._send_sheet()

    def repeatable(self) -> dict[str, Step]:
        deal = {"name": "Ann", "computers": ["suited", "suited"], "start": True}
        return {name: partial(self._ann.get, path) for name, path in READS.items()} | {
            "Suited deal": lambda: self._ann.post("/api/v1/tables", json=deal),
            "Sheet": self._send_sheet,
        }

    def exports(self) -> dict[str, Step]:
        return {
            "Player's download": lambda: self._ann.get("/api/me/export"),
            "Ledger as .xlsx": lambda: self._ann.get("/api/circles/family/ledger.xlsx"),
        }

    def once(self, token: str) -> dict[str, Step]:
        """The one with the history is the one whose id is given up."""
        person, phone = self._client(token), self._client(new_secret())
        key = phone.post("/api/v1/me/key").json()
        return {
            "Link": lambda: person.post("/api/v1/me/key/use", json=key),
            "Delete": lambda: person.post("/api/me/delete"),
        }

    def wait_until_cleared(self) -> None:
        left = "SELECT 1 FROM game_players JOIN players ON id = player WHERE is_deleted LIMIT 1"
        with closing(sqlite3.connect(self._database)) as database:
            while database.execute(left).fetchall():
                time.sleep(0.1)

    def _client(self, token: str) -> httpx.Client:
        hooks = {"response": [httpx.Response.raise_for_status]}
        client = httpx.Client(
            base_url=self._url, cookies={COOKIE: token}, event_hooks=hooks, timeout=120
        )
        client.get("/api/home")
        return client

    def _send_sheet(self) -> None:
        names = [f"Member {n}" for n in self._random.sample(range(self._names), 4)]
        games = [
            [{"rack": r} for r in self._random.sample(["", "5", "12", "30"], 4)] for _ in range(8)
        ]
        sheet = {"players": 4, "rounds": 2, "games": games}
        sent = {"key": f"{self._random.getrandbits(64):016x}", "names": names, "sheet": sheet}
        self._phone.post(f"{self._club}/sheets", json=sent | {"evening": "2026-12-01"})


def seconds_for(step: Step) -> float:
    start = time.perf_counter()
    step()
    return time.perf_counter() - start


@contextmanager
def visiting(original: Path, names: int, random: Random) -> Iterator[tuple[str, Visit]]:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(shutil.copy(original, folder))
        with running(serve_command(str(database))) as (_, address):
            visit = Visit(url := f"http://{address}", database, names, random)
            for warm_up in visit.once(TOKENS["Di"]).values():
                warm_up()
            visit.wait_until_cleared()
            yield url, visit


def time_each(visit: Visit) -> dict[str, float]:
    times = {name: seconds_for(step) for name, step in visit.exports().items()}
    for name, step in visit.repeatable().items():
        times[name] = statistics.median(seconds_for(step) for _ in range(SAMPLES))
    return times | {name: seconds_for(step) for name, step in visit.once(TOKENS["Ann"]).items()}


def delays_elsewhere(url: str, visit: Visit) -> tuple[float, dict[str, float]]:
    """A move's usual time, and the longest during each step and what it leaves to be done."""
    delays, once = {}, visit.once(TOKENS["Ann"])
    with moves_elsewhere(url) as latest_moves:
        time.sleep(2)
        usual = statistics.median(latest_moves())
        for name, step in (visit.repeatable() | visit.exports() | once).items():
            for _ in range(SAMPLES if name in visit.repeatable() else 1):
                step()
            visit.wait_until_cleared()
            delays[name] = max(latest_moves())
    return usual, delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    random, games = Random(options.seed), played_games(options.seed)
    times: defaultdict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in SIZES])
    with tempfile.TemporaryDirectory() as folder:
        databases = [Path(folder) / f"{count}.db" for count, _ in SIZES]
        for database, (count, _) in zip(databases, SIZES, strict=True):
            fill(database, list(islice(cycle(games), count)))
        for _ in range(options.runs):
            for size, (database, (_, names)) in enumerate(zip(databases, SIZES, strict=True)):
                with visiting(database, names, random) as (_, visit):
                    for name, seconds in time_each(visit).items():
                        times[name][size].append(seconds)
        with visiting(databases[-1], SIZES[-1][1], random) as (url, visit):
            usual, delays = delays_elsewhere(url, visit)
    print(f"A move usually takes {usual * 1000:.1f} ms.\n")
    print("| | 300 games, 20 names | 3,000 games, 200 names | Ratio | Longest move meanwhile |")
    print("|---|---|---|---|---|")
    ratios = {}
    for name, delay in delays.items():
        few, many = map(statistics.median, times[name])
        ratios[name] = many / few
        figures = f"{few * 1000:,.1f} ms | {many * 1000:,.1f} ms | {many / few:.2f}"
        print(f"| {name} | {figures} | {delay / usual:.0f} times the usual |")
    is_slow = any(
        ratio > MOST_RATIO for name, ratio in ratios.items() if name not in visit.exports()
    )
    sys.exit(is_slow or max(delays.values()) > MOST_DELAY * usual)


if __name__ == "__main__":
    main()
