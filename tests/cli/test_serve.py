import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from rummikub.server.access import network
from tests.cli.in_process import rummikub
from tests.support.process import RUMMIKUB, serving

posix_only = pytest.mark.skipif(os.name == "nt", reason="uses a shell script or a signal")


def run(*arguments, env=None):
    command = [*RUMMIKUB, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}))


@posix_only
def test_rummikub_opens_the_browser_and_a_second_opens_the_same_server(database, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    env = {"RUMMIKUB_DB": database, "BROWSER": str(browser)}
    with serving(env=env) as first:
        assert first.stdout.readline() == f"opened {first.url}\n"
        second = run(env=env)
        assert (second.returncode, f"opened {first.url}\n" in second.stdout) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a browser")
def test_with_no_browser_it_prints_the_address_and_ctrl_c_stops_it(database):
    env = {"RUMMIKUB_DB": database, "DISPLAY": "", "WAYLAND_DISPLAY": "", "BROWSER": ""}
    with serving(env=env) as server:
        assert "No browser" in server.stdout.readline()
        assert httpx.get(f"{server.url}/healthz").status_code == 200
        server.send_signal(signal.SIGINT)
        assert server.wait() == 0


def test_a_port_that_is_taken_gets_another(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(network, "DEFAULT_PORT", taken)
        with network.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != taken


def test_a_port_that_was_asked_for_is_not_swapped(database):
    with socket.create_server(("127.0.0.1", 0)) as other:
        refused = run("serve", "--db", database, "--port", other.getsockname()[1])
    assert (refused.returncode, "Cannot listen" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"RUMMIKUB_DB": "mysql://x"}, "a file's path or a postgresql:// URL"),
        ({"RUMMIKUB_TABLES_PER_HOUR": "many"}, "RUMMIKUB_TABLES_PER_HOUR must be"),
        ({"RUMMIKUB_PUBLIC_URL": "example.org"}, "--public-url must be like"),
    ],
)
def test_a_bad_setting_is_named(database, env, cause):
    refused = rummikub("serve", **{"RUMMIKUB_DB": database} | env)
    assert (refused.returncode, cause in refused.stderr) == (2, True)


def test_a_database_that_cannot_be_opened_is_named():
    refused = run("serve", env={"RUMMIKUB_DB": __file__ + "/games.db"})
    assert (refused.returncode, "Cannot open the database" in refused.stderr) == (2, True)
