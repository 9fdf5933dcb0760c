from dataclasses import replace
from itertools import dropwhile, islice, pairwise
from random import Random

import pytest

from rummikub import Game, Pass, Play, Turn, make_bot, parse_tiles
from rummikub.bots.habits import turn_counts
from rummikub.bots.master import figures_for
from rummikub.bots.model.networks import trained_model
from rummikub.bots.rivals import Habit, guesses
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import states
from rummikub.core.tiles import tiles_on
from tests.bots.tables import game_at, last_state, turns_of

BUSY_TABLE = "k1 k2 k3 k4 / b1 b2 b3 b4 / o1 o2 o3 o4"


def with_rival_who_plays(game):
    play = Turn(1, game.table, played=parse_tiles("k4"))
    return replace(game, history=(play, play))


def empty_pool(names, seed):
    """The first state of a game in which seat 0 is to move and the pool is empty."""
    return next(g for g, _ in turns_of(names, seed) if not g.pool and g.turn == 0)


def games_of(rivals, count):
    return [last_state(["master", *rivals], seed) for seed in range(count)]


def test_master_mostly_draws_and_opens_before_the_pool_is_empty():
    for game in games_of(["greedy", "hoarder", "patient"], 5):
        own = [turn for turn in game.history if turn.seat == 0]
        assert sum(bool(turn.drawn) for turn in own) > 2 * sum(
            bool(turn.played) for turn in own[:-1]
        )
        assert game.opened[0] or game.pool


def test_among_hoarders_master_skips_draws_so_as_to_move_third_on_the_empty_pool():
    places = []
    for game in games_of(["hoarder"] * 3, 20):
        if not game.pool:
            last_to_draw = next(turn.seat for turn in reversed(game.history) if turn.drawn)
            places.append(-last_to_draw % 4)
    assert places.count(3) > 0.7 * len(places)


def test_on_an_empty_pool_master_seldom_lays_tiles_for_a_hoarder_who_has_yet_to_move():
    turns = []
    for game in games_of(["greedy", "hoarder", "patient"], 16):
        late = list(dropwhile(lambda state: state.pool, states(game)))
        turns += [
            after for before, after in pairwise(late[:3]) if before.turn == 0 and after.racks[0]
        ]
    assert sum(bool(state.history[-1].played) for state in turns) < len(turns) / 2


def test_the_weights_fit_the_features():
    view = Game.new(4, seed=0).view()
    turn, (choice,) = figures_for(view, TableSolver((), view.rules, opened=False), [()])
    for network in trained_model().networks:
        assert {len(weights) for _, weights in network.of_turn} == {len(turn)}
        assert set(map(len, network.of_choice)) == {len(choice)}


@pytest.mark.parametrize("seed", [0, 2, 3, 4])
def test_on_an_empty_pool_master_gets_below_a_patient_rival_without_letting_it_out(seed):
    game = empty_pool(["patient", "patient"], seed)
    master, patient = make_bot("master", seed=seed), make_bot("patient")
    while not game.is_over:
        game = game.apply((patient if game.turn else master).choose(game.view()))
    assert game.result.winners == (0,)


def test_master_tells_those_who_feed_the_table_from_those_who_hoard():
    view = last_state(["patient", "greedy", "hoarder", "medium"], seed=1).view(0)
    assert [seen.feeds_table for seen in turn_counts(view)] == [False, True, False, True]


def test_guesses_share_out_the_unseen_tiles_and_heed_a_pass():
    game = empty_pool(["patient"] * 4, seed=0)
    view = replace(game, turn=3).apply(Pass()).view()
    deals = list(islice(guesses(view, TableSolver(view.table, view.rules, True), Random(0)), 100))
    for guess in deals:
        assert tuple(map(len, guess.racks)) == view.rack_sizes
        assert tuple(sorted(tiles_on(guess.racks[1:]))) == view.unseen
    assert sum(guess.habits[3] is Habit.EAGER for guess in deals) < 5


def test_guesses_give_a_tile_that_fits_the_table_to_a_hoarder_rather_than_to_a_feeder():
    game = with_rival_who_plays(game_at("k9", BUSY_TABLE, players=3, pool=0))
    game = replace(game, history=(*game.history, Turn(2, game.table, drawn=1)))
    view = game.view()
    deals = list(islice(guesses(view, TableSolver(view.table, view.rules, True), Random(0)), 50))
    [fits] = parse_tiles("k5")
    feeder, hoarder = (sum(guess.racks[seat].count(fits) for guess in deals) for seat in (1, 2))
    assert feeder < hoarder / 3


def test_a_rival_who_starts_a_position_opened_is_read_from_their_first_turn():
    game = Game.from_position(["k1 k9", "r8 b2"], "r5 r6 r7", turn=1, seed=0)
    view = game.apply(Play("r5 r6 r7 r8")).view()
    assert turn_counts(view)[1].feeds_table
