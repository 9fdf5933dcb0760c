"""A device that speaks the wire protocol over a real socket."""

import json
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from websockets import ConnectionClosed
from websockets.sync.client import connect

from rummikub.server.cookies import COOKIE
from rummikub.tables.tokens import new_secret

PATIENCE = 60

# One for all, as a client is slow to make. It keeps no cookie and no connection.
_HTTP = httpx.Client(
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=())),
    limits=httpx.Limits(max_keepalive_connections=0),
    timeout=PATIENCE,
    verify=False,
)


class Device:
    def __init__(self, url, token=None):
        self.url = url
        self.token = token or new_secret()
        self.headers = {"Cookie": f"{COOKIE}={self.token}"}
        self.received = []
        self.state = None
        self.socket = None

    def request(self, method, path, headers=None, **options):
        headers = self.headers | (headers or {})
        return _HTTP.request(method, self.url + path, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body, **options):
        return self.request("POST", path, json=body, **options)

    def read(self, path, **params):
        answer = self.get(path, params=params)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def do(self, path, **body):
        answer = self.post(path, body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def refused(self, path, **body):
        """The code with which a POST is refused."""
        return self.post(path, body).json()["code"]

    def command(self, circle_path, **command):
        self.do(circle_path, command=command)

    def refused_command(self, circle_path, **command):
        return self.refused(circle_path, command=command)

    def key(self):
        """With which another device becomes this player."""
        return self.do("/api/v1/me/key")["key"]

    def use_key(self, key):
        return self.do("/api/v1/me/key/use", key=key)

    def share(self, **changes):
        """Returns all their preferences."""
        return self.do("/api/me/preferences", changes=changes)["preferences"]

    def make_table(self, name="Ann", **fields):
        answer = self.post("/api/v1/tables", {"name": name, **fields})
        assert answer.status_code == 200, answer.text
        return answer.json()["code"]

    def connect(self, code, **options):
        return self.open(f"tables/{code}/socket", **options)

    def open(self, path, **options):
        address = f"ws{self.url.removeprefix('http')}/api/v1/{path}"
        options = {"additional_headers": self.headers, "max_queue": None, "proxy": None} | options
        self.socket = connect(address, open_timeout=PATIENCE, **options).__enter__()
        return self

    def enter(self, code):
        self.connect(code).wait_for("state")
        return self

    def leave(self):
        if self.socket:
            self.socket.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def act(self, kind, **fields):
        """Send a message that names the latest version."""
        self.send(kind, version=self.state["version"], **fields)

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.received.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def wait_for(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "refused", message
        return message

    def wait_until(self, condition):
        while not (self.state and condition(self.state)):
            self.wait_for("state")
        return self.state

    def after_turn(self, turns):
        """The game once that many turns have been taken."""
        return self.wait_until(lambda s: s["game"] and s["game"]["turns"] >= turns)["game"]

    def refusal(self):
        return self.wait_for("refused")["code"]

    def catch_up(self):
        """Read all that the server has sent so far."""
        self.send("ping")
        while self.receive()["type"] != "pong":
            pass
        return self.state

    def catch_up_after_outage(self):
        """Wait for the server to reach its database again, and read all that it said meanwhile."""
        while self.get("/healthz").status_code != 200:
            pass
        return self.catch_up()

    def close_code(self):
        """Read until the server closes the socket."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd.code
