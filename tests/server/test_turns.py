import pytest

from rummikub import Record
from rummikub.server import jobs

OPENING = "k10 b10 r10"


def test_a_play_is_announced_to_everyone(game):
    _, ann, ben = game(OPENING)
    ann.act("play", table=[OPENING])
    seen = ben.after_turn(1)
    assert (seen["table"], seen["rack_sizes"], seen["opened"]) == (
        [OPENING],
        [11, 14],
        [True, False],
    )
    assert seen["log"][-1]["played"] == OPENING


def test_an_illegal_play_is_explained_and_costs_nothing(game):
    _, ann, _ = game("j r9 r10")
    before = ann.catch_up()
    ann.act("play", table=["j r9 r10"])
    refused = ann.wait_for("refused")
    assert (
        refused["message"] == "Your opening is worth 27; it needs 30. Put the joker after the 10."
    )
    assert (refused["details"]["reason"], refused["details"]["sets"]) == ("opening_too_low", [0])
    assert ann.catch_up() is before


def test_repeated_and_out_of_turn_moves_change_nothing(game):
    _, ann, ben = game()
    ben.act("draw")
    assert ben.refusal() == "not_your_turn"
    ann.act("draw"), ann.act("draw")
    assert ann.refusal() == "stale"
    assert ben.catch_up()["game"]["rack_sizes"] == [15, 14]


def test_a_draft_is_judged_for_the_mover_and_shown_to_the_rest(game):
    _, ann, ben = game("r1 r2 r3")
    ann.act("draft", table=["r1 r2 r3"])
    verdict = ann.wait_for("verdict")
    assert (verdict["points"], verdict["refusal"]["reason"]) == (6, "opening_too_low")
    assert ben.wait_for("draft")["table"] == ["r1 r2 r3"]


def test_a_draft_cannot_show_tiles_that_the_mover_lacks(position):
    _, ann, _ = position("r1", "r2")
    ann.act("draft", table=["r2"])
    assert ann.wait_for("refused")["details"]["reason"] == "tile_not_on_rack"


@pytest.mark.parametrize(
    ("draft", "action", "drawn", "table"),
    [
        (["r1 r2 r3 r4"], "play", 0, ["r1 r2 r3 r4"]),
        (None, "draw", 1, ["r1 r2 r3"]),
        (["r1 r2 r3", "k9"], "draw", 1, ["r1 r2 r3"]),
        (["r1 r2", "r3 r4"], "draw", 3, ["r1 r2 r3"]),
    ],
)
def test_the_clock_judges_the_latest_draft(server, position, draft, action, drawn, table):
    code, ann, ben = position("r4 k9", "b1", table="r1 r2 r3", rules={"turn_seconds": 60})
    if draft:
        ann.act("draft", table=draft)
        ann.wait_for("verdict")
    server.run_out_clock(code)
    seen = ben.after_turn(1)
    (turn,) = seen["log"]
    assert (turn["action"], turn["drawn"], turn["timed_out"]) == (action, drawn, True)
    assert seen["table"] == table


def test_a_move_just_after_zero_counts(server, game, monkeypatch):
    monkeypatch.setattr("rummikub.server.tables.clock.GRACE_SECONDS", 3600)
    code, ann, _ = game(OPENING)
    server.run_out_clock(code)
    ann.act("play", table=[OPENING])
    assert not ann.after_turn(1)["log"][0]["timed_out"]


def test_a_pause_stops_the_clock_and_the_moves(game):
    _, ann, ben = game()
    ben.send("pause")
    assert ben.refusal() == "not_host"
    ann.send("pause")
    stopped_at = ann.wait_until(lambda s: s["paused"])["game"]["seconds_left"]
    ann.act("draw")
    assert ann.refusal() == "paused"
    ben.leave()
    later = ann.wait_until(lambda s: not s["seats"][1]["present"])
    assert later["game"]["seconds_left"] == stopped_at
    ann.send("resume"), ann.act("draw")
    assert ann.after_turn(1)["turn"] == 1


def test_a_computer_takes_its_turn(position):
    _, ann = position("k1", "r4 b9", table="r1 r2 r3", computers=["hard"])
    ann.act("draw")
    assert ann.after_turn(2)["table"] == ["r1 r2 r3 r4"]


def test_a_computer_that_fails_draws_and_the_fault_is_logged(position, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "computer_move", divmod)
    _, ann = position("k1", "r4 b9", table="r1 r2 r3", computers=["hard"])
    ann.act("draw")
    assert ann.after_turn(2)["log"][-1]["action"] == "draw"
    assert "The hard computer failed to move" in caplog.text


def test_a_match_runs_game_by_game_to_its_winner_and_a_rematch(game):
    rack = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 k1 k2 k3 k4"
    code, ann, ben = game(rack, settings={"rounds": 1})
    for number in (1, 2):
        ann.wait_until(lambda s, number=number: s["game"]["number"] == number)
        ann.act("play", table=["r1-10", "k1-4"])
        state = ann.wait_until(lambda s: s["game"]["end"])
        assert (state["match"]["wins"], state["match"]["over"]) == ([number, 0], number == 2)
        ben.catch_up(), ben.act("next_game")
    assert ann.wait_until(lambda s: s["game"]["number"] == 3)["match"]["results"] == []
    record = Record.parse(ben.get(f"/api/v1/tables/{code}/games/2").text)
    assert (record.names, record.game.result.winners) == (("Ann", "Ben"), (0,))


def test_an_abandoned_game_is_not_scored(game):
    _, ann, ben = game(settings={"rounds": 1})
    ben.act("abandon")
    assert ben.refusal() == "not_host"
    ann.act("abandon")
    state = ben.wait_until(lambda s: s["game"]["end"])
    assert (state["game"]["end"]["abandoned"], state["match"]["results"]) == (True, [])
    assert ben.get("/api/v1/tables").json()[0]["status"] == "between_games"
