import pytest

from rummikub.tables.live_events import ResumePoint

TURN, GRACE = 60, 1.5


@pytest.mark.parametrize(
    ("draft", "action", "drawn", "table"),
    [
        (["r1 r2 r3 r4"], "play", 0, ["r1 r2 r3 r4"]),
        (None, "draw", 1, ["r1 r2 r3"]),
        (["r1 r2 r3", "k9"], "draw", 1, ["r1 r2 r3"]),
        (["r1 r2", "r3 r4"], "draw", 3, ["r1 r2 r3"]),
    ],
)
def test_the_clock_judges_the_latest_draft(evening, draft, action, drawn, table):
    ann, ben = evening.position("r4 k9", "b1", table="r1 r2 r3", rules={"turn_seconds": TURN})
    if draft:
        ann.act("draft", table=draft)
        assert ann.last("verdict")["timeout_cost"] == drawn
    evening.wait(TURN + GRACE)
    (turn,) = ben.game["log"]
    assert (turn["action"], turn["drawn"], turn["timed_out"]) == (action, drawn, True)
    assert (ben.game["table"], ben.game["seconds_left"]) == (table, TURN)


def test_a_move_just_after_zero_counts(evening):
    ann, _ = evening.game("k10 b10 r10")
    evening.wait(TURN + GRACE - 0.1)
    ann.act("play", table=["k10 b10 r10"])
    evening.wait(TURN)
    assert [turn["timed_out"] for turn in ann.game["log"]] == [False]


def test_a_pause_stops_the_clock_and_the_moves(evening):
    ann, ben = evening.game()
    evening.wait(20)
    assert ben.ask("pause") == "not_host"
    ann.ask("pause")
    assert ann.act("draw") == "paused"
    evening.wait(1000)
    ann.ask("resume")
    assert (ben.game["seconds_left"], ben.game["turns"]) == (40, 0)
    assert (ann.act("draw"), ben.game["turn"]) == (None, 1)


def test_the_clock_stops_when_only_watchers_are_left(evening):
    ann, ben = evening.game()
    watcher = evening.person("Cy", ann.code).enter()
    evening.wait(20)
    ann.leave(), ben.leave()
    evening.wait(1000)
    ben.enter()
    assert (watcher.game["seconds_left"], watcher.game["turns"]) == (40, 0)


def penalty(evening, person):
    evening.wait(TURN + GRACE)
    return person.game["log"][0]["drawn"]


@pytest.fixture
def half_made(evening):
    """Ann has split a run, and Ben waits."""
    ann, ben = evening.position("r4 k9", "b1", table="r1 r2 r3", rules={"turn_seconds": TURN})
    ann.act("draft", table=["r1 r2", "r3 r4"])
    return ann, ben


def test_a_table_left_by_a_lost_connection_costs_one_tile(evening, half_made):
    ann, ben = half_made
    ann.leave()
    assert penalty(evening, ben) == 1


def test_a_legal_play_left_by_a_lost_connection_is_played(evening, half_made):
    ann, ben = half_made
    ann.act("draft", table=["r1 r2 r3 r4"])
    ann.leave()
    assert (penalty(evening, ben), ben.game["table"]) == (0, ["r1 r2 r3 r4"])


@pytest.mark.parametrize(("next_in", "drawn"), [(3, 1), (100, 3), (None, 3)])
def test_a_connection_is_lost_once_a_promised_ping_has_not_come(evening, half_made, next_in, drawn):
    ann, ben = half_made
    ann.ask("ping", next_in=next_in)
    assert penalty(evening, ben) == drawn


def test_time_that_runs_out_over_a_hint_costs_one_tile(evening):
    """The page shows a hint's steps in front of the draft, and does not send them."""
    options = {"rules": {"turn_seconds": TURN}, "settings": {"hints": True}}
    ann, ben = evening.position("k1", "b1", table="r1 r2 r3 / b1 b2 b3 / o1 o2 o3", **options)
    ann.act("hint")
    assert penalty(evening, ben) == 1


def sharing(evening, *names):
    """Ann, who is first, shares her device with Al. Any others have their own."""
    evening.deal.rig([""] * (len(names) + 2), "")
    ann, *_ = evening.room("Ann", *names)
    ann.act("add_guest", name="Al")
    ann.act("start")
    return ann


def test_the_clock_waits_until_a_shared_device_has_been_handed_over(evening):
    ann = sharing(evening)
    evening.wait(1000)
    assert (ann.game["clock_running"], ann.game["seconds_left"]) == (False, TURN)
    ann.act("reveal")
    assert ann.game["clock_running"]
    evening.wait(TURN + GRACE)
    assert (ann.game["turns"], ann.game["clock_running"]) == (1, False)


def test_it_waits_again_after_a_pause(evening):
    ann = sharing(evening)
    ann.act("draft", table=[])
    evening.wait(20)
    ann.ask("pause"), ann.ask("resume")
    evening.wait(1000)
    ann.act("reveal")
    assert (ann.game["turns"], ann.game["seconds_left"]) == (0, TURN - 20)


def test_a_hand_over_keeps_people_elsewhere_waiting_for_one_turn_at_most(evening):
    ann = sharing(evening, "Ben")
    evening.wait(TURN - 1)
    assert not ann.game["clock_running"]
    evening.wait(1 + TURN + GRACE)
    assert ann.game["turns"] == 1


@pytest.mark.parametrize(("was", "shown"), [(30, 30), (0.1, 5)])
def test_a_table_that_moves_keeps_its_clock_but_leaves_time_to_reconnect(evening, was, shown):
    ann, ben = evening.game()
    ann.leave(), ben.leave(), evening.wait(1000)
    ben.enter(ResumePoint(ben.state["version"], was))
    assert (ben.game["seconds_left"], ben.game["clock_running"]) == (shown, True)
