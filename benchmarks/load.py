"""Many tables of four sockets, each making a real move every 5 seconds, against a bare relay.

The games are played beforehand and stored part-way through, so that the load generator has only
to send their remaining moves. A move's time runs until the last of its four sockets hears of it.
A pause is the longest wait for an answer to a ping that is sent twenty times a second, from
the first socket's arrival to the last move.
"""

import argparse
import asyncio
import gc
import json
import statistics
import sys
import time
from dataclasses import dataclass, field
from itertools import product
from random import Random

import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.serving import fresh_database, open_socket, running, serve_command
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
    longest_pause: float = 0

    def percentile(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.seconds, n=100)[rank - 1]


def played_game(seed: int) -> list[Game]:
    game, bot = Game.new(SEATS, seed=seed), make_bot("medium", seed=seed)
    while not game.is_over:
        game = game.apply(bot.choose(game.view()))
    return list(states(game))


def lay_tables(database: str, games: list[list[Game]], tables: int, moves: int) -> list[Script]:
    random, scripts = Random(0), []
    codes = map("".join, product(CODE_LETTERS, repeat=6))
    with open_database(database_url(database)) as engine, engine.begin() as connection:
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


async def watch_for_pauses(address: str, script: Script, outcome: Outcome) -> None:
    """A socket's pings are answered by the event loop itself."""
    socket = await open_socket(address, script.code, script.tokens[0])
    while True:
        outcome.longest_pause = max(outcome.longest_pause, await (await socket.ping()))
        await asyncio.sleep(0.05)


async def measure(command: list[str], scripts: list[Script], is_relay: bool) -> Outcome:
    outcome, random = Outcome(), Random(1)
    with running(command) as (process, address):
        gc.disable()  # the generator's own pauses would count against both sides
        quiet, *scripts = scripts
        watching = asyncio.create_task(watch_for_pauses(address, quiet, outcome))
        tables = [await sit_down(address, script, is_relay) for script in scripts]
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
        watching.cancel()
    gc.collect()
    return outcome


def compare(games: list[list[Game]], tables: int, moves: int) -> tuple[Outcome, Outcome]:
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
    games = [played_game(seed) for seed in range(DISTINCT_GAMES)]
    ratios, errors = [], 0
    for _ in range(options.runs):
        relay, real = compare(games, options.tables, options.moves)
        for name, outcome in (("relay", relay), ("rummikub", real)):
            print(
                f"{name}: {len(outcome.seconds):,} moves, {outcome.errors} errors, "
                f"{outcome.megabytes:.0f} MB, median {outcome.percentile(50):.2f} ms, "
                f"99th percentile {outcome.percentile(99):.2f} ms, "
                f"longest pause {1000 * outcome.longest_pause:.0f} ms",
                flush=True,
            )
        ratios.append(real.percentile(99) / relay.percentile(99))
        errors += relay.errors + real.errors
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    print(f"99th percentile over the relay's: {statistics.median(ratios):.2f} times ({each})")
    sys.exit(1 if errors else 0)


if __name__ == "__main__":
    main()
