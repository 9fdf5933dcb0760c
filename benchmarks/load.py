"""Many tables of four sockets, each making a real move every 5 seconds, against a bare relay.

The games are played beforehand and stored part-way through, so that the load generator has only
to send their remaining moves. A move's time runs until the last of its four sockets hears of it.
"""

import argparse
import asyncio
import gc
import json
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random

import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.serving import open_socket, running, serve_command
from rummikub import Game, make_bot
from rummikub.core.game import states
from rummikub.core.notation import format_sets
from rummikub.server.run import tune_process
from rummikub.server.storage import tables as table_rows
from rummikub.server.storage.database import database_url, open_database
from rummikub.tables.keys import hashed, new_secret
from rummikub.tables.registry import CODE_LETTERS
from rummikub.tables.state import Seat, TableState

SEATS = 4
MOVE_SECONDS = 5
DISTINCT_GAMES = 40


@dataclass
class Script:
    """A table, and the moves to be sent to it: each a seat, its version and the message."""

    code: str
    tokens: list[str]
    moves: list[tuple[int, int, str]]


@dataclass
class Outcome:
    seconds: list[float] = field(default_factory=list)
    errors: int = 0
    megabytes: float = 0

    def percentile(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.seconds, n=100)[rank - 1]


def played_game(seed: int) -> list[Game]:
    game, bot = Game.new(SEATS, seed=seed), make_bot("medium", seed=seed)
    while not game.is_over:
        game = game.apply(bot.choose(game.view()))
    return list(states(game))


def lay_tables(database: Path, games: list[list[Game]], tables: int, moves: int) -> list[Script]:
    random, scripts = Random(0), []
    codes = map("".join, product(CODE_LETTERS, repeat=6))
    with open_database(database_url(str(database))) as engine, engine.begin() as connection:
        for _, code in zip(range(tables), codes, strict=False):
            game = random.choice([game for game in games if len(game) > moves])
            first = random.randrange(len(game) - moves)
            tokens = [new_secret() for _ in range(SEATS)]
            seats = tuple(Seat("Player", hashed(token)) for token in tokens)
            table_rows.save(
                connection, TableState(code, seats, game_number=1, game=game[first]), None
            )
            turns = list(enumerate(game[-1].history))[first : first + moves]
            script = Script(code, tokens, [])
            for version, turn in turns:
                play = {"type": "play", "table": format_sets(turn.table)}
                move = {**(play if turn.played else {"type": "draw"}), "version": version}
                script.moves.append((turn.seat, version, json.dumps(move)))
            scripts.append(script)
    return scripts


async def sit_down(address: str, script: Script, is_relay: bool) -> list[ClientConnection]:
    sockets = []
    for token in script.tokens:
        sockets.append(await open_socket(address, script.code, token))
        for socket in [] if is_relay else sockets:
            await socket.recv()  # each arrival is announced
    return sockets


async def play(
    script: Script, sockets: list[ClientConnection], start: float, is_relay: bool, outcome: Outcome
) -> None:
    for number, (seat, version, move) in enumerate(script.moves):
        await asyncio.sleep(start + number * MOVE_SECONDS - time.perf_counter())
        sent = time.perf_counter()
        await sockets[seat].send(move)
        try:
            async with asyncio.timeout(30):
                heard = [await socket.recv() for socket in sockets]
        except TimeoutError:
            outcome.errors += 1
            return
        outcome.seconds.append(time.perf_counter() - sent)
        expected = move if is_relay else f'"version":{version + 1},'
        outcome.errors += not all(expected in text for text in heard)


async def measure(command: list[str], scripts: list[Script], is_relay: bool) -> Outcome:
    outcome, random = Outcome(), Random(1)
    with running(command) as (process, address):
        tables = [await sit_down(address, script, is_relay) for script in scripts]
        gc.collect()
        gc.disable()  # the generator's own pauses would count against both sides
        now = time.perf_counter()
        playing = asyncio.gather(
            *(
                play(script, sockets, now + 1 + random.uniform(0, MOVE_SECONDS), is_relay, outcome)
                for script, sockets in zip(scripts, tables, strict=True)
            )
        )
        server = psutil.Process(process.pid)
        while not playing.done():
            outcome.megabytes = max(outcome.megabytes, server.memory_info().rss / 1e6)
            await asyncio.wait([playing], timeout=1)
        await playing
        gc.enable()
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--moves", type=int, default=12, help="at each table")
    options = parser.parse_args()
    tune_process()
    games = [played_game(seed) for seed in range(DISTINCT_GAMES)]
    print(
        "| Tables | Server | Moves | Errors | Memory | Median | 99th percentile | Over the relay |"
    )
    print("|---|---|---|---|---|---|---|---|")
    errors = 0
    for tables in options.tables:
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder) / "load.db"
            scripts = lay_tables(database, games, tables, options.moves)
            relay_command = [str(Path(__file__).with_name("relay.py")), f"{folder}/relay.db"]
            relay = asyncio.run(measure(relay_command, scripts, is_relay=True))
            real = asyncio.run(measure(serve_command(database), scripts, is_relay=False))
        for name, outcome in (("relay", relay), ("rummikub", real)):
            print(
                f"| {tables:,} | {name} | {len(outcome.seconds):,} | {outcome.errors} "
                f"| {outcome.megabytes:.0f} MB | {outcome.percentile(50):.2f} ms "
                f"| {outcome.percentile(99):.2f} ms "
                f"| {outcome.percentile(99) / relay.percentile(99):.2f} times |",
                flush=True,
            )
            errors += outcome.errors
    sys.exit(1 if errors else 0)


if __name__ == "__main__":
    main()
