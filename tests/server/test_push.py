"""Web Push, against a stand-in that decrypts what it is sent."""

import time
from unittest.mock import Mock

import pytest

from rummikub.server.push import sender
from rummikub.tables.runtime import Waits
from tests.support.push import ENDPOINTS

A_DAY = {"days_per_turn": 1}


def offer_to(person):
    return person.do("/api/me/preferences", changes={})["push"]


@pytest.fixture
def bens_turn(push, game):
    """Makes it the turn of Ben, who has subscribed and gone away."""

    def begin(language="en", settings=A_DAY):
        code, ann, ben = game(settings=settings)
        ben.do("/api/me/subscribe", **push.subscription("ben", language))
        ben.leave(), ann.wait_until(lambda state: not state["seats"][1]["present"])
        ann.act("draw"), ann.after_turn(1)
        return code, ann, ben

    return begin


def test_there_is_no_offer_without_a_lasting_https_address(device):
    assert offer_to(device()) is None


def test_a_push_is_signed_with_a_key_that_is_kept_and_holds_no_tile(server, push, bens_turn):
    code, _, ben = bens_turn("nl")
    sent = push.next()
    assert sent.notification == {
        "title": "Jouw beurt bij Rummikub",
        "body": "Aan tafel: Ann, Ben",
        "path": f"/t/{code}",
    }
    assert (sent.claims["sub"], sent.ttl) == ("https://rummikub.test", 7 * 24 * 3600)
    server.restart()
    assert offer_to(ben) == {
        "key": sent.server_key,
        "language": "nl",
        "endpoint": f"{ENDPOINTS}ben",
    }


def test_latin_names_are_isolated_in_a_hebrew_notification(push, bens_turn):
    bens_turn("he")
    assert push.next().notification["body"] == "ליד השולחן: \u2068Ann, Ben\u2069"


def test_a_hebrew_name_is_isolated_in_an_english_notification(push, circle):
    path, _, sara, ben = circle("שרה", "Ben")
    ben.do("/api/me/subscribe", **push.subscription("ben"))
    sara.do(f"{path}/tables")
    assert push.next().notification["body"] == "\u2068שרה\u2069 has started a table."


def test_the_other_members_hear_of_a_table_in_their_circle(server, push, circle):
    path, _, ann, ben = circle("Ann", "Ben")
    for person, name in ((ann, "ann"), (ben, "ben")):
        person.do("/api/me/subscribe", **push.subscription(name))
    ann.do(f"{path}/tables"), server.restart()
    (sent,) = push.rest()
    assert (sent.to, sent.notification["body"]) == ("ben", "Ann has started a table.")


def test_pushes_are_urgent_and_each_service_gets_one_token_an_hour(push, circle, monkeypatch):
    path, _, ann, ben, cy = circle("Ann", "Ben", "Cy")
    ben.do("/api/me/subscribe", **push.subscription("ben"))
    chromiums_other = {"endpoint": "https://jmt17.google.com/fcm/send/cy"}
    cy.do("/api/me/subscribe", **push.subscription("cy") | chromiums_other)
    sent, start = [], time.time()
    for minutes in (0, 59, 61):
        monkeypatch.setattr(sender, "time", Mock(time=Mock(return_value=start + 60 * minutes)))
        ann.do(f"{path}/tables")
        sent += sorted((push.next(), push.next()), key=lambda one: one.to)
    tokens = [one.token for one in sent]
    assert [tokens.index(token) for token in tokens] == [0, 1, 0, 1, 4, 5]
    assert [one.claims["aud"] for one in sent[:2]] == [
        "https://fcm.googleapis.com",
        "https://jmt17.google.com",
    ]
    assert {one.urgency for one in sent} == {"high"}


def test_an_owner_is_told_of_a_request_for_their_seat_and_of_its_loss(server, push, game, device):
    code, ann, ben = game(settings={"days_per_turn": "unlimited"})
    ben.do("/api/me/subscribe", **push.subscription("ben"))
    ben.leave(), ann.wait_until(lambda state: not state["seats"][1]["present"])
    device().enter(code).send("ask_seat", name="Ben", seat=1)
    assert push.next().notification["body"].startswith("Someone says they are Ben")
    (request,) = ann.wait_until(lambda state: state["requests"])["requests"]
    ann.send("answer", request=request["id"], grant=True), ann.catch_up(), server.pass_days(1)
    assert "take it back" in push.next().notification["body"]


def test_a_player_at_the_table_gets_no_push_in_one_sitting(server, push, game):
    _, ann, ben = game()
    ben.do("/api/me/subscribe", **push.subscription("ben"))
    ann.act("draw"), ann.after_turn(1), server.restart()
    assert push.rest() == []


def test_a_player_whose_promised_ping_is_late_gets_a_push(server, push, game):
    code, ann, ben = game()
    ben.do("/api/me/subscribe", **push.subscription("ben"))
    ben.send("ping", next_in=1), ben.wait_for("pong")
    table = server.services.tables.live[code]
    table.live_state = table.live_state._replace(waits=Waits(late_ping=-2))
    ann.act("draw"), ann.after_turn(1), server.restart()
    assert len(push.rest()) == 1


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (500, True), (307, True)]
)
def test_only_a_subscription_that_has_gone_is_dropped_and_no_redirect_is_followed(
    server, push, bens_turn, caplog, status, is_kept
):
    push.statuses["ben"] = status
    *_, ben = bens_turn()
    push.next(), server.restart()
    assert (bool(offer_to(ben)["language"]), push.paths) == (is_kept, ["/fcm/send/ben"])
    assert "/fcm/send" not in caplog.text


def test_a_service_that_does_not_answer_delays_no_move(push, bens_turn):
    push.is_awake.clear()
    code, ann, ben = bens_turn()
    push.next(), ben.enter(code).act("draw")
    assert ann.after_turn(2)["turn"] == 0
    push.is_awake.set()


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.test/a",
        "https://fcm.googleapis.com@example.test/a",
        "https://example.test\\.push.apple.com/a",
        "https://example.test/.push.apple.com/a",
        "https://127.0.0.1/a",
        "https://jmt17.google.com/a",
        f"{ENDPOINTS}a\r\nHost: example.test",
    ],
)
def test_an_endpoint_must_be_a_known_service_on_443(push, device, endpoint):
    subscription = push.subscription("ann") | {"endpoint": endpoint}
    assert device().refused("/api/me/subscribe", **subscription) == "unknown_push_service"
