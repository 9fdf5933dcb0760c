"""A table in the app's worker."""

import pytest

from rummikub import Record
from tests.support.deals import OPENING
from tests.support.device import Refused


def test_a_game_is_played_stored_and_given_as_a_record_only_once_it_has_ended(tab):
    tab.deal_and_sit(OPENING, rules={"turn_seconds": None})
    tab.act("play", table=[OPENING])
    with pytest.raises(Refused, match="no_game"):
        tab.call("record", code=tab.code, number=1)
    while not tab.state["game"]["end"]:
        tab.act("draw")
        tab.wait(2)
    scores = tab.state["game"]["end"]["scores"]
    tab.act("next_game")
    record = tab.call("record", code=tab.code.lower(), number=1)["content"]
    assert list(Record.parse(record).game.result.scores) == scores
    assert tab.call("review", file=record.encode())["end"]["scores"] == scores


def test_a_new_worker_finds_the_game_and_the_half_made_turn(tab, new_tab):
    tab.deal_and_sit(OPENING).act("draft", table=["k10 b10"])
    later = new_tab(tab.storage).sit(tab.code)
    assert (later.state["you"], later.state["game"]["draft"]) == (tab.state["you"], ["k10 b10"])


def test_play_waits_while_no_line_is_open(tab):
    tab.deal_and_sit(OPENING).act("draw")
    tab.call("disconnect", number=tab.connection)
    tab.wait(3600)
    assert tab.sit(tab.code).actions == ["draw"]


@pytest.mark.parametrize(
    ("fault", "code"), [("full", "storage_full"), ("broken", "storage_failed")]
)
def test_a_move_that_cannot_be_stored_is_not_shown(tab, fault, code):
    tab.deal_and_sit(OPENING)
    tab.storage.fault = fault
    assert (tab.act("play", table=[OPENING]), tab.actions) == (code, [])
    tab.storage.fault = None
    assert (tab.act("play", table=[OPENING]), tab.actions) == (None, ["play"])


def test_two_tabs_that_have_not_heard_of_each_other_cannot_fork_a_game(tab, new_tab):
    other = new_tab(tab.storage).sit(tab.deal_and_sit(OPENING).code)
    other.act("draw")
    assert (tab.act("play", table=[OPENING]), tab.actions) == ("stale", ["draw"])
    tab.wait(2), other.wait(2)
    assert tab.state["game"] == other.state["game"]
    assert tab.state["game"]["turns"] == 2


def test_another_tabs_draft_does_not_cost_a_move(tab, new_tab):
    other = new_tab(tab.storage).sit(tab.deal_and_sit(OPENING).code)
    other.act("draft", table=["k10"])
    assert (tab.act("play", table=[OPENING]), tab.actions) == (None, ["play"])


def test_a_tab_that_is_told_of_a_write_shows_it(tab, new_tab):
    other = new_tab(tab.storage).sit(tab.deal_and_sit(OPENING).code)
    other.act("draft", table=["k10"])
    tab.run(tab.catch_up(tab.code))
    assert (tab.received[-1]["type"], tab.received[-1]["table"]) == ("draft", ["k10"])


@pytest.mark.parametrize(
    ("name", "sent", "code"),
    [
        ("connect", {"number": 1, "code": "BCDFGH"}, "no_table"),
        ("record", {"code": "BCDFGH", "number": 1}, "no_table"),
        ("make_table", {"name": ""}, "malformed"),
        ("read_position", {"rack": "r14"}, "unreadable"),
        ("read_position", {"rules": {"copies": 99}}, "bad_rules"),
        ("puzzle", {"number": None}, "malformed"),
        ("puzzle", {"number": 100_000}, "not_found"),
        ("tally", {"players": 2, "games": [[{"rack": ""}, {"rack": ""}]]}, "two_out"),
    ],
)
def test_a_refusal_has_the_code_that_a_server_gives(tab, name, sent, code):
    with pytest.raises(Refused, match=code):
        tab.call(name, **sent)


def test_a_half_made_turn_is_judged_only_once_it_is_stored(tab):
    tab.deal_and_sit(OPENING)
    tab.storage.fault = "full"
    assert tab.act("draft", table=[OPENING]) == "storage_full"
    assert "verdict" not in [message["type"] for message in tab.received]
