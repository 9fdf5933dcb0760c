import signal

import pytest

from rummikub.server.tables import clock, computer, hall
from tests.support.server import RunningServer

# A shell's background job ignores Ctrl-C, and would pass that on to the commands that tests stop.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
def server(database, monkeypatch):
    monkeypatch.setattr(computer, "PACE_SECONDS", dict.fromkeys(computer.PACE_SECONDS, 0.05))
    monkeypatch.setattr(clock, "GRACE_SECONDS", 0.05)
    monkeypatch.setattr(hall, "LINGER_SECONDS", 3600)
    running = RunningServer(database, monkeypatch)
    running.start()
    yield running
    running.stop()
