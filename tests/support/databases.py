"""Reaching a database from outside the server."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, text

from rummikub.server.storage.database import database_url


def outside_engine(database, **options):
    encoding = {"client_encoding": "utf8"} if "://" in database else {}
    return create_engine(database_url(database), poolclass=NullPool, **encoding, **options)


@contextmanager
def administrator(url):
    engine = outside_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield lambda sql: connection.execute(text(sql))
