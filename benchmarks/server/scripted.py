"""Tables whose games are played beforehand, so that making their moves costs the sender little."""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol

from benchmarks.server.serving import open_socket, table_codes
from rummikub import Game, make_bot
from rummikub.core.game import states
from rummikub.core.notation import format_sets
from rummikub.core.record import Record
from rummikub.tables.tokens import new_secret

SEATS = 4
MOVE_SECONDS = 5
DISTINCT_GAMES = 40


class Script(NamedTuple):
    code: str
    tokens: list[str]
    games: list[Game]
    """As the table is stored, and after each move that will be sent to it."""


class Move(NamedTuple):
    seat: int
    text: str
    expected: str
    """In what every socket then receives."""


class Socket(Protocol):
    async def send(self, text: str, /) -> None: ...

    async def recv(self) -> str: ...


class Table(NamedTuple):
    sockets: list[Socket]
    moves: list[Move]


@dataclass
class Outcome:
    seconds: list[float] = field(default_factory=list)
    errors: int = 0

    def percentile(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.seconds, n=100)[rank - 1]


def make_scripts(tables: int, moves: int, seed: int) -> list[Script]:
    """Each begins part-way through its game."""
    random, scripts = Random(seed), []
    games = [_played_game(random.getrandbits(32)) for _ in range(DISTINCT_GAMES)]
    for code in table_codes(tables):
        game = random.choice([game for game in games if len(game) > moves])
        first = random.randrange(len(game) - moves)
        tokens = [new_secret() for _ in range(SEATS)]
        scripts.append(Script(code, tokens, game[first : first + moves + 1]))
    return scripts


def lay_tables(
    database: str, scripts: list[Script], python: str = sys.executable, checkout: Path = Path()
) -> None:
    """Another checkout runs its own script for this, since its modules and database may differ."""
    tables = json.dumps([(one.code, one.tokens, str(Record(one.games[0]))) for one in scripts])
    command = [python, "-m", "benchmarks.server.lay_tables", database]
    subprocess.run(command, input=tables, text=True, cwd=checkout, check=True)


async def sit_down(any_address: Callable[[], str], script: Script) -> Table:
    sockets: list[Socket] = []
    for token in script.tokens:
        sockets.append(await open_socket(any_address(), script.code, token))
        for socket in sockets:
            await socket.recv()  # each arrival is announced
    return Table(sockets, [_move(after) for after in script.games[1:]])


async def play_all(tables: list[Table], seed: int) -> Outcome:
    """A move's time runs until the last of its table's sockets receives it."""
    outcome, random, soon = Outcome(), Random(seed), time.perf_counter() + 1
    async with asyncio.TaskGroup() as tasks:
        for table in tables:
            tasks.create_task(_play(table, soon + random.uniform(0, MOVE_SECONDS), outcome))
    return outcome


def _played_game(seed: int) -> list[Game]:
    game, bot = Game.new(SEATS, seed=seed), make_bot("medium", seed=seed)
    while not game.is_over:
        game = game.apply(bot.choose(game.view()))
    return list(states(game))


def _move(after: Game) -> Move:
    turn, version = after.history[-1], len(after.history)
    move = {"type": "play", "table": format_sets(turn.table)} if turn.played else {"type": "draw"}
    return Move(turn.seat, json.dumps(move | {"version": version - 1}), f'"version":{version},')


async def _play(table: Table, start: float, outcome: Outcome) -> None:
    for number, move in enumerate(table.moves):
        await asyncio.sleep(start + number * MOVE_SECONDS - time.perf_counter())
        sent = time.perf_counter()
        await table.sockets[move.seat].send(move.text)
        try:
            async with asyncio.timeout(30):
                received = [await socket.recv() for socket in table.sockets]
        except TimeoutError:
            outcome.errors += 1
            return
        outcome.seconds.append(time.perf_counter() - sent)
        outcome.errors += not all(move.expected in text for text in received)
