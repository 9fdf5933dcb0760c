"""Computers that stand in, on shared devices and for the host."""

from rummikub import Rules
from tests.support.deals import OUT_AT_ONCE

TURN = 60 + 1.5


def covered(person):
    return [number for number, seat in enumerate(person.state["seats"]) if seat["covered"]]


def with_a_guest(evening, sharer):
    """Ann, Ben and, on the device of one of them, a guest."""
    evening.deal.rig([])
    people = evening.room("Ann", "Ben", rules=Rules(turn_seconds=None))
    people[sharer].act("add_guest", name="Oma"), people[0].act("start")
    return people


def test_on_a_shared_device_the_other_persons_move_does_not_send_a_stand_in_away(evening):
    ann, ben = with_a_guest(evening, sharer=1)
    ann.act("draw"), evening.wait(120), ann.ask("cover", seat=1), evening.wait(5)
    assert (ben.state["you"]["seat"], ben.act("draw"), ben.ask("rename", seat=2, name="Gran")) == (
        2,
        None,
        None,
    )
    evening.wait(60)
    assert covered(ann) == [1]
    ben.ask("take_back", seat=1)
    assert covered(ann) == []


def test_the_hosts_shared_device_is_offered_a_stand_in_for_whoever_should_take_it(evening):
    ann, ben = with_a_guest(evening, sharer=0)
    ann.act("draw"), ben.act("draw")
    assert (ann.state["you"]["may_cover"], ann.ask("cover", seat=2)) == ([2], None)
    assert ann.state["you"]["seat"] == 0, "the rack on show is of someone who is playing"
    evening.wait(5)
    assert (ann.game["turn"], ann.state["you"]["may_cover"]) == (0, [])


def test_a_stand_in_lasts_to_the_end_of_the_match_and_no_longer(evening):
    ann, ben = evening.game(OUT_AT_ONCE, rounds=1)
    ben.leave(), ann.ask("cover", seat=1)
    ann.act("play", table=["r1-10", "k1-4"]), ann.act("next_game")
    assert covered(ann) == [1]
    ann.act("play", table=["r1-10", "k1-4"]), ann.act("next_game")
    assert (ann.game["number"], covered(ann)) == (3, [])


def test_a_covered_host_hands_on_the_hosts_powers_until_they_are_back(evening):
    evening.deal.rig([])
    ann, ben, cy = evening.room("Ann", "Ben", "Cy")
    ann.act("start"), evening.wait(TURN), ben.ask("cover", seat=0), cy.leave()
    assert (ben.state["host"], ben.ask("cover", seat=2)) == (1, None)
    cy.enter(), ben.leave(), evening.wait(10)
    assert (cy.state["host"], cy.ask("cover", seat=1)) == (2, None)
    ann.ask("take_back")
    assert cy.state["host"] == 0
