"""On small positions, the solver must agree with trying everything and asking the referee."""

from random import Random

import pytest

from rummikub import Rules, best_plays, solve
from rummikub.core.scoring import rack_total
from rummikub.core.tiles import holds, without
from rummikub.solver import Search
from tests.solver.brute_force import every_play
from tests.solver.positions import JOKER_OPTIONS, position, random_position
from tests.support.house_rules import random_rules


def assert_agrees(position):
    plays = every_play(position)
    solutions = list(position.plays())
    assert sorted((s.played, s.broken) for s in solutions) == sorted(plays.items()), position
    assert not any(position.refusal(solution.table) for solution in solutions), position
    sizes = [len(solution.played) for solution in solutions]
    assert sizes == sorted(sizes, reverse=True), position
    worths = {"tiles": len, "points": lambda tiles: rack_total(tiles, position.rules)}
    for objective, worth in worths.items():
        best = position.ask(solve, objective=objective)
        wanted = min(((-worth(tiles), broken) for tiles, broken in plays.items()), default=None)
        assert (best and (-worth(best.played), best.broken)) == wanted, position
    goes_out = bool(
        Search(
            position.rack, position.table, position.opened, position.rules, must_play=position.rack
        ).best_tiles()
    )
    assert goes_out == (tuple(sorted(position.rack)) in plays), position


@pytest.mark.parametrize("reuse", JOKER_OPTIONS)
@pytest.mark.parametrize(
    ("jokers", "sets", "trials"), [(1, 4, 150), (2, 3, 150), (3, 2, 60), (4, 2, 40)]
)
def test_later_turns(reuse, jokers, sets, trials, sample_size):
    random = Random(f"{reuse} {jokers}")
    for _ in range(sample_size(trials)):
        rules = Rules(copies=random.choice((2, 3)), jokers=jokers, joker_reuse=reuse)
        size = {"sets": sets, "rack": random.randint(1, 3), "numbers": random.choice((4, 6, 9))}
        assert_agrees(random_position(random, rules, **size, joker_share=0.25))


@pytest.mark.parametrize("jokers", range(5))
def test_openings(jokers):
    random = Random(jokers)
    for _ in range(40):
        rules = Rules(jokers=jokers, opening_points=random.choice((0, 15, 30, 30, 50, 70)))
        size = {"sets": 1, "rack": random.randint(4, 8), "numbers": random.choice((3, 4))}
        assert_agrees(random_position(random, rules, **size, opened=False, joker_share=0.02))


@pytest.mark.parametrize(
    ("jokers", "sets", "trials"), [(1, 3, 300), (2, 3, 300), (3, 2, 100), (4, 2, 60)]
)
def test_later_turns_under_any_mix_of_house_rules(jokers, sets, trials, sample_size):
    random = Random(f"mix {jokers}")
    for _ in range(sample_size(trials)):
        rules = random_rules(random, copies=random.choice((2, 3)), jokers=jokers)
        size = {"sets": sets, "rack": random.randint(1, 3), "numbers": random.choice((4, 6, 9))}
        assert_agrees(random_position(random, rules, **size, joker_share=0.25))


@pytest.mark.parametrize("jokers", range(4))
def test_openings_under_any_mix_of_house_rules(jokers):
    random = Random(f"opening {jokers}")
    for _ in range(80):
        size = {"sets": 1, "rack": random.randint(4, 6), "numbers": random.choice((3, 4))}
        rules = random_rules(random, jokers=jokers)
        assert_agrees(random_position(random, rules, **size, opened=False))


@pytest.mark.parametrize("reuse", JOKER_OPTIONS)
@pytest.mark.parametrize(
    ("rack", "table"),
    [
        ("r4", "r3 j r5"),
        ("r4 j", "r3 j r5"),
        ("r4 r7", "r3 j r5 r6"),
        ("k3", "b3 r3 o3 j / o7 o8 o9"),
        ("k3 o7 o8 o9", "b3 r3 o3 j / o7 o8 o9"),
        ("k3 o6", "b3 r3 o3 j / o7 o8 o9 o10 o11"),
        ("k3", "b3 r3 o3 j / o7 o8 o9 / k11 k12 j"),
        ("r5 r6", "r4 j j r7 / k1 k2 k3"),
        ("r1 j", "k1 b1 o1"),
        ("k5", "j j j / k7 b7 o7"),
        ("r13", "r1-6 j r8-12"),
        ("r4", "r3 j r5 / k10 o10 j"),
        ("r4 r6", "r3 j r5 / k6 r6 j"),
        ("r4 b4", "r3 j r5 / b3 j b5"),
    ],
)
def test_corners_of_the_joker_rule(rack, table, reuse):
    assert_agrees(position(rack, table, jokers=4, joker_reuse=reuse))


def test_tiles_that_must_be_played_or_kept():
    random = Random(1)
    for _ in range(150):
        trial = random_position(random, Rules(), sets=2, rack=5, numbers=4)
        must_play, must_keep = (
            trial.rack[: random.randint(0, 2)],
            trial.rack[random.randint(3, 5) :],
        )
        wanted = [
            tiles
            for tiles in every_play(trial)
            if holds(tiles, must_play) and holds(without(trial.rack, tiles), must_keep)
        ]
        found = trial.ask(best_plays, count=100, must_play=must_play, must_keep=must_keep)
        assert sorted(solution.played for solution in found) == sorted(wanted), trial
