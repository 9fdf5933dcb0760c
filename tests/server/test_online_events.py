"""An event whose tables are online."""

import pytest

from tests.support.deals import OUT_AT_ONCE
from tests.support.events import EventAt, won_by


@pytest.fixture
def online(device):
    """Starts a round. Returns the event, and each table's devices in seat order."""

    def start(players, **terms):
        event = EventAt.make(device(), players, is_online=True, **terms)
        devices = event.claimed_by([device() for _ in range(players)])
        event.seat()
        event.command("start_round", round=1)
        tables = event.read()["rounds"][0]["tables"]
        return event, [[devices[one].enter(t["code"]) for one in t["seats"]] for t in tables]

    return start


def draw_to_the_end(players):
    state = players[0].catch_up()
    while not state["game"]["end"]:
        turns, mover = state["game"]["turns"], players[state["game"]["turn"]]
        mover.catch_up(), mover.act("draw"), mover.after_turn(turns + 1)
        state = mover.state
    return state["game"]["end"]


def next_game(players):
    for one in players:
        one.catch_up(), one.act("next_game")
    for one in players:
        one.wait_until(lambda state: not state["game"]["end"])


@pytest.mark.on_both_databases
def test_a_round_is_dealt_once_and_its_results_come_in_by_themselves(server, online):
    server.rig([OUT_AT_ONCE])
    event, (players, others) = online(7, games=1)
    code = event.table(1, 1)["code"]
    event.command("start_round", round=1)
    assert event.at(players[0]).read()["your_table"] == code
    assert event.enter((1, 1, 1), won_by(1, 4)) == "round_in_play"

    players[0].act("play", table=["r1-10", "k1-4"])
    scores = players[0].after_turn(1)["end"]["scores"]
    assert event.game((1, 1, 1))["result"]["scores"] == scores
    assert event.at(players[0]).read()["your_table"] is None
    assert event.at(players[1]).enter((1, 1, 1), won_by(1, 4)) == "not_organiser"
    assert event.device.refused(f"{event.path}/rounds") == "round_in_play"
    players[0].leave(), players[0].enter(event.table(1, 2)["code"])

    event.enter((1, 1, 1), won_by(1, 4))
    assert [one.read("/api/career")["points"] for one in players] == won_by(1, 4)
    event.command("end_round", round=1)
    others[0].wait_until(lambda state: state["managed"]["over"])
    assert len(event.seat()) == 2


def test_a_round_that_is_taken_back_stops_its_tables(online):
    event, (players,) = online(3)
    event.command("take_back_round", round=1)
    players[0].wait_until(lambda state: state["managed"]["over"])
    assert event.read()["rounds"] == []


@pytest.mark.on_both_databases
def test_only_the_organiser_gives_a_seat_to_another_device(online, device):
    event, (players,) = online(3)
    entrant, code = event.table(1, 1)["seats"][0], event.table(1, 1)["code"]
    rack, new = players[0].state["you"]["rack"], device().enter(code)
    event.command("appoint", entrant=event.table(1, 1)["seats"][1])
    event.at(new).command("claim", entrant=entrant, key=event.key("door"))
    request = event.read()["requests"][0]["code"]
    assert event.at(players[1]).refused("answer", code=request, grant=True) == "not_organiser"
    assert event.at(players[1]).refused("unlink", entrant=entrant) == "not_organiser"

    event.command("answer", code=request, grant=True)
    new.wait_until(lambda state: state["you"]["rack"] == rack)
    players[0].wait_until(lambda state: not state["you"]["rack"])


def test_a_name_with_a_rack_in_play_cannot_simply_be_claimed(device):
    event = EventAt.make(device(), 3, is_online=True)
    event.seat(), event.command("start_round", round=1)
    late = event.at(event.claimed_by([device()])[0])
    assert late.read()["you"] is None
    assert late.read()["your_request"]["entrant"] == 0


def test_nobody_sees_a_duplicate_deal_until_every_table_has_finished_it(online, device):
    event, (fast, slow) = online(8, games=2, is_duplicate=True)
    codes = [event.table(1, number)["code"] for number in (1, 2)]
    racks = [[one.state["you"]["rack"] for one in table] for table in (fast, slow)]
    assert racks[0] == racks[1]

    def record(game):
        return fast[0].get(f"/api/v1/tables/{codes[0]}/games/{game}")

    def exported():
        return [bool(one["record"]) for one in fast[0].read("/api/me/export")["games"]]

    draw_to_the_end(fast)
    assert (record(1).json()["code"], exported()) == ("deal_in_use", [False])
    for watcher in (device(), device(slow[0].token), event.device):
        assert watcher.connect(codes[0]).refusal() == "deal_in_use"
    assert device(fast[0].token).connect(codes[1]).refusal() == "deal_in_use"

    next_game(fast), draw_to_the_end(fast), draw_to_the_end(slow)
    assert (record(1).status_code, record(2).status_code, exported()) == (200, 423, [True, False])
    assert device(slow[0].token).connect(codes[0]).refusal() == "deal_in_use"
    device(fast[0].token).enter(codes[1])

    next_game(slow), draw_to_the_end(slow)
    assert record(2).status_code == 200
    standings = event.read()["standings"]
    assert any(row["points"] for row in standings)
    assert {
        row[name] for row in standings for name in ("counted_wins", "counted_points", "best")
    } == {0}


def test_a_table_shows_the_names_that_its_event_has(device):
    event, ann = EventAt.make(device(), ["Ann", "Ben", "Cy"], is_online=True), device()
    event.claimed_by([ann]), event.seat(), event.command("start_round", round=1)
    ann.enter(event.table(1, 1)["code"])

    def wait_for(*names):
        ann.wait_until(lambda state: {seat["name"] for seat in state["seats"]} == {*names})

    event.at(ann).command("rename", entrant=0, name="Anna")
    wait_for("Anna", "Ben", "Cy")
    ann.do("/api/me/preferences", changes={"name": "Annie"})
    event.command("rename", entrant=1, name="Bennet")  # who has no device
    wait_for("Anna", "Bennet", "Cy")
