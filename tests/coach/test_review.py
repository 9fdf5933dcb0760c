from functools import partial

import pytest

from rummikub import Game, Rules, Timeout, format_tiles, make_bot
from rummikub.coach.review import turns as review
from rummikub.coach.review.report import review_json
from rummikub.coach.review.turns import review_turns
from tests.coach.games import MOVES, record_of


def marks(record):
    return [(turn.missed, format_tiles(turn.best)) for turn in review_turns(record.game)]


def test_a_missed_opening_play_and_win_are_each_marked():
    found = marks(record_of())
    assert [missed for missed, _ in found] == [None, "opening", "play", None, "win", None, None]
    assert [found[1][1], found[2][1], found[4][1]] == ["r10 r11 r12 r13", "k4", "k4 b6 b7"]


def test_holding_a_tile_back_is_no_mark():
    assert marks(record_of())[3] == (None, "r10 r11 r12 r13")


def test_a_mark_says_how_many_sets_the_play_breaks():
    broken = [turn.broken for turn in review_turns(record_of().game)]
    assert broken == [None, 0, 1, None, 1, None, None]


def test_running_out_of_time_with_a_play_in_hand_is_marked():
    turn = review_json(record_of([*MOVES[:2], Timeout(MOVES[0].table)]))["turns"][-1]
    assert (turn["timed_out"], turn["drawn"], turn["missed"]) == (True, "b6", "play")


def test_a_game_that_has_not_begun_has_an_empty_review():
    reviewed = review_json(record_of([]))
    assert (reviewed["turns"], reviewed["end"]["scores"]) == ([], None)


def test_a_turn_too_hard_to_solve_is_left_unjudged(monkeypatch):
    monkeypatch.setattr(review, "search_in", partial(review.search_in, budget=1))
    turn = review_json(record_of())["turns"][4]
    assert (turn["best"], turn["missed"]) == (None, None)


@pytest.mark.parametrize("options", [{}, {"joker_reuse": "with_rack_tile", "opening_points": 50}])
def test_a_player_who_always_plays_the_most_misses_nothing(options):
    game = Game.new(2, seed=5, rules=Rules(**options))
    bots = make_bot("greedy", seed=0), make_bot("easy", seed=0)
    while not game.is_over:
        game = game.apply(bots[game.turn].choose(game.view()))
    turns = list(review_turns(game))
    assert all(len(turn.best) >= len(turn.turn.played) for turn in turns)
    assert {turn.turn.seat for turn in turns if turn.missed} == {1}
