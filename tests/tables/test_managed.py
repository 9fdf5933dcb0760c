"""Tables that no player hosts: at an event, and among strangers."""

import json
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from rummikub import Rules
from rummikub.tables.document import from_document, to_document
from rummikub.tables.live_events import GuestsCutOff
from rummikub.tables.managed import (
    new_managed_table,
    seats_stood_in_for,
    stopped,
    with_next_game,
    with_seat_given,
)
from rummikub.tables.management import Management
from rummikub.tables.runtime import Waits, deal_at_random
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from tests.support.deals import OUT_AT_ONCE
from tests.tables.evening import Evening

CODE = "BBBBBB"
TURN = 60 + Waits().late_move
BREAK = Waits().between_games
WAIT = 90
GOING_OUT = ["r1-10", "k1-4"]
EVENT = Management(games=2, stand_in_seconds=WAIT, event="E", round=3, table=4)
STRANGERS = Management(games=1, stand_in_seconds=WAIT)


def dealt(terms, names=("Ann", "Ben"), deal=deal_at_random, **settings):
    seats = tuple(Seat(name, name) for name in names)
    return new_managed_table(CODE, seats, Settings(**settings), terms, deal)


def seated(evening, terms=EVENT, names=("Ann", "Ben"), rack=OUT_AT_ONCE, absent=(), **settings):
    evening.deal.rig([rack])
    evening.store.tables[CODE] = replace(dealt(terms, names, evening.deal, **settings), events=())
    people = [evening.person(name, CODE) for name in names]
    return [one if one.player in absent else one.enter() for one in people]


def wake(evening):
    async def visit():
        async with evening.tables.visit(CODE) as table:
            await table.wake()

    evening.run(visit())


def edit(evening, change):
    async def changed(state):
        return change(state)

    evening.run(evening.tables.live[CODE].update(changed))


def stored(evening):
    return evening.store.tables[CODE]


def covered(person):
    return [number for number, seat in enumerate(person.state["seats"]) if seat["covered"]]


def test_the_state_names_the_table_and_has_no_host_and_no_seed(evening):
    ann, _ = seated(evening, replace(EVENT, seed="our-secret"), hints=True)
    assert [ann.state["managed"][key] for key in ("event", "round", "table")] == ["E", 3, 4]
    assert (ann.state["host"], ann.state["hints"], ann.act("hint")) == (None, False, "hints_off")
    assert "our-secret" not in json.dumps(ann.received) + repr(stored(evening))


def test_the_terms_are_stored():
    state = stopped(dealt(replace(EVENT, seed="s")))
    assert from_document(CODE, 0, json.loads(json.dumps(to_document(state))), state.game) == state


@pytest.mark.parametrize("terms", [EVENT, STRANGERS])
def test_no_player_has_a_hosts_powers_or_can_give_a_seat_away(evening, terms):
    ann, _ = seated(evening, terms, absent=["Ben"])
    watcher, before = evening.person("Cy", CODE).enter(), stored(evening)
    refusals = [
        *(ann.act(kind) for kind in ("abandon", "reopen", "start")),
        *(ann.ask(kind) for kind in ("pause", "resume", "go_on")),
        ann.ask("cover", seat=1),
        ann.ask("seat_key", seat=0),
        ann.ask("rename", seat=0, name="Ann Smit"),
        ann.ask("set_pace", pace="fast"),
        watcher.ask("ask_seat", name="Ben", seat=1),
        watcher.ask("ask_seat", name="Cy"),
        watcher.ask("join", name="Cy"),
    ]
    assert (set(refusals), stored(evening)) == ({"no_host"}, before)
    assert ann.state["you"]["may_cover"] == watcher.state["you"]["may_ask_for"] == []


def test_a_seed_gives_every_table_of_a_size_the_same_deals_and_the_start_passes_round():
    def deals(seed, names):
        state = dealt(replace(EVENT, seed=seed), names)
        later = [replace(state, game=None, game_number=number) for number in (1, 2, 3)]
        return [one.game.deal for one in (state, *(with_next_game(s, None) for s in later))]

    ours = deals("s", "ABC")
    assert ours == deals("s", "DEF")
    assert [deal.first for deal in ours] == [0, 1, 2, 0]
    others = [*ours, *deals("t", "ABC"), *deals("s", "ABCD")]
    assert len({deal.racks[0] for deal in others}) == len(others)


