import json
from functools import partial
from random import Random

import pytest

from rummikub.arena.rating import DEFAULT_GAMES, Placement
from rummikub.arena.tournament import Outcome
from rummikub.coach.rating import LEVEL_RATINGS
from tests.support.command import rummikub

GUESTS = "tests.arena.guests"


def toss(strength, rng, tournament, numbers):
    chance = 1 / (1 + 10 ** ((LEVEL_RATINGS[tournament.names[1]] - strength) / 400))
    return [Outcome(number, (0, 0), (int(rng.random() >= chance),)) for number in numbers]


def placed(strength, seed=0, games=DEFAULT_GAMES):
    placement = Placement("simulated")
    placement.play(games, partial(toss, strength, Random(seed)))
    return placement


def test_nine_in_ten_are_within_90_points_and_within_their_interval():
    found = {strength: placed(strength, strength).estimate() for strength in range(450, 1650, 40)}
    assert sum(abs(one.rating - truth) <= 90 for truth, one in found.items()) >= 27
    assert sum(one.interval[0] <= truth <= one.interval[1] for truth, one in found.items()) >= 27


@pytest.mark.parametrize("strength", [550, 1100, 1500])
def test_most_games_go_to_the_levels_nearest_to_the_bot(strength):
    tallies = placed(strength).tallies
    near = (one.games for name, one in tallies.items() if abs(LEVEL_RATINGS[name] - strength) < 150)
    assert sum(near) > 0.8 * DEFAULT_GAMES


@pytest.mark.parametrize(
    ("strength", "beyond"), [(-9000, "below"), (100, "below"), (1000, None), (9000, "above")]
)
def test_a_bot_past_either_end_is_said_to_be(strength, beyond):
    estimate = placed(strength).estimate()
    assert estimate.beyond == beyond
    assert estimate.interval[0] < estimate.rating < estimate.interval[1]


def test_the_games_are_as_many_as_asked_and_more_narrow_the_interval():
    few, many = placed(1000, games=15), placed(1000, games=401)
    assert (few.games, many.games) == (15, 401)
    (low, high), (nearer_low, nearer_high) = few.estimate().interval, many.estimate().interval
    assert high - low > 3 * (nearer_high - nearer_low)


def test_the_command_gives_the_same_for_any_workers_whatever_the_bot_prints():
    rate = ["rate", f"{GUESTS}:Whimsical", "--games", 10, "--seed", 4, "--json", "--workers"]
    alone, shared = (json.loads(rummikub(*rate, workers).stdout) for workers in (1, 2))
    assert alone == shared
    assert alone["interval"][0] < alone["rating"] < alone["interval"][1]
    assert sum(rival["games"] for rival in alone["rivals"]) == 10


def test_a_bot_that_always_fails_is_told_why_it_is_below_the_ladder():
    done = rummikub("rate", f"{GUESTS}:Buggy", "--games", 20, "--workers", 1)
    assert "is below the ladder, which ends at level1 (500)" in done.stdout
    assert "forfeited 20 of the games. Game 1: It raised ZeroDivisionError" in done.stderr
