"""A PostgreSQL database, which any number of processes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select

from rummikub.core.errors import RummikubError
from rummikub.server.storage.faults import DatabaseInUseError

_IN_USE = int.from_bytes(b"rummikub")
"""Servers hold this lock shared. A restore holds it exclusively, as does a server of 1.0.0."""
_MIGRATING = _IN_USE + 1
_OLDEST_VERSION = 14

OPTIONS: dict[str, Any] = {
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
}

SETTINGS = "; ".join(
    [
        # All tables share one connection, so a long wait for a lock would stall them all.
        "SET lock_timeout = '1s'",
        # A process that has stalled, or whose machine has vanished, must hold nothing for long.
        "SET idle_in_transaction_session_timeout = '4s'",
        "SET tcp_user_timeout = '10s'",
        "SET tcp_keepalives_idle = '5s'",
        "SET tcp_keepalives_interval = '1s'",
    ]
)


def liveness_lock(name: int) -> str:
    """SQL that takes this advisory lock, which PostgreSQL frees if the session goes silent."""
    locks = f"pg_advisory_lock_shared({_IN_USE}), pg_advisory_lock({name})"
    return f"SET idle_session_timeout = '5s'; SELECT {locks}"


@contextmanager
def connected(url: URL) -> Iterator[Engine]:
    try:
        engine = create_engine(
            url,
            connect_args=OPTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
            pool_size=1,
            max_overflow=0,
        )
    except ImportError as error:
        raise RummikubError('PostgreSQL needs an extra: pip install ".[postgres]"') from error

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute(SETTINGS)
        connection.commit()

    @event.listens_for(engine, "do_executemany")
    def one_at_a_time(cursor: Any, statement: str, rows: Any, context: Any) -> bool:
        """psycopg would use a pipeline, in which a frozen process holds its locks for ever."""
        if not context.execution_options.get("is_serving"):
            return False
        for row in rows:
            cursor.execute(statement, row)
        return True

    try:
        yield engine
    finally:
        engine.dispose()


def allow_long_work(connection: Connection) -> None:
    """Lifts the time limits for this transaction, which migrates or copies the database."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")


def lock_schema(connection: Connection, name: object, *, alone: bool) -> None:
    """Locks until the transaction ends, so that processes that start together migrate it once."""
    if (connection.dialect.server_version_info or ()) < (_OLDEST_VERSION,):
        raise RummikubError(f"{name} needs PostgreSQL {_OLDEST_VERSION} or newer.")
    allow_long_work(connection)
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
    use = func.pg_try_advisory_xact_lock if alone else func.pg_try_advisory_xact_lock_shared
    if not connection.scalar(select(use(_IN_USE))):
        raise DatabaseInUseError(name)
