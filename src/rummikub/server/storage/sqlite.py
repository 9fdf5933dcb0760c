"""An SQLite file, which one process serves."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from rummikub.server.storage.faults import DatabaseInUseError

_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
_SERVING = (
    "journal_mode = WAL",  # it changes the file, and so is not for a backup
    "wal_autocheckpoint = 4000",  # a checkpoint holds up the moves behind it
)
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


@contextmanager
def claimed(url: URL) -> Iterator[Engine]:
    """Locks the file for this process. On closing, the write-ahead log is merged into it."""
    lock = Path(f"{url.database}.lock")
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = filelock.FileLock(lock, timeout=0).acquire()
    except filelock.Timeout as error:
        raise DatabaseInUseError(url.database) from error
    with held, connected(url, _SERVING) as engine:
        yield engine
        # Closing does the same, but not while a backup or another program has the file open.
        empty_log(engine)


def empty_log(engine: Engine) -> None:
    """The write-ahead log holds old versions of rows, deleted ones too."""
    with suppress(DBAPIError), engine.execution_options(begin=None).connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def connected(url: URL, pragmas: tuple[str, ...] = ()) -> Iterator[Engine]:
    # The driver's own transactions leave out schema changes, so a kill could halve a migration.
    options = {"timeout": 1, "isolation_level": None}
    engine = create_engine(
        url, connect_args=options, hide_parameters=True, pool_size=1, max_overflow=0
    )

    @event.listens_for(engine, "do_connect")
    def copy_permissions(*_: object) -> None:
        # These take the file's permissions when they are made, and would stay read-only after it.
        for suffix in ("-wal", "-shm"):
            with suppress(OSError):
                shutil.copymode(str(url.database), f"{url.database}{suffix}")

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for pragma in (*pragmas, *_PRAGMAS):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := connection.get_execution_options().get("begin", "BEGIN"):
            connection.exec_driver_sql(statement)

    try:
        yield engine
    finally:
        engine.dispose()


def is_damaged(engine: Engine) -> bool:
    try:
        with engine.connect() as connection:
            return bool(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok")
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorname", "").startswith(_DAMAGE):
            return True
        raise


def move(engine: Engine, to: Path) -> None:
    """Moves the write-ahead log too, which would spoil the next file of that name."""
    engine.dispose()
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{engine.url.database}{suffix}").rename(f"{to}{suffix}")
