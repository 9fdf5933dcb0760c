"""A backup is an SQLite file, whichever kind of database it was made from or is restored to."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, inspect, select

from rummikub.core.errors import RummikubError
from rummikub.server.storage import postgresql, schema, sqlite
from rummikub.server.storage.database import claimed, explained, is_shared, migrate, name_of

_ROWS_AT_A_TIME = 5000


def back_up(database: URL, file: Path) -> int:
    """As it is at one moment, whatever servers do meanwhile. Returns how many tables it holds."""
    with explained(f"Cannot back up {name_of(database)} to {file}", database):
        if file.exists():
            raise RummikubError(f"{file} already exists. Give the backup a new name.")
        with _snapshot(database) as source:
            return _write_file(source, file)


def restore(file: Path, database: URL, keep_as: Path) -> tuple[int, bool]:
    """In one transaction. Returns how many tables, and whether there were any to `keep_as`."""
    backup = _url_of(file)
    with (
        explained(f"Cannot restore {file} to {name_of(database)}", backup),
        tempfile.TemporaryDirectory() as folder,
    ):
        # The backup may be an older release's, and is left as it is.
        with _snapshot(backup) as source:
            count = _write_file(source, copy := Path(folder) / "backup.db")
        with (
            sqlite.connected(_url_of(copy)) as copied,
            copied.begin() as source,
            claimed(database) as engine,
            engine.begin() as target,
        ):
            if is_shared(database):
                postgresql.lock_schema(target, name_of(database), alone=True)
            if was_used := inspect(target).has_table(schema.tables.name):
                _write_file(target, keep_as)
            migrate(source)
            migrate(target)
            _replace_rows(source, target, schema.metadata.sorted_tables)
            if is_shared(database):
                _resume_ids(target)
    return count, was_used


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


def _write_file(source: Connection, file: Path) -> int:
    """It has the source's revision, so the release that wrote the source can open it."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        unfinished = Path(folder) / file.name
        with sqlite.connected(_url_of(unfinished)) as engine, engine.begin() as target:
            migrate(target, MigrationContext.configure(source).get_current_revision() or "?")
            layout = MetaData()
            layout.reflect(target, only=lambda name, _: name != "alembic_version")
            _replace_rows(source, target, layout.sorted_tables)
            count = target.execute(select(func.count()).select_from(schema.tables)).scalar_one()
        unfinished.chmod(0o600)  # it holds every rack, and the key that signs pushes
        unfinished.replace(file)
    return count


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


def _url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))
