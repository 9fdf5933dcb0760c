import gc
import shutil
import signal
import sys
from dataclasses import replace
from math import inf
from pathlib import Path

import pytest
from filelock import FileLock

from rummikub.server.access import lan
from rummikub.server.storage.database import database_url, open_database
from tests.support import app, shortcuts
from tests.support.access import Adapters
from tests.support.postgres import Postgres, installed_programs
from tests.support.push import PushService
from tests.support.server import RunningServer
from tests.support.tunnel import StandIn

BROWSER = Path(__file__).parent / "browser"

# A background job may ignore these, and would pass that on to the commands that tests stop.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform != "win32":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="add marked tests and whole sweeps")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    slow = {item.path for item in items if item.get_closest_marker("timeout")}

    def order(path):
        """Browsers come last: Playwright holds the thread's event loop, which other tests need.

        The run ends with short files, so that no worker is left to finish a long one alone.
        """
        is_ordinary = path.parent == BROWSER and path not in slow
        return path.is_relative_to(BROWSER), -path.stat().st_size if is_ordinary else -inf

    places = {path: order(path) for path in {item.path for item in items}}
    items.sort(key=lambda item: places[item.path])
    gc.freeze()  # or every full collection would walk through all the tests
    gc.set_threshold(20_000)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both_databases"):
        metafunc.parametrize("database", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def sample_size(pytestconfig):
    """How many of a seeded sweep's cases to try: a third, or all with `--thorough`."""
    return lambda whole: whole if pytestconfig.getoption("--thorough") else whole // 3


@pytest.fixture(scope="session")
def postgres():
    if not installed_programs():
        pytest.skip("PostgreSQL is not installed")
    with Postgres(syncs=False) as running:
        yield running


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "games.db"
    with open_database(database_url(str(file))):
        pass
    return file


@pytest.fixture(scope="session")
def migrated_postgresql(postgres):
    with postgres.database() as url:
        with open_database(database_url(url)):
            pass
        yield url.rpartition("/")[2]


@pytest.fixture
def database(request, tmp_path):
    """An empty one. For the `server` fixture, it is a copy of one that has been migrated."""
    fixture, is_served = request.getfixturevalue, "server" in request.fixturenames
    if getattr(request, "param", None) == "postgresql":
        template = fixture("migrated_postgresql") if is_served else "template0"
        with fixture("postgres").database(template) as url:
            yield url
    else:
        if is_served:
            shutil.copy(fixture("migrated_sqlite"), tmp_path / "games.db")
        yield str(tmp_path / "games.db")


@pytest.fixture(scope="session", autouse=True)
def quick_servers():
    with shortcuts.taken():
        yield


@pytest.fixture
def server(database):
    running = RunningServer(database)
    running.start()
    yield running
    running.stop()


@pytest.fixture
def push(server, monkeypatch):
    """Gives the server a lasting address, and sends whatever it pushes to a stand-in.

    It ends with a restart, so name it before `new_page`, whose pages must be closed by then.
    """
    service = PushService(monkeypatch)
    server.config = replace(server.config, public_url="https://rummikub.test")
    server.restart()
    yield service
    server.restart()  # nothing is left to be sent once the stand-in has gone
    service.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """A static host's files, with the app built into a sub-folder."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"  # built once for all workers
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / app.SUBFOLDER / "index.html").exists():
            app.build(folder / app.SUBFOLDER)
    return folder


@pytest.fixture
def wifi(monkeypatch):
    """Has the server take a second loopback address for its address on the wifi."""
    skip_unless_linux()
    adapters = Adapters()
    monkeypatch.setattr(lan, "lan_addresses", lambda: adapters.addresses)
    return adapters


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """Has the server run a stand-in, whether or not the real program is installed."""
    skip_unless_linux()
    stand_in = StandIn(tmp_path / "stand-in")
    monkeypatch.setenv("RUMMIKUB_CLOUDFLARED", str(stand_in.program))
    return stand_in


def skip_unless_linux():
    if sys.platform != "linux":
        pytest.skip("needs signals, and more than one loopback address")
