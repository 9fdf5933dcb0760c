from random import Random

import pytest
from openskill.models import BradleyTerryFull

from rummikub.bots import LADDER_NAMES, LEVELS
from rummikub.coach.rating import DRIFT, LEVEL_RATINGS, LUCK, Rating, result_against


@pytest.mark.parametrize("seed", range(40))
def test_a_game_is_rated_as_openskill_rates_it(seed):
    random, model = Random(seed), BradleyTerryFull(beta=LUCK, tau=DRIFT)
    own = Rating(random.uniform(0, 2500), random.uniform(30, 500))
    rivals = random.choices(list(LEVEL_RATINGS.values()), k=random.randint(1, 5))
    scores = random.choices(range(4), k=len(rivals) + 1)
    teams = [[model.rating(own.mean, own.deviation)], *([model.rating(r, 0.0)] for r in rivals)]
    [expected], *_ = model.rate(teams, ranks=[-score for score in scores])
    results = [result_against(scores[0], score) for score in scores[1:]]
    after = own.after(zip(rivals, results, strict=True))
    assert (after.mean, after.deviation) == pytest.approx((expected.mu, expected.sigma))


def test_every_level_has_a_rating_and_suits_a_player_of_that_rating():
    assert set(LEVEL_RATINGS) == set(LEVELS)
    assert [Rating(LEVEL_RATINGS[level]).level for level in LADDER_NAMES] == list(LADDER_NAMES)
    assert (Rating(-500).level, Rating(5000).level) == ("level1", "level10")


@pytest.mark.parametrize(("result", "level"), [(1, "level10"), (0, "level1")])
def test_a_few_games_are_enough_to_reach_either_end(result, level):
    rating = Rating()
    for _ in range(6):
        rating = rating.after([(LEVEL_RATINGS[rating.level], result)] * 2)
    assert rating.level == level


def test_a_long_settled_rating_still_follows_a_player_who_improves():
    rating = Rating()
    for game in range(1000):
        rating = rating.after([(LEVEL_RATINGS["level3"], game % 2)])
    for _ in range(6):
        rating = rating.after([(LEVEL_RATINGS[rating.level], 1)])
    assert rating.level == "level4"
