"""Leaving, and joining for the next match."""

import pytest

from tests.support.deals import OUT_AT_ONCE


def finish(ann):
    assert ann.act("play", table=["r1-10", "k1-4"]) is None


def test_the_host_reopens_a_finished_table_and_others_play_under_the_same_code(evening):
    ann, ben = evening.game(OUT_AT_ONCE)
    assert ann.act("reopen") == "not_now"
    finish(ann)
    assert ben.act("reopen") == "not_host"
    ann.act("reopen"), ben.ask("leave", seat=1)
    cy = evening.person("Cy", ann.code).enter()
    assert cy.game is None
    cy.ask("join", name="Cy"), ann.act("start")
    assert (cy.names, cy.game["number"], cy.state["match"]["results"]) == (["Ann", "Cy"], 2, [])


def test_a_table_is_not_reopened_between_the_games_of_a_match(evening):
    ann, _ = evening.game(OUT_AT_ONCE, rounds=1)
    finish(ann)
    assert ann.act("reopen") == "not_now"


@pytest.mark.parametrize(
    ("grant", "names"), [(True, ["Ann", "Ben", "Cy"]), (False, ["Ann", "Ben"])]
)
def test_a_watcher_plays_in_the_rematch_if_the_host_agrees(evening, grant, names):
    ann, ben = evening.game(OUT_AT_ONCE)
    cy = evening.person("Cy", ann.code).enter()
    cy.ask("ask_seat", name="Cy")
    request = ann.state["requests"][0]["id"]
    assert ben.ask("answer", request=request, grant=True) == "not_host"
    assert cy.ask("answer", request=request, grant=True) == "not_host"
    ann.ask("answer", request=request, grant=grant)
    assert cy.state["you"]["seats"] == []
    finish(ann), ben.act("next_game")
    assert cy.names == names
    assert cy.notices == ([] if grant else [("declined", "Cy")])


def test_a_computer_plays_a_leavers_rack_to_the_end_of_the_match(evening):
    ann, ben = evening.game()
    assert ann.ask("leave", seat=1) == "not_your_seat"
    ben.ask("leave", seat=1), ann.act("draw")
    evening.wait(2)
    assert (ann.game["turns"], ann.names, ann.notices) == (2, ["Ann", "Ben"], [("left", "Ben")])
    assert ann.state["seats"][1]["left"]
    assert ben.state["you"]["rack"] == ""


def test_a_rematch_with_too_few_left_is_the_waiting_room(evening):
    ann, ben = evening.game(OUT_AT_ONCE)
    ben.ask("leave", seat=1), finish(ann), ann.act("next_game")
    assert (ann.game, ann.names) == (None, ["Ann"])


def test_the_game_is_abandoned_when_the_last_person_leaves(evening):
    ann, ben = evening.game()
    ben.ask("leave", seat=1), ann.ask("leave", seat=0)
    assert ann.game["end"]["abandoned"]


def test_to_leave_after_the_last_game_is_not_to_hand_over_to_a_computer(evening):
    ann, ben = evening.game(OUT_AT_ONCE)
    finish(ann), ben.ask("leave", seat=1)
    seat = ann.state["seats"][1]
    assert (seat["name"], seat["left"], seat["level"], ann.notices) == ("Ben", False, None, [])
    ann.act("next_game")
    assert (ann.game, ann.names) == (None, ["Ann"])


def test_whoever_stands_in_for_the_host_cannot_remove_them(evening):
    ann, ben, cy = evening.room("Ann", "Ben", "Cy")
    ann.leave()
    evening.wait(10)
    assert ben.act("remove", seat=0) == "not_host"
    ben.act("remove", seat=2)
    assert (cy.names, cy.notices, ben.notices) == (["Ann", "Ben"], [("removed", "Cy")], [])


def test_anyone_renames_themselves_during_a_game(evening):
    ann, ben = evening.game()
    assert ben.ask("rename", seat=0, name="Annie") == "not_your_seat"
    ben.ask("rename", seat=1, name="Benno")
    assert ann.names == ["Ann", "Benno"]
