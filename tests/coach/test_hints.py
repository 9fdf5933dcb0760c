from functools import partial

import pytest

from rummikub import Game, Play, Rules, format_table, format_tiles, make_bot
from rummikub.coach import hints
from rummikub.coach.hints import find_hint
from rummikub.core.game import states
from rummikub.solver import TooHardError, best_tiles
from tests.support.deals import game_at


def hint(rack, table="", opened=True, biggest=False, **options):
    game = game_at([rack, "k13"], table, opened=opened, rules=Rules(**options))
    play = find_hint(game.view().position, biggest=biggest)
    if play:
        game.apply(Play(play.table))
    return play


def positions(seed, **options):
    game, bot = Game.new(3, seed=seed, rules=Rules(**options)), make_bot("easy", seed=seed)
    while not game.is_over:
        game = game.apply(bot.choose(game.view()))
    return list(states(game))[:-1]


def test_the_simplest_play_comes_first_and_the_biggest_on_request():
    position = "r7 k4 b4 o12", "r4 r5 r6"
    assert format_table(hint(*position).table) == "r4 r5 r6 r7"
    assert format_tiles(hint(*position, biggest=True).played) == "k4 b4 r7"


def test_there_is_no_hint_without_a_play():
    assert hint("k1 b5", "r4 r5 r6") is None
    assert hint("k1 b5", "r4 r5 r6", biggest=True) is None


def test_a_joker_is_suggested_only_when_nothing_else_is_plain():
    assert format_tiles(hint("j r5", "r3 r4 r5 r6 r7").played) == "r5"
    assert format_tiles(hint("j k1", "r3 r4 r5").played) == "j"


def test_an_opening_hint_lays_no_more_sets_than_it_needs():
    assert format_tiles(hint("k1 k2 k3 r10 r11 r12", opened=False).played) == "r10 r11 r12"
    assert len(hint("k1 k2 k3 b4 b5 b6 r4 r5 r6", opened=False).table) == 2
    assert len(hint("k1 k2 k3 b3 b4 b5 r3 r4 r5", opened=False).table) == 3


def test_an_opening_hint_does_not_go_on_to_the_table_though_the_rules_allow_it():
    rack = "k1-3 b3-5 r3-5 k5 k9 k13 b7 o1 o9 o13 r7 r11 b1"
    table = "k6-8 / k10-12 / b8-12 / o2-4 / o6-8 / o10-12 / r8-10"
    play = hint(rack, table, opened=False, opening_turn="play_on")
    assert format_tiles(play.played) == "k1 k2 k3 b3 b4 b5 r3 r4 r5"


def test_before_opening_the_table_is_left_alone():
    assert hint("r7 k1 k2 k3", "r4 r5 r6", opened=False) is None


def test_a_play_that_no_glance_finds_is_still_found():
    play = hint("o1 o2 k9", "k1 k2 k3 / b1 b2 b3 / r1 r2 r3")
    assert (len(play.played), play.broken) == (1, 3)


def test_a_search_past_its_budget_is_refused_rather_than_called_no_play(monkeypatch):
    monkeypatch.setattr(hints, "search_in", partial(hints.search_in, budget=1))
    with pytest.raises(TooHardError):
        hint("o1 o2 k9", "k1 k2 k3 / b1 b2 b3 / r1 r2 r3")


@pytest.mark.parametrize(
    "options",
    [
        *({"joker_reuse": reuse} for reuse in ("new_set", "with_rack_tile", "free")),
        {"opening_turn": "play_on", "opening_points": 50, "opening_jokers": "barred"},
    ],
    ids=str,
)
def test_there_is_a_legal_hint_exactly_when_there_is_a_play(options):
    for game in positions(len(str(options)), **options):
        view = game.view()
        most = best_tiles(view.rack, view.table, opened=view.has_opened, rules=view.rules)
        simplest, biggest = (find_hint(view.position, biggest=biggest) for biggest in (False, True))
        assert bool(simplest) == bool(biggest) == bool(most)
        if most:
            assert len(simplest.played) <= len(biggest.played) == len(most)
            for play in (simplest, biggest):
                assert game.apply(Play(play.moves[-1].table)).history[-1].played == play.played
