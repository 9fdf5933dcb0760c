"""Games over days, on a date that the test moves."""

import pytest

from rummikub.server.served_time import ServedTime
from rummikub.tables.settings import DAY
from tests.support.deals import OUT_AT_ONCE

A_DAY = {"days_per_turn": 1, "pace": "fast"}


def go_away(server, *people):
    for person in people:
        person.leave()
    server.restart()


def log_of(person, code):
    game = person.enter(code).state["game"]
    return [(turn["seat"], turn["timed_out"], turn["drawn"]) for turn in game["log"]]


@pytest.mark.on_both_databases
def test_a_deadline_falls_due_with_nobody_there_and_across_restarts(server, game):
    code, ann, ben = game(settings=A_DAY)
    assert (ann.state["game"]["seconds_left"], ann.state["game"]["due_in"]) == (
        None,
        pytest.approx(DAY, abs=600),
    )
    go_away(server, ann, ben), server.pass_days(0.6), server.restart(), server.pass_days(0.3)
    assert ann.read("/api/home")["tables"][0]["your_turn"]
    server.kill(), server.start(), server.pass_days(0.5)
    assert log_of(ben, code) == [(0, True, 1)]
    assert not ben.state["paused"]


def test_a_draft_left_overnight_is_kept_and_costs_no_more_than_a_draw(server, game):
    code, ann, ben = game("r1 k7", settings=A_DAY)
    ann.act("draft", table=["r1 k7"]), ann.wait_for("verdict")
    server.kill(), server.start()
    assert ann.enter(code).state["game"]["draft"] == ["r1 k7"]
    server.pass_days(1)
    assert log_of(ben, code) == [(0, True, 1)]


def test_with_no_limit_nothing_falls_due(server, game):
    code, ann, ben = game(settings={"days_per_turn": "unlimited"})
    go_away(server, ann, ben), server.pass_days(400)
    assert log_of(ann, code) == []


def test_a_game_over_days_does_not_play_itself_out_either(server, game):
    code, ann, ben = game(settings=A_DAY)
    go_away(server, ann, ben)
    for _ in range(9):
        server.pass_days(1)
    assert (len(log_of(ann, code)), ann.state["pause"]) == (4, "time_outs")


def test_computers_move_with_nobody_there_and_each_turn_brings_one_push(server, device, push):
    ann = device()
    ann.do("/api/me/subscribe", **push.subscription("ann"))
    server.rig([], first=1)
    code = ann.make_table(computers=["easy", "easy"], settings=A_DAY, start=True)
    server.restart()
    assert push.next().notification["path"] == f"/t/{code}"
    server.restart(), server.pass_days(0.5), server.restart(), server.pass_days(0.5)
    push.next(), server.restart()
    assert push.rest() == []
    assert [seat for seat, *_ in log_of(ann, code)] == [1, 2, 0, 1, 2]


def test_the_date_stands_still_while_the_server_is_down_or_the_machine_asleep():
    wall = [1000.0]
    first_run = ServedTime(None, lambda: wall[0])
    wall[0] += 30
    reading = first_run.tick()
    wall[0] += 5 * DAY
    second_run = ServedTime(reading, lambda: wall[0])
    wall[0] += 10
    assert (first_run.date(), second_run.date()) == (1030, 1040)


def row_of(person):
    (row,) = person.read("/api/home")["tables"]
    return row


def test_every_row_at_home_names_the_mover_and_their_deadline(server, game):
    _, ann, ben = game(settings=A_DAY)
    server.pass_days(0.25)
    for row in map(row_of, (ann, ben)):
        assert (row["turn"], row["due_in"]) == (0, pytest.approx(0.75 * DAY, abs=600))


def test_a_dropped_row_returns_when_it_is_that_players_turn(server, room):
    server.rig([])
    code, ann, ben, cy = room("Ann", "Ben", "Cy", settings=A_DAY)
    ann.act("start"), ann.after_turn(0), cy.do("/api/dropped", code=code)
    ann.act("draw"), ben.after_turn(1)
    assert cy.read("/api/home")["tables"] == []
    ben.act("draw"), ben.after_turn(2)
    assert row_of(cy)["your_turn"]


def test_a_result_is_on_the_home_page_until_that_player_has_seen_it(game):
    code, ann, ben = game(OUT_AT_ONCE, settings=A_DAY)
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1), ann.act("next_game")
    ann.catch_up(), ann.do("/api/seen", code=code, number=1)
    assert ann.read("/api/home")["results"] == []
    assert [game["winners"] for game in ben.read("/api/home")["results"]] == [[0]]


def test_how_far_a_player_has_looked_is_the_same_on_each_of_their_devices(game, device):
    code, ann, _ = game(settings=A_DAY)
    (phone := device()).use_key(ann.key())
    seen = [(ann, 1, 3), (phone, 1, 5), (ann, 1, 4), (ann, 1, 5), (phone, 2, 1)]
    before = [one.do("/api/seen", code=code, number=n, turns=t)["turns"] for one, n, t in seen]
    assert before == [0, 3, 5, 5, 0]


@pytest.mark.on_both_databases
def test_a_seat_is_given_only_a_day_after_its_owner_was_told_and_can_be_had_back(
    server, game, device
):
    code, ann, ben = game(settings={"days_per_turn": 7})
    rack, stranger = ann.state["you"]["rack"], device()
    ann.do("/api/dropped", code=code), ann.leave()
    ben.wait_until(lambda state: not state["seats"][0]["present"])
    stranger.enter(code).send("ask_seat", name="Ann", seat=0)
    (request,) = ben.wait_until(lambda state: state["requests"])["requests"]
    news = [row_of(one)["news"] for one in (ann, ben, stranger)]
    assert news == ["must_answer", "must_answer", "has_asked"]
    ben.send("answer", request=request["id"], grant=True), ben.catch_up()
    assert [row_of(one)["news"] for one in (ann, ben)] == ["must_answer", None]
    go_away(server, ben, stranger), server.pass_days(0.9)
    assert not row_of(stranger)["is_seated"]
    server.restart(), server.pass_days(0.2)
    assert (row_of(ann)["news"], stranger.enter(code).state["you"]["rack"]) == ("displaced", rack)
    ann.enter(code).send("take_back")
    assert ann.wait_until(lambda state: state["game"]["void"])["you"]["rack"] == rack


def test_a_request_is_off_every_home_page_once_the_asker_has_used_their_key(server, game, device):
    code, ann, ben = game(settings=A_DAY)
    key, anew = ann.key(), device()
    ann.leave(), ben.wait_until(lambda state: not state["seats"][0]["present"])
    anew.enter(code).send("ask_seat", name="Ann", seat=0), anew.catch_up()
    server.restart(), anew.use_key(key)
    assert [row_of(one)["news"] for one in (anew, ben)] == [None, None]