def test_the_next_game_deals_itself_and_one_player_cannot_rush_the_other(evening):
    ann, ben = seated(evening)
    ann.act("play", table=GOING_OUT), ann.act("next_game"), evening.wait(BREAK - 1)
    assert (ben.game["number"], ben.state["managed"]["ready"]) == (1, [0])
    evening.wait(1)
    assert (ben.game["number"], ben.game["turn"], ben.state["managed"]["ready"]) == (2, 1, [])


def test_it_deals_at_once_when_all_who_are_present_ask_and_never_after_the_last_game(evening):
    ann, ben, _ = seated(evening, names=("Ann", "Ben", "Cy"), rules=Rules(match_target=100))
    ann.act("play", table=GOING_OUT), _.leave(), ann.act("next_game"), ben.act("next_game")
    assert ann.game["number"] == 2, "and a target does not cut the round short"
    ben.act("draw"), _.enter().act("draw"), ann.act("play", table=GOING_OUT), evening.wait(BREAK)
    assert (ann.game["number"], ann.state["managed"]["over"]) == (2, True)
    assert ann.act("next_game") == "not_now"


def test_the_clock_waits_for_someone_who_has_not_come_until_they_get_a_stand_in(evening):
    ann, ben = seated(evening, rack="", absent=["Ben"])
    ann.act("draw"), evening.wait(WAIT - 1)
    assert (ann.game["turns"], covered(ann), ann.state["managed"]["stand_in_in"]) == (1, [], WAIT)
    evening.wait(5)
    assert (ann.game["turns"], covered(ann)) == (2, [1])
    ben.enter(), ann.act("draw"), evening.wait(5)
    assert (covered(ann), ben.act("draw")) == ([], None)


def test_coming_back_for_the_last_turns_does_not_make_a_stand_ins_game_ones_own(evening):
    ann, ben = seated(evening, rack="")
    ben.ask("leave", seat=1)
    for _ in range(2):
        ann.act("draw"), evening.wait(10)
    ben.ask("take_back")
    for stood_in_for in ([1], []):
        ann.act("draw"), ben.act("draw")
        assert seats_stood_in_for(stored(evening)) == stood_in_for


def test_closing_the_page_does_not_stop_the_clock_or_shorten_the_organisers_wait(evening):
    ann, ben = seated(evening, replace(EVENT, stand_in_seconds=300), rack="")
    ben.leave()
    for _ in range(3):
        ann.act("draw"), evening.wait(TURN)
    assert (ann.game["turns"], covered(ann)) == (6, [])


def test_someone_who_misses_two_turns_gets_a_stand_in_until_they_ask(evening):
    ann, ben = seated(evening, rack="")
    evening.wait(TURN), ben.act("draw")
    assert (ann.state["managed"]["last_chance"], covered(ann)) == ([0], [])
    evening.wait(TURN + 30)
    assert (covered(ann), ann.state["paused"]) == ([0], False)
    ann.ask("take_back")
    assert covered(ann) == []


def test_with_no_clock_an_idle_player_gets_a_stand_in(evening):
    ann, _ = seated(evening, rack="", rules=Rules(turn_seconds=None))
    evening.wait(Waits().idle_player + 5)
    assert (covered(ann), ann.game["turns"]) == ([0], 1)


def test_at_an_event_leaving_means_a_stand_in_which_the_result_shows(evening):
    ann, ben = seated(evening, replace(EVENT, games=1))
    ben.ask("leave", seat=1), ben.ask("take_back")
    assert covered(ann) == []
    ben.ask("leave", seat=1), ann.act("play", table=GOING_OUT)
    assert [(seat.player, seat.covered) for seat in stored(evening).seats] == [
        ("Ann", False),
        ("Ben", True),
    ]


def test_it_plays_to_its_end_with_nobody_connected_and_then_leaves_memory(evening):
    seated(evening, absent=["Ann", "Ben"], rack="")
    wake(evening), evening.wait(3600)
    assert (len(stored(evening).match.results), evening.tables.live) == (2, {})


def test_a_table_that_has_been_deleted_leaves_memory(evening):
    seated(evening, absent=["Ann", "Ben"])
    wake(evening), evening.store.tables.clear(), evening.wait(WAIT + 60)
    assert evening.tables.live == {}


