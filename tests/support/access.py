"""Choosing who can come, and coming by the wifi or the tunnel's stand-in."""

import ssl
import time
from urllib.parse import urlsplit

from rummikub.server.access.lan import Address
from tests.support.wire import PATIENCE, Device

WIFI = "127.0.0.2"


class Adapters:
    """Stands in for this machine's, with loopback addresses."""

    def __init__(self):
        self.have(WIFI)

    def have(self, *hosts):
        self.addresses = [Address(host, f"wlan{number}") for number, host in enumerate(hosts)]


def choose(owner, reach, address=None):
    answer = owner.post("/api/access", {"reach": reach, "address": address})
    assert answer.status_code == 200, answer.text
    return answer.json()


def access_once(owner, state):
    """Asks as the page does, until the state is this one."""
    deadline = time.monotonic() + PATIENCE
    while (access := owner.get("/api/access").json())["state"] != state:
        assert time.monotonic() < deadline, access
        time.sleep(0.1)  # or a quick machine would run into the limit on requests
    return access


def open_tunnel(owner):
    choose(owner, "anyone")
    return access_once(owner, "open")["url"]


def through(tunnel_url):
    """A visitor. Only a browser knows that the stand-in's name means loopback."""
    return Device(f"https://127.0.0.1:{urlsplit(tunnel_url).port}")


def enter_through(tunnel_url, code):
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    # The client reads and writes on two threads, which can race over TLS 1.3's late tickets.
    trusting.maximum_version = ssl.TLSVersion.TLSv1_2
    visitor = through(tunnel_url).connect(code, ssl=trusting)
    visitor.wait_for("state")
    return visitor
