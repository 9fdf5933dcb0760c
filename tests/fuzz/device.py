"""Backups and relayed messages: whatever comes in, what the device already has keeps working."""

import json
import logging
from contextlib import closing, contextmanager
from copy import deepcopy
from functools import cache
from logging.handlers import BufferingHandler

from rummikub.device.backup import digest
from tests.support.deals import OUT_AT_ONCE
from tests.support.device import Guest, Refused, Storage, Tab

WIN = ["r1-10", "k1-4"]
BENS_RACK = "b1 b2 b3 b10 b11 b12 b13 o1 o3 o5 o7 o9 o11 j"


def _step(who, kind, **fields):
    return {"who": who, "message": {"type": kind, **fields}}


def _act(who, kind, **fields):
    return _step(who, kind, version="latest", **fields)


_START = _act("host", "start")
_STEPS = [
    [
        _step("watcher", "join", name="Cy", program=False),
        _act("guest", "add_guest", name="Di"),
        _act("guest", "add_computer", level="easy"),
        _act("guest", "set_level", seat=1, level="easy"),
        _act("guest", "remove", seat=0),
        _step("guest", "configure", settings={"rules": {"jokers": 4}}, only=["jokers"]),
        _step("guest", "rename", seat=1, name="Benny"),
        _step("watcher", "leave", seat=2),
        _START,
    ],
    [
        _START,
        _act("host", "draw"),
        _act("guest", "reveal"),
        _act("guest", "draft", table=["b1 b2"], edit=1),
        _act("guest", "hint", biggest=False),
        _act("guest", "play", table=["b10-13", "b1 b2 j"]),
        _step("guest", "recap", turns=2, since=None),
        _step("guest", "react", reaction="wow"),
        _step("guest", "ping", next_in=1),
        *(_step("guest", kind) for kind in ("nudge", "pause", "resume", "skip_wait", "go_on")),
    ],
    [
        _START,
        _step("watcher", "ask_seat", name="Cy", seat=0),
        _step("guest", "answer", request=1, grant=True),
        _step("guest", "seat_key", seat=0),
        _step("watcher", "claim", key="guess"),
        _step("guest", "take_back", seat=0),
        _step("guest", "cover", seat=0),
        _step("guest", "set_pace", pace="slow"),
        _step("guest", "easy_mode", is_on=True),
        _act("guest", "abandon"),
        _act("host", "play", table=WIN),
        _step("guest", "linger", lingering=True),
        _act("guest", "next_game"),
        _act("guest", "reopen"),
    ],
]
EVENINGS = [{"steps": steps} for steps in _STEPS]
_HOSTS_STEPS = [step for steps in _STEPS for step in steps if step["who"] == "host"]


def check_backup(data):
    """It is given a true checksum, or that alone would refuse nearly every mutant."""
    backup = json.loads(data or "{}")
    file = json.dumps(backup | {"sha256": digest(backup.get("contents"))}).encode()
    with _phone() as phone:
        before = deepcopy(phone.storage.stores)
        if code := _refusal(phone, "restore_backup", file=file):
            assert code in ("not_a_backup", "backup_damaged", "backup_too_new")
            assert phone.storage.stores == before
        else:
            _check_still_works(phone)


def check_ended_games(data):
    """These are the only messages from a host that the guest's Python sees."""
    ids = {"code": "BCDFGHJKLMNP", "you": "ben's key", "host": "ann's key"}
    with _phone() as phone:
        rating = phone.call("rating")
        for message in _objects_in(data, "games"):
            message.pop("type", None)
            before = deepcopy(phone.storage.stores)
            if _refusal(phone, "keep_game", **message | ids):
                assert phone.storage.stores == before
        assert phone.call("rating") == rating
        _check_still_works(phone)


def check_guest_messages(data):
    with _no_errors_logged(), closing(Tab()) as host:
        host.deal.rig([OUT_AT_ONCE, BENS_RACK])
        host.sit(host.call("make_table", name="Ann", settings={"hints": True})["code"])
        pages = {"host": host, "guest": Guest(host, "ben"), "watcher": Guest(host, "cy")}
        pages["guest"].send("join", name="Ben")
        rules = host.state["settings"]["rules"]
        for step in _objects_in(data, "steps"):
            page, message = pages.get(str(step.get("who"))), step.get("message")
            if page and isinstance(message, dict) and (page is not host or step in _HOSTS_STEPS):
                latest = {"version": host.state["version"]}
                message = message | latest if message.get("version") == "latest" else message
                host.call("send", number=page.connection, message=message)
                host.wait(1)
        state = host.state
        assert (state["you"]["seats"], state["host"], state["seats"][0]["name"]) == ([0], 0, "Ann")
        assert state["settings"]["rules"] == rules
        assert not any(row["listed"]["abandoned"] for row in host.storage.rows.values())
        for sent in pages["guest"].received + pages["watcher"].received:
            assert OUT_AT_ONCE not in sent.get("you", {}).get("rack", "")
        host.send("ping")
        assert host.received[-1]["type"] == "pong"
        with closing(Tab(host.storage)) as reloaded:
            assert reloaded.sit(host.code).state["version"] >= state["version"]
            _check_still_works(reloaded)


def _objects_in(data, name):
    given = json.loads(data or "{}").get(name)
    return [one for one in given if isinstance(one, dict)] if isinstance(given, list) else []


def _refusal(tab, name, /, **request):
    try:
        tab.call(name, **request)
    except Refused as refused:
        return str(refused)
    return None


def _check_still_works(phone):
    for name in ("history", "career", "rating"):
        json.dumps(phone.call(name), allow_nan=False)
    phone.call("events")
    file = phone.call("make_backup", values={})["content"].encode()
    assert phone.call("restore_backup", file=file)["tables"] == 0


@cache
def _own_games():
    with closing(Tab()) as tab:
        tab.deal_and_sit(OUT_AT_ONCE).act("play", table=WIN)
        tab.act("next_game")
        return json.dumps(tab.storage.stores)


@contextmanager
def _phone():
    """With one game won, and another in play."""
    storage = Storage()
    for name, rows in json.loads(_own_games()).items():
        storage.stores[name].update(rows)
    with _no_errors_logged(), closing(Tab(storage)) as phone:
        (code,) = storage.rows
        yield phone
        assert phone.sit(code).act("draw") is None


@contextmanager
def _no_errors_logged():
    """The engine logs any error that it did not expect, and carries on."""
    log = BufferingHandler(capacity=10**6)
    logging.root.addHandler(log)
    try:
        yield
    finally:
        logging.root.removeHandler(log)
        for record in log.buffer:
            raise AssertionError(record.getMessage()) from (record.exc_info or [None] * 2)[1]
