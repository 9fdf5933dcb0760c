"""Opening a database, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from rummikub.core.errors import RummikubError
from rummikub.server.storage import postgresql, server_metadata, sqlite
from rummikub.server.storage.faults import cause_of

_REBUILD_IS_DUE = "derived_is_due"
"""A migration sets it."""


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


def is_shared(url: URL) -> bool:
    """Whether many processes can serve it."""
    return url.drivername != "sqlite"


def name_of(url: URL) -> str:
    """With no password."""
    return str(url.set(drivername="postgresql", query={}) if is_shared(url) else url.database)


def file_beside(url: URL, suffix: str) -> Path | None:
    """A companion to an SQLite file."""
    return None if is_shared(url) else Path(f"{url.database}{suffix}")


@contextmanager
def open_database(url: URL) -> Iterator[Engine]:
    """Locks it for serving, and migrates it."""
    with ExitStack() as stack:
        with explained(f"Cannot open the database {name_of(url)}", url):
            engine = stack.enter_context(claimed(url))
            with engine.begin() as connection:
                if is_shared(url):
                    postgresql.lock_schema(connection, name_of(url), alone=False)
                migrate(connection)
        yield engine


def claimed(url: URL) -> AbstractContextManager[Engine]:
    return postgresql.connected(url) if is_shared(url) else sqlite.claimed(url)


def migrate(connection: Connection, revision: str = "head") -> None:
    config = AlembicConfig(attributes={"connection": connection})
    config.set_main_option("script_location", "rummikub.server.storage:migrations")
    command.upgrade(config, revision)
    if revision == "head" and server_metadata.read(connection, _REBUILD_IS_DUE):
        from rummikub.server.storage import derived  # It loads most of the server, so only now.

        derived.rebuild(connection)
        server_metadata.remove(connection, _REBUILD_IS_DUE)


@contextmanager
def explained(failure: str, url: URL) -> Iterator[None]:
    """Whatever goes wrong with a database, as a message for whoever runs the server."""
    try:
        yield
    except CommandError as error:
        message = f"{name_of(url)} is another program's, or needs a newer rummikub."
        raise RummikubError(message) from error
    except ArgumentError as error:
        raise RummikubError(f"The database's URL cannot be read: {error}") from error
    except DBAPIError as error:
        raise RummikubError(f"{failure}: {cause_of(error)}") from error
    except OSError as error:
        raise RummikubError(f"{failure}: {error.strerror}") from error
