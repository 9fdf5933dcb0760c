"""Opening a database: claiming it for this process alone, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import filelock
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from rummikub.core.errors import RummikubError

_ADVISORY_LOCK = int.from_bytes(b"rummikub")
_ONE_CONNECTION = {"pool_size": 1, "max_overflow": 0}


class DatabaseInUseError(RummikubError):
    def __init__(self, name: object) -> None:
        super().__init__(f"Another rummikub server is using {name}. Stop it, or give another --db.")


def database_url(path_or_url: str | None) -> URL:
    """By default, a file in the user's data folder."""
    text = path_or_url or str(user_data_path("rummikub", appauthor=False) / "games.db")
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError) as error:
        raise RummikubError("The database's URL cannot be read.") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise RummikubError("The database must be a file's path or a postgresql:// URL.")
    try:
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))
    except (RuntimeError, OSError, ValueError) as error:
        raise RummikubError(f"Cannot open the database {url.database}: {error}") from error


def file_beside(url: URL, suffix: str) -> Path | None:
    """A companion to an SQLite file."""
    return Path(f"{url.database}{suffix}") if url.drivername == "sqlite" else None


@contextmanager
def open_database(url: URL) -> Iterator[Engine]:
    name = url.database if url.drivername == "sqlite" else url.set(query={})
    with ExitStack() as stack:
        try:
            if lock := file_beside(url, ".lock"):
                lock.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(filelock.FileLock(lock, timeout=0))
            engine = _sqlite(url) if lock else _postgresql(url, name)
            stack.callback(engine.dispose)
            with engine.begin() as connection:
                _migrate(connection)
        except filelock.Timeout as error:
            raise DatabaseInUseError(name) from error
        except CommandError as error:
            message = f"{name} is another program's, or needs a newer rummikub."
            raise RummikubError(message) from error
        except ArgumentError as error:
            raise RummikubError(f"The database's URL cannot be read: {error}") from error
        except (OSError, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise RummikubError(f"Cannot open the database {name}: {cause}") from error
        yield engine


def _sqlite(url: URL) -> Engine:
    # The driver's own transactions leave out schema changes, so a kill could halve a migration.
    connect_args = {"timeout": 1, "isolation_level": None}
    engine = create_engine(url, connect_args=connect_args, hide_parameters=True, **_ONE_CONNECTION)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        # A checkpoint holds up the moves behind it, so let them come a quarter as often.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _postgresql(url: URL, name: object) -> Engine:
    try:
        engine = create_engine(
            url,
            connect_args={"connect_timeout": 5, "tcp_user_timeout": 10_000},
            client_encoding="utf8",
            pool_pre_ping=True,
            hide_parameters=True,
            **_ONE_CONNECTION,
        )
    except ImportError as error:
        raise RummikubError('PostgreSQL needs an extra: pip install ".[postgres]"') from error

    @event.listens_for(engine, "connect")
    def claim(connection: Any, _: object) -> None:
        # The lock lasts as long as the connection, so each new connection takes it again.
        (claimed,) = connection.execute(f"SELECT pg_try_advisory_lock({_ADVISORY_LOCK})").fetchone()
        connection.execute("SET lock_timeout = '1s'")  # every table waits on this one connection
        connection.commit()
        if not claimed:
            raise DatabaseInUseError(name)

    return engine


def _migrate(connection: Connection) -> None:
    config = AlembicConfig(attributes={"connection": connection})
    config.set_main_option("script_location", "rummikub.server.storage:migrations")
    command.upgrade(config, "head")
