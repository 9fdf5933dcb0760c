"""Bots and hints keep to any mix of house rules. A benchmark of this name plays many more."""

from random import Random

import pytest

from rummikub import Play, Record
from rummikub.coach.hints import find_hint
from tests.bots.tables import BOTS, played, random_game, turns_of
from tests.support.deals import game_at
from tests.support.house_rules import random_rules


@pytest.mark.parametrize("seed", range(12))
def test_a_game_under_any_mix_ends_and_its_record_replays(seed):
    game = random_game(seed)
    assert Record.parse(str(Record(game))).game == game
    assert sum(game.result.scores) == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_is_legal_and_is_given_whenever_there_is_a_play(seed):
    for game, _ in turns_of(["easy", "medium"], seed, random_rules(Random(f"hint {seed}"))):
        hints = [find_hint(game.view().position, biggest=biggest) for biggest in (False, True)]
        assert bool(hints[0]) == bool(hints[1])
        for hint in filter(None, hints):
            assert game.apply(Play(hint.table)).history[-1].played == hint.played


@pytest.mark.parametrize("name", BOTS[1:])
def test_a_bot_sees_a_way_out_that_only_a_house_rule_allows(name):
    rules = random_rules(Random(0), runs="one_high", opening_turn="play_on", opening_points=30)
    game = game_at(["k11 k12 k13 k1 r1", "b5"], "r11 r12 r13", opened=False, rules=rules)
    assert played(name, game) == "k1 k11 k12 k13 r1"
