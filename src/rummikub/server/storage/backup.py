"""A backup is an SQLite file, whichever kind of database it was made from or is restored to."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from alembic.migration import MigrationContext
from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, inspect, select

from rummikub.core.errors import RummikubError
from rummikub.server.storage import postgresql, schema, sqlite
from rummikub.server.storage.database import claimed, explained, is_shared, migrate, name_of

_ROWS_AT_A_TIME = 5000
_UNNAMED = URL.create("sqlite", database="file:", query={"uri": "true"})
"""SQLite's own temporary database, which goes with the process however that ends."""
_UNFINISHED = ".rummikub-unfinished"


class Restored(NamedTuple):
    tables: int
    was_used: bool
    was_damaged: bool


def back_up(database: URL, file: Path) -> int:
    """Copies it as at one moment, whatever servers do meanwhile. Returns the number of tables."""
    with explained(f"Cannot back up {name_of(database)} to {file}", database):
        if file.exists():
            raise RummikubError(f"{file} already exists. Give the backup a new name.")
        with _snapshot(database) as source, _copy_of(source) as copy:
            _write_file(copy, file)
            return _count_tables(copy)


def restore(file: Path, database: URL, keep_as: Path) -> Restored:
    """In one transaction. What the database held, even if damaged, is kept as `keep_as`."""
    backup = URL.create("sqlite", database=str(file))
    with ExitStack() as stack:
        # The backup may be an older release's, and is left as it is.
        with explained(f"Cannot read the backup {file}", backup), _snapshot(backup) as original:
            source = stack.enter_context(_copy_of(original))
            migrate(source)
        stack.enter_context(explained(f"Cannot restore to {name_of(database)}", database))
        engine = stack.enter_context(claimed(database))
        if was_damaged := not is_shared(database) and sqlite.is_damaged(engine):
            sqlite.move(engine, keep_as)
        with engine.begin() as target:
            if is_shared(database):
                postgresql.lock_schema(target, name_of(database), alone=True)
            if was_used := inspect(target).has_table(schema.tables.name):
                with _copy_of(target) as replaced:
                    _write_file(replaced, keep_as)
            migrate(target)
            _replace_rows(source, target, schema.metadata.sorted_tables)
            if is_shared(database):
                _resume_ids(target)
        return Restored(_count_tables(source), was_used, was_damaged)


@contextmanager
def _snapshot(url: URL) -> Iterator[Connection]:
    if not is_shared(url) and not Path(name_of(url)).is_file():
        raise RummikubError(f"There is no file {name_of(url)}.")
    kind = postgresql if is_shared(url) else sqlite
    with kind.connected(url) as engine, engine.connect() as connection:
        if is_shared(url):
            connection.execution_options(isolation_level="REPEATABLE READ")
            postgresql.allow_long_work(connection)
        if not inspect(connection).has_table(schema.record_parts.name):
            raise RummikubError(f"{name_of(url)} is not a rummikub database.")
        yield connection


@contextmanager
def _copy_of(source: Connection) -> Iterator[Connection]:
    """It has the source's revision, so the release that wrote the source can open it."""
    with sqlite.connected(_UNNAMED) as engine, engine.connect() as copy:
        migrate(copy, MigrationContext.configure(source).get_current_revision() or "?")
        layout = MetaData()
        layout.reflect(copy, only=lambda name, _: name != "alembic_version")
        _replace_rows(source, copy, layout.sorted_tables)
        copy.commit()
        yield copy


def _write_file(copy: Connection, file: Path) -> None:
    """The file has its name only once it is whole."""
    for left_by_a_kill in file.parent.glob(f"*{_UNFINISHED}"):
        left_by_a_kill.unlink()
    unfinished = file.with_name(file.name + _UNFINISHED)
    unfinished.touch(0o600)  # it holds every rack, and the key that signs pushes
    try:
        with closing(sqlite3.connect(unfinished)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            copy.connection.backup(target)
        unfinished.replace(file)
    except sqlite3.Error as error:
        raise RummikubError(f"Cannot write {file}: {error}") from error
    finally:
        unfinished.unlink(missing_ok=True)


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()


def _replace_rows(source: Connection, target: Connection, tables: list[Table]) -> None:
    for table in reversed(tables):
        target.execute(delete(table))
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


def _resume_ids(connection: Connection) -> None:
    """PostgreSQL does not notice ids that it has not given out itself."""
    for table in (schema.games, schema.ledger_entries):
        sequence = func.pg_get_serial_sequence(table.name, "id")
        connection.execute(select(func.setval(sequence, func.coalesce(func.max(table.c.id), 1))))
