"""Between phones, nobody is taken at their word: a stranger on the broker, a guest or a host."""

import json
from random import Random

from playwright.sync_api import expect

from tests.browser.app.phones import (
    draw,
    expect_seats,
    invite,
    join,
    open_guest,
    open_phone,
    rig,
    start_for_two,
)
from tests.browser.app.player import expect_pool
from tests.browser.hands import expect_state, press
from tests.browser.plays import RACKS

HEADER_BYTES = 17

# The page turns each message into JSON just before it encrypts it.
TAMPER = """([type, change]) => {
    const stringify = self.realStringify ??= JSON.stringify;
    JSON.stringify = (value, ...rest) =>
        stringify(value?.type === type ? {...value, ...change} : value, ...rest);
}"""


def spoilt(frame, rng):
    """Things that a stranger can make of a frame."""
    at = rng.randrange(HEADER_BYTES, len(frame))
    yield frame
    yield frame[: rng.randrange(len(frame))]
    yield frame[:at] + bytes([frame[at] ^ 1]) + frame[at + 1 :]
    yield bytes([rng.randrange(4)]) + frame[1:HEADER_BYTES] + rng.randbytes(rng.randrange(200))


def test_replays_and_rubbish_change_nothing(server, broker, new_page):
    rig(server, RACKS[:2])
    host, guest = start_for_two(new_page)
    draw(host)
    draw(guest)
    expect_pool(host, 76)
    heard, rng = list(broker.heard), Random(25)
    topics = {topic for topic, _ in heard}
    for topic, frame in heard:
        for payload in spoilt(frame, rng):
            broker.publish(topic, payload)
        broker.publish(min(topics - {topic}), frame)
    for topic in topics:
        broker.publish(topic, rng.randbytes(300_000))
    guest.messages.clear()
    draw(host)
    draw(guest)
    expect_pool(host, 74)
    states = [one["game"]["turns"] for one in guest.messages if one["type"] == "state"]
    assert states == sorted(states)
    assert min(states) >= 2


def test_a_link_with_the_wrong_secret_or_key_shows_nothing_of_the_table(broker, new_page):
    start, _, token = invite(open_phone(new_page, "Ann")).rpartition("/")
    key, secret, code = token[:43], token[43:65], token[65:]
    stranger = open_guest(new_page, "Eve", f"{start}/{key}{secret[::-1]}{code}")
    expect(stranger.get_by_role("alert")).to_contain_text("replaced this link")
    stranger.goto(f"{start}/{key[::-1]}{secret}{code}")
    expect(stranger.get_by_text("The host is not here yet")).to_be_visible()
    assert stranger.messages == [{"type": "close", "code": "link_replaced"}]


def test_a_guests_message_that_is_too_large_or_deep_ends_only_that_session(broker, new_page):
    host = open_phone(new_page, "Ann")
    guest = open_guest(new_page, "Ben", invite(host))
    for name in ["x" * 100_000, json.loads("[" * 50 + "]" * 50)]:
        guest.evaluate(TAMPER, ["join", {"name": name}])
        guest.messages.clear()
        with guest.expect_console_message(lambda line: line.text == "closed: too_large"):
            press(guest, "Join")
        expect(guest.locator(".connection")).to_be_empty()
    guest.evaluate(TAMPER, ["", {}])
    join(guest)
    expect_seats(host, 2)


def test_a_host_cannot_spoil_a_guests_home_page_or_pass_for_another_table(broker, new_page):
    host = open_phone(new_page, "Ann")
    link = invite(host)
    host.evaluate(TAMPER, ["listed", {"table": {"is_seated": True, "names": 7}}])
    guest = join(open_phone(new_page, "Ben", link))
    host.evaluate(TAMPER, ["state", {"code": "BCDFGH", "from_a_later_version": [1]}])
    press(host, "Start")
    expect_pool(guest, 78)
    assert "BCDFGH" not in guest.evaluate("JSON.stringify(localStorage)")
    host.close()
    guest.goto("./")
    press(guest, "Play the computer")
    expect_state(guest, "my-turn")
