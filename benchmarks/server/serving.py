"""Starting a server on loopback and connecting to it, for the benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields
from itertools import islice, product

from websockets.asyncio.client import ClientConnection, connect

from rummikub.server.config import Limits
from rummikub.server.cookies import COOKIE
from rummikub.server.storage.database import database_url, open_database
from rummikub.server.storage.games import tables as table_rows
from rummikub.tables.registry import CODE_LETTERS
from rummikub.tables.state import TableState
from tests.support.postgres import Postgres

# All the traffic comes from one address, which the usual limits would soon stop.
RAISED_LIMITS = {
    f"RUMMIKUB_{limit.name.upper()}": "1000000" for limit in fields(Limits) if "_per_" in limit.name
}


@contextmanager
def fresh_database(*, shared: bool = False) -> Iterator[tuple[str, Postgres | None]]:
    if shared:
        with Postgres() as postgres:
            yield postgres.url, postgres
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/games.db", None


def table_codes(count: int) -> list[str]:
    return ["".join(letters) for letters in islice(product(CODE_LETTERS, repeat=6), count)]


def store_tables(database: str, states: Iterable[TableState]) -> None:
    with open_database(database_url(database)) as engine, engine.begin() as connection:
        for state in states:
            table_rows.save(connection, state, None)


def serve_command(database: str) -> list[str]:
    return ["-m", "rummikub", "serve", "--host", "127.0.0.1", "--port", "0", "--db", database]


def running(
    arguments: list[str], limits: dict[str, str] = RAISED_LIMITS, python: str = sys.executable
) -> AbstractContextManager[tuple[subprocess.Popen[str], str]]:
    return running_program([python, *arguments], limits)


@contextmanager
def running_program(
    command: list[str], variables: dict[str, str]
) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """A process and the address that it prints. It ends by `kill -9`."""
    env = os.environ | variables
    env.pop("RUMMIKUB_LAN", None)  # it would win over --host
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield process, re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())[0]
        finally:
            process.kill()


async def open_socket(address: str, code: str, token: str) -> ClientConnection:
    return await connect(
        f"ws://{address}/api/v1/tables/{code}/socket",
        additional_headers={"Cookie": f"{COOKIE}={token}"},
        open_timeout=120,
        ping_interval=None,
        proxy=None,
    )