def test_nobody_is_replaced_while_guests_cannot_reach_the_server(evening, monkeypatch):
    ann, ben = seated(evening, STRANGERS, rack="")
    table = ann.table
    ann.leave(), ben.leave()
    with monkeypatch.context() as stopped_date:
        stopped_date.setattr(evening.time, "date", lambda: 0)
        table.post(GuestsCutOff()), evening.wait(10 * WAIT)
    assert (stored(evening).people, stored(evening).turns) == ([0, 1], 0)
    ann.enter(), evening.wait(WAIT)
    assert stored(evening).people == [0]


def test_if_no_stranger_comes_back_after_a_restart_the_game_counts_for_nothing(evening):
    seated(evening, STRANGERS, absent=["Ann", "Ben"])
    wake(evening), evening.wait(WAIT)
    assert (stored(evening).status, stored(evening).result) == ("finished", None)


def test_the_organiser_gives_a_seat_to_another_device_for_good(evening):
    ann, ben = seated(evening, rack="")
    edit(evening, lambda state: with_seat_given(state, 0, "Ann's tablet"))
    assert ann.notices == ben.notices == [("reassigned", "Ann")]
    assert (ann.state["you"]["rack"], ann.ask("take_back")) == ("", "not_your_seat")
    assert evening.person("Ann's tablet", CODE).enter().act("draw") is None
    assert not ben.game["void"]


@pytest.mark.parametrize("is_between_games", [False, True])
def test_the_organiser_stops_a_table(evening, is_between_games):
    ann, _ = seated(evening)
    if is_between_games:
        ann.act("play", table=GOING_OUT)
    edit(evening, stopped), evening.wait(BREAK)
    assert (ann.game["number"], ann.state["managed"]["over"]) == (1, True)
    assert ann.game["end"]["abandoned"] != is_between_games


@pytest.mark.parametrize("how", ["says so", "closes the page", "walks away"])
def test_a_stranger_who_leaves_loses_even_if_their_computer_goes_out(evening, how):
    ann, ben = seated(evening, replace(STRANGERS, stand_in_seconds=30), rules=Rules())
    if how == "says so":
        ann.ask("leave", seat=0)
    elif how == "closes the page":
        ann.leave(), evening.wait(30)
    else:
        evening.wait(TURN), ben.act("draw"), evening.wait(TURN)
    assert (ben.state["seats"][0]["left"], ben.state["hints"]) == (True, False)
    assert evening.person("Ann", CODE).enter().ask("take_back") == "not_your_seat"
    while not ben.game["end"]:
        ben.act("draw"), evening.wait(5)
    end = ben.game["end"]
    assert end["racks"][0] == "" or how == "walks away", "which has drawn two more"
    assert (end["winners"], end["scores"]) == ([1], [-1, 1])


def test_when_all_the_strangers_leave_nobody_wins(evening):
    ann, ben = seated(evening, STRANGERS)
    ben.ask("leave", seat=1), ann.ask("leave", seat=0), evening.wait(600)
    assert (ben.game["end"]["abandoned"], ben.game["end"]["winners"]) == (False, [])


@pytest.mark.parametrize("seed", range(12))
def test_whatever_people_and_the_store_do_it_plays_exactly_its_games(seed):
    rng, terms = Random(seed), [EVENT, STRANGERS][seed % 2]
    with closing(Evening()) as evening:
        rules = Rules(turn_seconds=rng.choice([15, None]))
        people = seated(evening, terms, ("Ann", "Ben", "Cy"), rules=rules)
        for _ in range(60):
            evening.store.fault = rng.choice([None, None, None, "down", "no_answer"])
            person = rng.choice(people)
            if not person.table:
                evening.store.fault = None
                person.enter()
            elif (kind := rng.choice(["close", "draw", "next_game", "take_back"])) == "close":
                person.leave()
            else:
                person.ask(kind) if kind == "take_back" else person.act(kind)
            evening.wait(rng.choice([0, 1, 20, 100]))
        evening.store.fault = None
        evening.wait(7200)
        state = stored(evening)
        assert (state.status, state.game_number) == ("finished", terms.games)
        assert [sum(result.scores) for result in state.match.results] == [0] * terms.games


def test_a_dead_connection_is_looked_for_in_the_mover_and_between_games_in_everyone(evening):
    ann, _ = seated(evening)
    table = evening.tables.live[CODE]
    assert table.live_state.awaited == {"Ann"}
    ann.act("play", table=GOING_OUT)
    assert table.live_state.awaited == {"Ann", "Ben"}
    evening.wait(BREAK)
    assert table.live_state.awaited == {"Ben"}
