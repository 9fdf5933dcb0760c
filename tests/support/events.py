"""An event on a server, as a device reaches it."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.support.wire import PATIENCE


def names(count):
    return [f"Player {number}" for number in range(1, count + 1)]


def won_by(seat, players, loss=10):
    return [loss * (players - 1) if one == seat else -loss for one in range(players)]


class EventAt:
    def __init__(self, device, event_id):
        self.device, self.id = device, event_id
        self.path = f"/api/v1/events/{event_id}"

    @classmethod
    def make(cls, device, players, **terms):
        players = names(players) if isinstance(players, int) else players
        return cls(
            device, device.do("/api/v1/events", name="Night", players=players, **terms)["id"]
        )

    def at(self, device):
        return EventAt(device, self.id)

    def read(self):
        return self.device.read(self.path)

    def seat(self, **wanted):
        return self.device.do(f"{self.path}/rounds", **wanted)["tables"]

    def command(self, kind, **fields):
        self.device.command(self.path, type=kind, **fields)

    def refused(self, kind, **fields):
        return self.device.refused_command(self.path, type=kind, **fields)

    def enter(self, place, scores=(), **fields):
        """The outcome, or the code of the refusal."""
        entry = dict(zip(("round", "table", "game"), place, strict=True), scores=scores, **fields)
        answer = self.device.post(f"{self.path}/results", entry).json()
        return answer.get("outcome") or answer["code"]

    def table(self, round_number, number):
        return self.read()["rounds"][round_number - 1]["tables"][number - 1]

    def game(self, place):
        return self.table(*place[:2])["games"][place[2] - 1]

    def key(self, link, table=None):
        found = self.device.read(f"/api/events/{self.id}/links")[link]
        return urlsplit((found[table - 1] if table else found)["url"]).fragment.partition("=")[2]

    def claimed_by(self, devices):
        """Each takes the name with its number."""
        key = self.key("door")
        for entrant, device in enumerate(devices):
            self.at(device).command("claim", entrant=entrant, key=key)
        return devices


@contextmanager
def follow(device, topic):
    """A socket that has had its first message, so that the next tells of a change."""
    address = f"ws{device.url.removeprefix('http')}/api/v1/changes/{topic}"
    headers = device.headers
    with connect(address, additional_headers=headers, open_timeout=PATIENCE, proxy=None) as socket:
        socket.recv(PATIENCE)
        yield socket
