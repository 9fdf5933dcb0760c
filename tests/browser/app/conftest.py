import shutil

import pytest

from tests.support.app import Host
from tests.support.mosquitto import Mosquitto


@pytest.fixture
def server(site, tmp_path):
    """In place of the game's server: a static host, with a copy of the app that may be changed."""
    host = Host(shutil.copytree(site, tmp_path / "site"))
    yield host
    host.stop()


@pytest.fixture
def broker(server):
    """Name it before `new_page`, so that it outlasts the pages."""
    with Mosquitto() as one:
        server.use_relays(one.url)
        yield one


@pytest.fixture
def two_brokers(server):
    with Mosquitto() as first, Mosquitto() as second:
        server.use_relays(first.url, second.url)
        yield first, second
