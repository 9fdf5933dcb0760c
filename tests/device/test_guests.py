"""A table on this device with friends on others, whose messages the page passes on."""

import pytest

from rummikub.tables.limits import MESSAGES_PER_SECOND
from tests.support.deals import OUT_AT_ONCE
from tests.support.device import Guest, Refused

WIN = ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10", "k1 k2 k3 k4"]
BENS_RACK = "b1 b3 b5 b7 b9 b11 b13 o1 o3 o5 o7 o9 o11 o13"
BENS_CODE = "BCDFGHJKLMNP"


@pytest.fixture
def ben(tab):
    """Ann hosts and is on turn, with a rack that wins. Ben is her guest."""
    tab.deal.rig([OUT_AT_ONCE, BENS_RACK])
    tab.sit(tab.call("make_table", name="Ann")["code"])
    guest = Guest(tab, "ben's key")
    guest.send("join", name="Ben")
    tab.act("start")
    return guest


def keep(tab, message, **changes):
    game = {name: value for name, value in message.items() if name != "type"}
    tab.call("keep_game", **game | {"code": BENS_CODE, "you": "ben's key", "host": "ann"} | changes)


def test_each_connection_is_one_player(tab, ben):
    watcher = Guest(tab, "another key")
    racks = [one.state["you"]["rack"] for one in (tab, ben, watcher)]
    assert racks == [OUT_AT_ONCE, BENS_RACK, ""]
    assert ben.act("draw") == "not_your_turn"
    assert watcher.act("draw")
    assert tab.actions == []


def test_an_old_link_lets_in_only_those_with_a_seat(tab, ben):
    assert Guest(tab, "ben's key", has_link=False).state["you"]["seats"] == [1]
    stranger = Guest(tab, "another key", has_link=False)
    assert (stranger.refusal, stranger.received) == ("link_replaced", [])


def test_whoever_can_take_a_seat_back_needs_no_new_link(tab, ben):
    ben.leave()
    Guest(tab, "another key").send("ask_seat", name="Ben", seat=1)
    tab.send("answer", request=tab.state["requests"][0]["id"], grant=True)
    assert Guest(tab, "ben's key", has_link=False).state["you"]["may_take_back"] == [1]


def test_a_flood_ends_that_connection_alone(tab, ben):
    for _ in range(50 * MESSAGES_PER_SECOND):
        ben.send("recap")
        if ben.refusal:
            break
    assert ben.refusal == "too_fast"
    assert tab.act("draw") is None


@pytest.mark.parametrize("message", [{}, {"type": "join"}, {"type": "draw", "version": [[]]}])
def test_a_malformed_message_is_refused(tab, ben, message):
    tab.call("send", number=ben.connection, message=message)
    assert ben.last("refused")["code"] == "malformed"


def test_a_table_on_a_phone_cannot_be_set_to_last_days(tab):
    tab.sit(tab.call("make_table", name="Ann")["code"])
    tab.send("configure", settings={"days_per_turn": 1})
    assert tab.last("refused")["code"] == "not_now"


@pytest.mark.parametrize("mover", ["host", "guest"])
def test_a_freeze_costs_the_mover_no_time(tab, ben, mover):
    if mover == "guest":
        tab.act("draw")
    turns = len(tab.actions)
    for _ in range(10):
        tab.wait(1)
        for one in (tab, ben):
            one.send("ping", next_in=1)
    tab.wait(3600)
    for one in (tab, ben):
        one.send("ping", next_in=1)
    game = ben.state["game"]
    assert (game["turns"], game["seconds_left"], game["clock_running"]) == (turns, 50, True)


def test_the_clock_waits_for_a_guest_whose_connection_is_lost(tab, ben):
    ben.leave()
    tab.act("draw")
    tab.wait(90)
    assert tab.state["game"]["awaits_return"]
    assert Guest(tab, "ben's key").act("draw") is None


def test_a_guest_is_sent_each_ended_game_until_it_has_been_kept(tab, ben):
    assert ben.last("ended_game") is None
    tab.act("play", table=WIN)
    assert ben.last("ended_game")["number"] == 1
    tab.act("next_game")
    assert Guest(tab, "ben's key").last("ended_game")["number"] == 1
    ended = ben.last("ended_game")["ended"]
    assert Guest(tab, "ben's key", last_game_kept=1, last_ended=ended).last("ended_game") is None
    assert Guest(tab, "ben's key", last_game_kept=5, last_ended=ended - 1).last("ended_game")
    assert Guest(tab, "a newcomer").last("ended_game") is None


def test_both_sides_list_the_running_score_over_matches_and_renames(tab, ben):
    tab.act("play", table=WIN)
    tab.act("next_game")
    ben.send("rename", seat=1, name="Benny")
    tab.act("play", table=WIN)
    assert ben.last("listed")["table"]["standings"] == [
        {"name": "Ann", "is_you": False, "wins": 2, "points": 196},
        {"name": "Benny", "is_you": True, "wins": 0, "points": -196},
    ]
    own = tab.storage.rows[tab.code]["listed"]["standings"]
    assert [(one["is_you"], one["points"]) for one in own] == [(True, 196), (False, -196)]


def test_a_guest_keeps_a_game_once_in_their_history_and_their_backup(tab, ben, new_tab):
    tab.act("play", table=WIN)
    phone, next_phone = new_tab(), new_tab()
    assert phone.call("table_games", code=BENS_CODE) == []
    keep(phone, ben.last("ended_game"))
    keep(phone, ben.last("ended_game"))
    backup = phone.call("make_backup", values={})["content"].encode()
    for _ in range(2):
        next_phone.call("restore_backup", file=backup)
    for one in (phone, next_phone):
        (game,) = one.call("history")["games"]
        assert (game["names"], game["scores"], game["your_seat"]) == (["Ann", "Ben"], [98, -98], 1)
        assert "r1 r2 r3" in one.call("record", code=BENS_CODE, number=1)["content"]


@pytest.mark.parametrize(
    "lie",
    [{"record": "rummikub"}, {"seats": []}, {"number": 0}, {"code": "BCDFGH"}, {"hinted": "yes"}],
)
def test_a_game_that_a_host_has_made_up_is_refused(tab, ben, new_tab, lie):
    tab.act("play", table=WIN)
    phone = new_tab()
    with pytest.raises(Refused):
        keep(phone, ben.last("ended_game"), **lie)
    assert phone.call("history")["games"] == []


def test_both_games_are_kept_if_a_restored_host_uses_a_number_again(tab, ben, new_tab):
    tab.act("play", table=WIN)
    first = ben.last("ended_game")
    tab.act("next_game")
    tab.act("abandon")
    phone, old_phone = new_tab(), new_tab()
    for one in (phone, old_phone):
        keep(one, first)
    keep(phone, ben.last("ended_game"), number=1)
    assert "plays" not in phone.call("record", code=BENS_CODE, number=1)["content"]
    old_phone.call("restore_backup", file=phone.call("make_backup", values={})["content"].encode())
    for one in (phone, old_phone):
        assert sorted(game["scores"] for game in one.call("history")["games"]) == [[], [98, -98]]


def test_a_void_game_counts_for_nothing_on_a_guests_phone(tab, ben, new_tab):
    tab.act("play", table=WIN)
    keep(phone := new_tab(), ben.last("ended_game"), is_void=True)
    assert phone.call("career")["games"] == 0
