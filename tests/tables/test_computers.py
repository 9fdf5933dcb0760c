import pytest


def against_a_computer(evening, **details):
    """Ann has drawn, and the computer can add its r4."""
    (ann,) = evening.position("k1", "r4 b9", table="r1 r2 r3", computers=["hard"], **details)
    ann.act("draw")
    return ann


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 0.25), ("normal", 1.5), ("slow", 3.5)])
def test_a_computer_takes_its_turn_at_the_tables_pace(evening, pace, seconds):
    ann = against_a_computer(evening, settings={"pace": pace})
    evening.wait(seconds - 0.125)
    assert ann.game["table"] == ["r1 r2 r3"]
    evening.wait(0.125)
    assert ann.game["table"] == ["r1 r2 r3 r4"]


@pytest.mark.parametrize("seconds_before", [0, 1])
def test_the_next_person_can_skip_the_wait_for_computers_once(evening, seconds_before):
    details = {"computers": ["easy", "easy"], "settings": {"pace": "slow"}, "turn": 1}
    ann, ben = evening.position("k1", "k2", "k3", "k4", **details)
    ben.act("draw")
    evening.wait(seconds_before)
    assert [one.state["you"]["may_skip"] for one in (ann, ben)] == [True, False]
    ben.ask("skip_wait")
    assert ann.game["turn"] == 2
    ann.ask("skip_wait"), evening.wait(0)
    assert (ann.game["turn"], ann.state["you"]["may_skip"]) == (0, False)
    ann.ask("skip_wait"), ann.act("draw"), ben.act("draw")
    evening.wait(3)
    assert ann.game["turn"] == 2


def test_a_computer_takes_longer_over_a_rebuild(evening):
    table, settings = "r1 r2 r3 / k1 k2 k3 / b1 b2 b3", {"pace": "normal"}
    (ann,) = evening.position("k9", "o2 o9", table=table, computers=["hard"], settings=settings)
    ann.act("draw")
    evening.wait(2)
    assert ann.game["turns"] == 1
    evening.wait(0.25)
    assert ann.game["log"][-1]["played"] == "o2"


def test_a_computer_that_fails_draws_and_the_fault_is_logged(evening, caplog):
    evening.search_fault = ZeroDivisionError()
    ann = against_a_computer(evening)
    evening.wait(1)
    assert [turn["action"] for turn in ann.game["log"]] == ["draw", "draw"]
    assert "The hard computer failed to move" in caplog.text


def test_a_computer_waits_out_a_pause(evening):
    ann = against_a_computer(evening)
    ann.ask("pause")
    evening.wait(100)
    assert ann.game["turns"] == 1
    ann.ask("resume")
    evening.wait(1)
    assert ann.game["turns"] == 2


def test_a_move_chosen_for_an_abandoned_game_is_not_made_in_the_next(evening):
    ann = against_a_computer(evening)
    evening.deal.rig(["", "k10 b10 o10"], first=1)
    ann.act("abandon"), ann.act("next_game")
    evening.wait(1)
    assert (ann.game["number"], ann.game["turns"]) == (2, 1)
    assert "r1 r2 r3 r4" not in ann.game["table"]


def test_a_computer_covers_for_an_absent_player_until_they_return(evening):
    ann, ben = evening.game()
    assert ann.ask("cover", seat=1) == "player_present"
    ben.leave()
    ann.ask("cover", seat=1), ann.act("draw")
    evening.wait(2)
    assert (ann.game["turn"], ann.state["seats"][1]["covered"]) == (0, True)
    assert not ben.enter().state["seats"][1]["covered"]
    evening.wait(10)
    ann.act("draw"), ben.leave()
    evening.wait(10)
    assert ann.game["turn"] == 1


def test_a_connection_that_drops_again_within_seconds_does_not_end_the_cover(evening):
    ann, ben = evening.game()
    ben.leave(), ann.ask("cover", seat=1), ben.enter()
    evening.wait(5)
    ben.leave(), ann.act("draw")
    evening.wait(2)
    assert (ann.game["turns"], ann.state["seats"][1]["covered"]) == (2, True)
