"""An event on one phone."""

import pytest

from tests.support.device import Refused
from tests.support.events import names, won_by


def make(tab, **terms):
    return tab.call("make_event", **{"name": "Night", "players": names(3), **terms})["id"]


def enter(tab, event, game, winner):
    seats = tab.call("event", event=event)["rounds"][0]["tables"][0]["seats"]
    scores = won_by(seats.index(winner), 3)
    tab.call("enter_result", event=event, round=1, table=1, game=game, scores=scores)


def points(tab):
    shown = (tab.call("event", event=one["id"]) for one in tab.call("events"))
    return sorted({row["name"]: row["points"] for row in e["standings"]}["Player 1"] for e in shown)


def copy(source, to):
    to.call("restore_backup", file=source.call("make_backup", values={})["content"].encode())


def test_another_tab_finds_the_event_and_the_organisers_games_count_once(tab, new_tab):
    event = make(tab, you="Player 1", rules={"joker_penalty": 50})
    tab.call("seat_round", event=event)
    enter(tab, event, 1, winner=1), enter(tab, event, 2, winner=1)
    other = new_tab(tab.storage)
    enter(other, event, 1, winner=0)
    assert points(tab) == [10]
    assert tab.call("event", event=event)["terms"]["rules"]["joker_penalty"] == 50
    assert [game["event"] for game in tab.call("history")["games"]] == [event] * 2
    assert (tab.call("career")["games"], tab.call("career")["points"]) == (2, 10)

    tab.call("change_event", event=event, command={"type": "delete"})
    assert (tab.call("events"), tab.call("career")["games"]) == ([], 2)


def test_a_backup_moves_an_event_and_one_that_went_two_ways_is_kept_both_ways(tab, new_tab):
    event, other = make(tab), new_tab()
    tab.call("seat_round", event=event)
    copy(tab, to=other)
    enter(tab, event, 1, winner=0)
    copy(other, to=tab), copy(tab, to=other)
    assert points(tab) == points(other) == [20]

    enter(tab, event, 2, winner=0), enter(other, event, 2, winner=1)
    copy(other, to=tab), copy(other, to=tab)
    assert points(tab) == [10, 40]


def test_a_correction_that_comes_in_a_backup_reaches_the_history_too(tab, new_tab):
    event, other = make(tab, you="Player 1"), new_tab()
    tab.call("seat_round", event=event)
    enter(tab, event, 1, winner=0), copy(tab, to=other)
    enter(tab, event, 1, winner=1), copy(other, to=tab), copy(tab, to=other)
    for each in (tab, other):
        assert (each.call("career")["games"], each.call("career")["points"]) == (1, -10)


def test_nothing_changes_if_the_storage_is_full(tab):
    event = make(tab)
    tab.storage.fault = "full"
    with pytest.raises(Refused, match="storage_full"):
        tab.call("seat_round", event=event)
    assert tab.call("event", event=event)["rounds"] == []


def test_online_events_need_a_server(tab):
    with pytest.raises(Refused, match="needs_server"):
        make(tab, is_online=True)


def test_the_spreadsheet_is_written_with_no_server(tab):
    event = make(tab)
    tab.call("seat_round", event=event), enter(tab, event, 1, winner=2)
    lines = tab.call("export_event", event=event, format="csv")["content"].splitlines()
    assert lines[1].startswith('1,"\u200bPlayer 3",1,1,20,')
