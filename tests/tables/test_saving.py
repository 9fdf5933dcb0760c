from contextlib import closing

from tests.tables.evening import Evening


def test_a_move_that_is_not_stored_never_happened(evening):
    ann, ben = evening.game("k10 b10 r10")
    evening.wait(50)
    evening.store.fault, events = "down", len(evening.events)
    assert [ann.act("draw"), ann.act("abandon")] == ["not_saved"] * 2
    assert (ben.game["turns"], ben.game["seconds_left"], len(evening.events)) == (0, 60, events)
    evening.store.fault = None
    ann.act("play", table=["k10 b10 r10"])
    assert [turn.action for turn in evening.store.tables[ann.code].game.history] == ["play"]


def test_a_write_that_landed_unannounced_stands_and_no_second_move_is_made(evening):
    ann, ben = evening.game("k10 b10 r10")
    evening.store.fault = "no_answer"
    assert ann.act("draw") == "not_saved"
    evening.store.fault = None
    assert ann.act("play", table=["k10 b10 r10"]) == "stale"
    assert [turn["action"] for turn in ben.game["log"]] == ["draw"]


def test_a_computer_tries_again_until_its_move_is_stored(evening):
    (ann,) = evening.position("k1", "b9", computers=["easy"])
    ann.act("draw")
    evening.store.fault = "down"
    evening.wait(10)
    assert (ann.last("refused")["code"], ann.game["turns"]) == ("not_saved", 1)
    evening.store.fault = None
    evening.wait(2)
    assert ann.game["turns"] == 2


def test_a_time_out_that_cannot_be_stored_gives_the_turn_again(evening):
    ann, _ = evening.game()
    evening.store.fault = "down"
    evening.wait(62)
    evening.store.fault = None
    assert (ann.last("refused")["request"], ann.game["seconds_left"]) == (None, 60)
    evening.wait(62)
    assert ann.game["turns"] == 1


def test_two_copies_of_a_table_cannot_fork_its_game(evening):
    ann, ben = evening.game("k10 b10 r10")
    with closing(Evening(evening.store)) as elsewhere:
        elsewhere.person("Ann", ann.code).enter().act("draw")
    assert ann.act("play", table=["k10 b10 r10"]) == "stale"
    assert [turn["action"] for turn in ben.game["log"]] == ["draw"]
    assert ben.act("draw") is None
