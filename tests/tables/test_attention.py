"""A table whose people have stopped looking at it."""

from rummikub import Rules
from rummikub.tables.live_events import GuestsCutOff

TURN = 60 + 1.5
NO_CLOCK = Rules(turn_seconds=None)


def test_a_table_pauses_itself_once_every_person_has_timed_out_twice_running(evening):
    ann, _ = evening.game(computers=("easy",))
    evening.wait(54 * TURN)
    assert (ann.state["paused"], ann.state["pause"]) == (True, "time_outs")
    assert sum(turn["timed_out"] for turn in ann.game["log"]) == 4


def test_one_player_who_moves_keeps_the_table_going(evening):
    ann, _ = evening.game()
    for _ in range(4):
        ann.act("draw")
        evening.wait(TURN)
    assert (ann.game["turns"], ann.state["paused"]) == (8, False)


def test_any_player_resumes_and_then_everyone_has_two_more_turns(evening):
    ann, ben = evening.game()
    evening.wait(10 * TURN)
    assert ben.ask("resume") is None
    evening.wait(10 * TURN)
    assert (ann.game["turns"], ann.state["pause"]) == (8, "time_outs")


def test_on_resuming_an_absent_players_clock_waits_for_them(evening):
    ann, ben = evening.game()
    ann.act("draw"), ann.ask("pause"), ben.leave(), ann.ask("resume")
    evening.wait(10 * TURN)
    assert (ann.game["turns"], ann.game["awaits_return"]) == (1, True)
    assert (ben.enter().game["clock_running"], ben.game["seconds_left"]) == (True, 60)


def test_or_until_the_others_choose_to_go_on(evening):
    ann, ben = evening.game()
    ann.act("draw"), ann.ask("pause"), ben.leave(), ann.ask("resume")
    assert evening.person("Watcher", ann.code).enter().ask("go_on") == "not_your_seat"
    ann.ask("go_on")
    evening.wait(TURN)
    assert ann.game["turns"] == 2


def cut_off_guests(evening, table):
    async def post():
        table.post(GuestsCutOff())

    evening.run(post())


def test_a_mover_who_is_cut_off_gets_their_whole_turn_back(evening):
    ann, ben = evening.game()
    ann.act("draw"), evening.wait(55), ben.leave()
    cut_off_guests(evening, ann.table)
    evening.wait(10 * TURN)
    assert (ben.enter().game["turns"], ben.game["seconds_left"]) == (1, 60)


def test_whoever_is_still_connected_plays_on_against_the_clock(evening):
    ann, ben = evening.game()
    evening.wait(55), ben.leave()
    cut_off_guests(evening, ann.table)
    assert ann.game["seconds_left"] == 5
    evening.wait(10 * TURN)
    assert (ann.game["turns"], ann.game["awaits_return"]) == (1, True)


def test_a_connected_player_who_has_just_timed_out_is_covered_until_they_take_the_seat(evening):
    ann, ben = evening.game()
    ann.act("draw")
    assert ann.state["you"]["may_cover"] == []
    evening.wait(TURN)
    assert ann.state["you"]["may_cover"] == [1]
    ann.ask("cover", seat=1), ann.act("draw")
    evening.wait(30)
    assert (ann.game["turns"], ben.state["seats"][1]["covered"]) == (4, True)
    ben.ask("take_back"), ann.act("draw")
    evening.wait(30)
    assert (ann.game["turns"], ben.state["seats"][1]["covered"]) == (5, False)


def test_with_no_clock_an_idle_player_can_be_covered_and_any_move_takes_the_seat_back(evening):
    ann, ben = evening.game(rules=NO_CLOCK, pace="slow")
    ann.act("draw")
    evening.wait(119)
    ben.act("draft", table=[])
    evening.wait(119)
    assert ann.ask("cover", seat=1) == "player_present"
    evening.wait(1)
    assert ann.ask("cover", seat=1) is None
    assert ben.act("draw") is None
    assert not ann.state["seats"][1]["covered"]


def test_a_host_who_holds_up_play_can_be_covered_by_another(evening):
    _, ben = evening.game(rules=NO_CLOCK)
    evening.wait(120)
    assert ben.ask("cover", seat=0) is None


def test_with_only_watchers_left_the_table_pauses_and_tells_them(evening):
    ann, ben = evening.game()
    watcher = evening.person("Watcher", ann.code).enter()
    ann.leave(), ben.leave()
    evening.wait(10 * TURN)
    assert (watcher.state["pause"], watcher.game["turns"]) == ("deserted", 0)
    assert not ann.enter().state["paused"]


def test_reactions_reach_everyone_and_are_rationed(evening):
    ann, ben = evening.game()
    watcher = evening.person("Watcher", ann.code).enter()
    assert [ben.ask("react", reaction="wow") for _ in range(2)] == [None, "too_fast"]
    assert watcher.last("reaction") == {"type": "reaction", "seat": 1, "reaction": "wow"}
    assert watcher.ask("react", reaction="wow") == "not_your_seat"
    evening.wait(2)
    assert ben.ask("react", reaction="oops") is None


def test_only_whoever_is_to_move_is_nudged_and_not_often(evening):
    ann, ben = evening.game()
    assert ann.ask("nudge") == "not_now"
    assert [ben.ask("nudge") for _ in range(2)] == [None, "too_fast"]
    assert ann.last("nudge") == {"type": "nudge", "seat": 1, "to": 0}


def test_a_hosts_pause_just_after_the_table_paused_itself_is_the_hosts(evening):
    ann, ben = evening.game()
    evening.wait(10 * TURN)
    ben.ask("pause")
    assert ann.state["pause"] == "time_outs"
    ann.ask("resume"), ann.ask("pause")
    assert (ben.state["pause"], ben.ask("resume")) == ("host", "not_host")
