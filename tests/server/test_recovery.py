"""A database that fails for a while is used again unaided, and `/healthz` and the log say so."""

import logging
import re
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from rummikub.server.process.logs import RedactingFormatter
from rummikub.tables.tokens import hashed, new_secret
from tests.support.databases import administrator


@contextmanager
def on_new_connections(server, statement):
    def prepare(connection, _):
        connection.execute(statement)

    event.listen(server.engine, "connect", prepare)
    server.engine.dispose()
    yield
    event.remove(server.engine, "connect", prepare)  # a connection that is open stays as it is


def read_only_file(server, _):
    """As SQLite opens a file that it may not write. Permissions would not stop root."""
    return on_new_connections(server, "PRAGMA query_only = ON")


@contextmanager
def read_only_postgresql(server, postgres):
    name = server.database.rpartition("/")[2]
    with administrator(postgres().url) as execute:
        execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        server.engine.dispose()
        yield
        execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")


@contextmanager
def stopped_postgresql(_, postgres):
    postgres().stop()
    try:
        yield
    finally:
        postgres().start()


@pytest.mark.parametrize(
    ("database", "fault"),
    [
        ("sqlite", read_only_file),
        ("postgresql", read_only_postgresql),
        ("postgresql", stopped_postgresql),
    ],
    indirect=["database"],
)
def test_play_goes_on_once_the_database_is_back(request, server, game, caplog, fault):
    _, ann, ben = game()
    with fault(server, lambda: request.getfixturevalue("postgres")):
        ann.act("draw")
        assert ann.refusal() == "not_saved"
        assert ann.get("/healthz").status_code == 503
    ann.catch_up_after_outage(), ben.catch_up_after_outage(), ann.act("draw")
    assert ben.after_turn(1)["rack_sizes"] == [15, 14]
    assert re.search("read-?only|Connection refused", caplog.text)


def test_the_log_strikes_out_racks_and_secrets():
    secret = new_secret()
    message = f"Table BCDFGH: no r12, j or blue 3 for {secret}, {hashed(secret)}"
    record = logging.makeLogRecord({"msg": message})
    assert RedactingFormatter().format(record) == "Table BCDFGH: no ?, ? or ? for ?, ?"
