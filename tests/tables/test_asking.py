"""A stranger asks for a seat that they say is theirs."""

import pytest

from rummikub.tables.listing import involvements
from rummikub.tables.settings import DAY
from tests.support.deals import OUT_AT_ONCE


def answer(person, grant=True):
    return person.ask("answer", request=person.state["requests"][0]["id"], grant=grant)


def asking_for(evening, owner, player="Stranger"):
    """The owner goes away, and someone asks for their seat."""
    (seat,), stranger = owner.state["you"]["seats"], evening.person(player, owner.code).enter()
    owner.leave()
    assert stranger.ask("ask_seat", name="Anyone", seat=seat) is None
    return stranger


def win_now(*people):
    """The rigged deal gives seat 0 a rack that goes out at once."""
    while turn := people[0].game["turn"]:
        people[turn].act("draw")
    assert people[0].act("play", table=["r1-10", "k1-4"]) is None


@pytest.fixture
def three(evening):
    def start(**settings):
        evening.deal.rig([OUT_AT_ONCE])
        people = evening.room("Ann", "Ben", "Cy", **settings)
        people[0].act("start")
        return people

    return start


def test_a_program_neither_hosts_before_a_person_nor_is_waited_for(evening):
    (ann,) = evening.room("Ann")
    bot, ben, cy = (evening.person(name, ann.code).enter() for name in ("Bot", "Ben", "Cy"))
    for one in bot, ben, cy:
        one.ask("join", name=one.player, program=one is bot)
    ann.act("remove", seat=0)
    assert ben.act("start") is None
    stranger = asking_for(evening, cy)
    answer(ben)
    assert stranger.state["you"]["seats"] == [2]


def test_a_rack_is_given_only_if_every_other_person_agrees_and_everyone_is_told(evening, three):
    ann, ben, cy = three()
    rack, stranger = ann.state["you"]["rack"], asking_for(evening, ann)
    evening.wait(10), answer(ben)  # who is host by now
    (request,) = stranger.state["requests"]
    assert (request["awaits"], stranger.state["you"]["rack"]) == ([2], "")
    assert [one.state["you"]["to_answer"] for one in (ben, cy)] == [[], [request["id"]]]
    assert answer(stranger) == "not_host"
    answer(cy)
    assert stranger.state["you"]["rack"] == rack
    assert ben.notices == ann.enter().notices == [("given", "Ann")]
    assert (ann.state["you"]["rack"], ann.state["you"]["may_take_back"]) == ("", [0])


def test_nor_between_the_games_of_a_match_can_one_alone_give_it(evening, three):
    ann, ben, _ = three(rounds=1)
    ann.act("play", table=["r1-10", "k1-4"])
    stranger = asking_for(evening, ben)
    answer(ann)
    assert stranger.state["you"]["seats"] == []


def test_in_the_waiting_room_the_host_decides(evening):
    ann, ben, cy = evening.room("Ann", "Ben", "Cy")
    stranger = asking_for(evening, ben)
    assert (answer(cy), answer(ann)) == ("not_host", None)
    assert stranger.state["you"]["seats"] == [1]


@pytest.mark.parametrize("objector", [1, 2])
def test_any_one_no_ends_it_and_the_asker_is_told(evening, three, objector):
    people = three()
    stranger = asking_for(evening, people[1])
    answer(people[0]), answer(people[1].enter() if objector == 1 else people[2], grant=False)
    assert (stranger.state["requests"], stranger.notices) == ([], [("declined", "Ben")])


def test_each_request_has_its_own_code_and_the_loser_of_two_is_told(evening):
    ann, ben = evening.game()
    first, second = asking_for(evening, ben), asking_for(evening, ben.enter(), "Another")
    assert len({request["code"] for request in ann.state["requests"]}) == 2
    answer(ann)
    assert (first.state["you"]["seats"], second.notices[0]) == ([1], ("lapsed", "Ben"))


def test_over_days_it_also_waits_a_day_and_an_owner_who_plays_on_has_said_no(evening):
    ann, ben = evening.game(days_per_turn="unlimited")
    stranger = asking_for(evening, ann)
    answer(ben), evening.wait(DAY - 1), evening.run(ben.table.wake())
    assert (stranger.state["you"]["seats"], len(stranger.state["requests"])) == ([], 1)
    ann.enter().act("draw"), ann.leave(), evening.wait(2), evening.run(ben.table.wake())
    assert (stranger.state["you"]["seats"], stranger.notices) == ([], [("declined", "Ann")])


def test_the_former_owner_takes_the_seat_back_and_the_game_counts_for_nothing(evening):
    ann, ben = evening.game(OUT_AT_ONCE, rounds=1)
    rack, stranger = ben.state["you"]["rack"], asking_for(evening, ben)
    answer(ann), evening.run(ben.arrive(most_watchers=0))
    assert ben.ask("take_back") is None
    assert (ben.state["you"]["rack"], stranger.state["you"]["rack"]) == (rack, "")
    assert stranger.ask("take_back") == "not_your_seat"
    ann.act("play", table=["r1-10", "k1-4"])
    assert (ann.game["void"], ann.game["end"]["scores"], ann.state["match"]["results"]) == (
        True,
        [],
        [],
    )
    ann.act("next_game")
    assert not ann.game["void"]


def test_a_stranger_cannot_shake_off_the_former_owner(evening):
    ann, ben = evening.game()
    stranger, accomplice = asking_for(evening, ben), evening.person("Accomplice", ann.code).enter()
    answer(ann), stranger.ask("seat_key", seat=1)
    accomplice.ask("claim", key=stranger.last("seat_key")["key"]), accomplice.ask("leave", seat=1)
    ben.enter().ask("take_back")
    assert (ben.state["you"]["seats"], ben.state["seats"][1]["left"]) == ([1], False)


