import os
import socket
from unittest.mock import Mock

import pytest

from rummikub import RummikubError
from rummikub.server.access.network import listen
from rummikub.server.config import Limits
from rummikub.server.storage.database import database_url, open_database


@pytest.mark.parametrize("text", ["0", "-1", "1000000001", "0" * 11 + "1" * 5000], ids=len)
def test_a_limit_out_of_range_is_named(monkeypatch, text):
    monkeypatch.setenv("RUMMIKUB_KEEP_DAYS", text)
    with pytest.raises(RummikubError, match="RUMMIKUB_KEEP_DAYS must be"):
        Limits.from_environment()


@pytest.mark.skipif(os.name == "nt", reason="Windows guesses at any user's home")
def test_a_database_in_the_home_of_no_user_is_named():
    with pytest.raises(RummikubError, match="Cannot open the database ~nobody-at-all"):
        database_url("~nobody-at-all/games.db")


def test_a_database_url_with_a_bad_option_is_named():
    url = database_url("postgresql:///games?host=127.0.0.1&port=none")
    with pytest.raises(RummikubError, match="URL cannot be read"), open_database(url):
        pass


def test_a_host_that_cannot_be_encoded_is_named():
    with pytest.raises(RummikubError, match="no address"):
        listen("é..", 0)


def test_an_ipv6_listener_takes_ipv4_too(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", Mock())
    listen("::1", 0)
    assert socket.create_server.call_args.kwargs["dualstack_ipv6"]
