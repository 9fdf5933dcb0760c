"""Seeded floods of sense and nonsense, from players and a watcher, over real sockets."""

import json
from random import Random

import pytest

from rummikub import Record

FIELDS = {
    "ping": "",
    "join": "name",
    "add_guest": "version name",
    "rename": "seat name",
    "add_computer": "version level",
    "set_level": "version seat level",
    "remove": "version seat",
    "configure": "settings",
    "start": "version",
    "draft": "version table",
    "play": "version table",
    "draw": "version",
    "hint": "version biggest",
    "set_pace": "pace",
    "pause": "",
    "resume": "",
    "cover": "seat",
    "abandon": "version",
    "next_game": "version",
    "seat_key": "seat",
    "claim": "key",
}
JUNK = [
    None,
    True,
    -1,
    7,
    2**70,
    1.5,
    "",
    "\x00",
    "\ud800",
    "<b>",
    "r14",
    "j " * 300,
    [],
    [[]],
    [1],
    {},
]
NOT_MESSAGES = [
    "",
    "{",
    "[]",
    "null",
    '{"type": []}',
    "[" * 4000,
    b"\xff\x00",
    '{"type": "\\ud800"}',
]


def arbitrary_message(random, state):
    if random.random() < 0.05:
        return random.choice(NOT_MESSAGES)
    tiles = state["you"]["rack"].split()
    laid = " ".join(random.sample(tiles, min(len(tiles), 3)))
    rule = random.choice(["jokers", "opening_points", "joker_reuse", "colour"])
    sensible = {
        "version": state["version"],
        "name": random.choice(["Ann", "<img src=x>", "'; DROP TABLE tables;--"]),
        "seat": random.randrange(-1, 5),
        "level": "easy",
        "settings": {"rules": {rule: random.choice([0, 3, "free", *JUNK])}},
        "table": [*(state["game"] or {"table": []})["table"], laid],
        "biggest": False,
        "pace": "fast",
        "key": "guess",
    }
    kind = random.choice([*FIELDS, "draw", "draw", "play", "resume"])
    fields = {
        name: sensible[name] if random.random() < 0.85 else random.choice(JUNK)
        for name in FIELDS[kind].split()
    }
    return json.dumps({"type": kind, **fields})


@pytest.mark.parametrize("seed", range(4))
def test_no_message_breaks_the_server_or_the_game(server, room, device, caplog, seed):
    server.restart(messages_per_second=10_000)
    server.rig([])
    random = Random(seed)
    code, *clients = room("Ann", "Ben")
    clients.append(device().enter(code))
    for _ in range(500):
        client = random.choice(clients)
        client.socket.send(arbitrary_message(random, client.catch_up()))
        client.catch_up()
    assert not caplog.records
    assert any(message["type"] == "refused" for message in clients[0].received)

    server.restart()
    state = server.call(server.services.store.load(code))
    assert state.game_number > 0
    for number in range(1, state.game_number):
        # Reading a record puts every stored move before the referee again.
        assert Record.parse(clients[0].get(f"/api/v1/tables/{code}/games/{number}").text)
    assert state.version >= clients[0].state["version"]
