from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from rummikub import Draw, Game, Play, Record, RecordError, Rules, parse_tiles
from rummikub.core.deal import calls_for_redeal
from rummikub.core.rules import PLAYERS
from tests.core.positions import careless_game

REDEAL = Rules(redeal="three_pairs")
THREE_PAIRS = "r1-3 r1-3 k10 b10 o10 k1 k5 b7 o2 o4"
NO_PAIRS = "k2 k4 k6 k8 k12 b1 b3 b5 b9 b11 o1 o3 o5 o7"


def most_pairs(game):
    return max(
        len({tile for tile in rack if rack.count(tile) > 1 and str(tile) != "j"})
        for rack in game.deal.racks
    )


@pytest.mark.parametrize(
    ("rack", "is_dealt_again"),
    [
        ("r1 r1 k5 k5 b9 b9", True),
        ("r1 r1 r1 k5 k5 b9 b9 o2 o2", True),
        ("r1 r1 k5 k5 b9 o9", False),
        ("r1 r1 k5 k5 j j", False),
        ("r1 r1 r1 k5 k5 k5", False),
    ],
)
def test_it_takes_three_different_numbered_tiles_held_twice(rack, is_dealt_again):
    assert calls_for_redeal(parse_tiles(rack), REDEAL) == is_dealt_again
    assert not calls_for_redeal(parse_tiles(rack), Rules())


@pytest.mark.parametrize("players", PLAYERS)
def test_with_any_box_just_the_deals_with_three_pairs_are_made_again(players):
    again = Counter()
    for copies, jokers, seed in product((2, 3), (0, 4), range(60)):
        rules = Rules(copies=copies, jokers=jokers)
        usual = Game.new(players, rules=rules, seed=seed)
        game = Game.new(players, rules=replace(rules, redeal="three_pairs"), seed=seed)
        assert most_pairs(game) < 3
        assert (game.deal == usual.deal) == (most_pairs(usual) < 3)
        assert (game.deal.first, game.deal.pick) == (usual.deal.first, usual.deal.pick)
        again[game.deal != usual.deal] += 1
    assert 0 < again[True] < again[False]


def test_a_record_names_the_rule_only_if_it_is_on():
    game = Game.new(rules=REDEAL, seed=0)
    assert Record.parse(str(Record(game))).game == game
    assert "redeal" not in str(Record(Game.new(seed=0)))


def test_a_record_of_a_deal_that_breaks_the_rule_is_refused():
    text = str(Record(Game.from_position([NO_PAIRS, THREE_PAIRS], opened=False)))
    with pytest.raises(RecordError, match="three pairs") as refused:
        Record.parse(text.replace("rules:", "rules: redeal=three_pairs"))
    assert text.splitlines()[refused.value.line - 1].startswith("rack 2")


def test_a_position_may_have_any_racks_and_is_still_recorded_and_sampled():
    game = Game.from_position([THREE_PAIRS, NO_PAIRS], opened=False, rules=REDEAL)
    for one in (game, game.view().sample(0)):
        assert Record.parse(str(Record(one))).game == one


def test_every_sample_comes_from_a_deal_that_the_rule_allows():
    for turn, game in enumerate(careless_game(6, 2, redeal="three_pairs")):
        sample = game.view().sample(turn)
        assert most_pairs(sample) < 3
        assert sample.view() == game.view()
        if turn % 15 == 0:
            assert Record.parse(str(Record(sample))).game == sample


@pytest.mark.parametrize("seat", [0, 1])
def test_if_three_pairs_are_played_a_sample_has_one_of_their_tiles_drawn(seat):
    game = Game.from_position([THREE_PAIRS, NO_PAIRS], opened=False, rules=REDEAL, seed=1)
    game = game.apply(Draw()).apply(Draw()).apply(Play("r1-3 / r1-3 / k10 b10 o10"))
    drawn = {str(game.view(seat).sample(seed).deal.pool[0]) for seed in range(60)}
    assert drawn == {"r1", "r2", "r3"}