def test_over_days_the_owner_has_their_day_even_before_the_deal(evening):
    ann, ben = evening.room("Ann", "Ben", days_per_turn=1)
    stranger = asking_for(evening, ben)
    answer(ann)
    assert stranger.state["you"]["seats"] == []


def test_dealing_again_does_not_save_a_game_that_a_stranger_held_a_rack_in(evening):
    ann, ben = evening.game(OUT_AT_ONCE, rounds=2)
    evening.deal.rig([OUT_AT_ONCE])
    ann.act("play", table=["r1-10", "k1-4"]), ann.act("next_game")
    honest, stranger = ann.state["match"]["results"], asking_for(evening, ben)
    answer(ann), win_now(ann, stranger), ann.act("next_game")
    assert len(ann.state["match"]["results"]) == 2
    ben.enter().ask("take_back")
    assert (ann.state["match"]["results"], ann.game["void"]) == (honest, True)


def test_a_match_that_goes_on_again_has_a_computer_for_whoever_left_at_its_end(evening, three):
    ann, ben, cy = three(rounds=1)
    for _ in range(2):
        win_now(ann, ben, cy), ann.act("next_game")
    stranger = asking_for(evening, ben)
    answer(ann), answer(cy), win_now(ann, stranger, cy), cy.ask("leave", seat=2)
    ben.enter().ask("take_back")
    assert (ann.act("next_game"), ann.state["seats"][2]["left"]) == (None, True)


def test_an_owner_who_gets_their_seat_back_by_asking_keeps_it(evening):
    ann, ben = evening.game()
    stranger = asking_for(evening, ben)
    answer(ann), stranger.leave(), ben.enter().ask("ask_seat", name="Ben", seat=1), answer(ann)
    assert (ben.state["you"]["seats"], stranger.enter().ask("take_back")) == ([1], "not_your_seat")


def test_two_seats_taken_back_leave_no_void_game_in_the_match(evening, three):
    ann, ben, cy = three(rounds=3)
    first = asking_for(evening, ben)
    answer(ann), answer(cy), win_now(ann, first, cy), ann.act("next_game")
    second = asking_for(evening, cy, "Another")
    answer(ann), answer(first), ben.enter().ask("take_back")
    for _ in range(2):
        win_now(ann, ben, second), ann.act("next_game")
    cy.enter().ask("take_back")
    assert ann.state["match"]["results"] == []


def test_a_seat_that_is_taken_back_has_its_own_name_again(evening):
    ann, ben = evening.game()
    stranger = asking_for(evening, ben)
    answer(ann), stranger.ask("rename", seat=1, name="Loser"), ben.enter().ask("take_back")
    assert ann.state["seats"][1]["name"] == "Ben"


def test_a_game_that_ended_before_the_seat_was_given_still_counts(evening):
    ann, ben = evening.game(OUT_AT_ONCE)
    ann.act("play", table=["r1-10", "k1-4"]), asking_for(evening, ben), answer(ann)
    ben.enter().ask("take_back")
    assert (ben.state["you"]["seats"], ben.game["end"]["winners"]) == ([1], [0])


def test_someone_on_a_shared_device_moves_to_their_own_when_that_device_agrees(evening):
    ann, ben = evening.room("Ann", "Ben", days_per_turn=1)
    ann.act("add_guest", name="Oma"), ann.act("start")
    oma = evening.person("Oma", ann.code).enter()
    oma.ask("ask_seat", name="Oma", seat=2)
    assert (answer(ben), answer(ann)) == ("player_present", None)
    assert (oma.state["you"]["seats"], ann.state["you"]["may_take_back"]) == ([2], [])


def test_a_seat_is_neither_asked_for_nor_given_while_its_owner_is_there(evening):
    ann, ben = evening.game()
    assert (
        evening.person("Early", ann.code).enter().ask("ask_seat", name="Ben", seat=1)
        == "player_present"
    )
    asking_for(evening, ben), ben.enter()
    assert answer(ann) == "player_present"


def test_a_player_cannot_ask_for_a_second_seat_nor_anyone_for_a_computers(evening):
    ann, ben = evening.game(computers=("easy",))
    ben.leave()
    assert ann.ask("ask_seat", name="Ann", seat=2) == "not_now"
    stranger = evening.person("Stranger", ann.code).enter()
    assert stranger.ask("ask_seat", name="Ben", seat=1) == "player_present"


def test_against_computers_alone_there_is_nobody_to_ask(evening):
    (ann,) = evening.position("k1", "b9", computers=["easy"])
    stranger = evening.person("Stranger", ann.code).enter()
    ann.leave()
    assert stranger.ask("ask_seat", name="Ann", seat=0) == "nobody_to_ask"


def test_the_home_page_asks_a_person_and_not_a_program_to_seat_a_newcomer(evening):
    (first,) = evening.room("First")
    bot, ann, cy = (evening.person(name, first.code).enter() for name in ("Bot", "Ann", "Cy"))
    bot.ask("join", name="Bot", program=True), ann.ask("join", name="Ann")
    first.act("remove", seat=0), ann.act("start"), cy.ask("ask_seat", name="Cy")
    news = {player: one.news for player, one in involvements(evening.store.tables[cy.code]).items()}
    assert news == {"Bot": None, "Ann": "must_answer", "Cy": "has_asked"}
