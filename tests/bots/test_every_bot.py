from random import Random

import pytest

from examples.thrifty_bot import Thrifty
from rummikub import Rules, RummikubError, make_bot
from rummikub.arena.standings import Standings
from rummikub.arena.tournament import Tournament
from rummikub.bots import base
from rummikub.bots.roster import BOTS
from rummikub.solver import sets_broken
from tests.bots.tables import game_at, last_state, played, turns_of
from tests.support.thorough import thorough


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(RummikubError, match=r"no bot 'expert'\. The bots are easy, medium"):
        make_bot("expert")


@pytest.mark.parametrize("seed", range(25))
def test_bots_finish_legal_games_at_any_table_under_any_rules(seed):
    random = Random(seed)
    rules = Rules(
        copies=random.choice([None, None, 2, 3]),
        jokers=random.choice([None, 0, 1, 4]),
        opening_points=random.choice([0, 30, 30, 100]),
        joker_penalty=random.choice([0, 30, 100]),
        joker_reuse=random.choice(["new_set", "with_rack_tile", "free"]),
    )
    names = ["master", *random.sample(list(BOTS), 1 + seed % 5)]
    assert sum(last_state(names, seed, rules=rules, tidy=seed % 3 == 0).result.scores) == 0


@pytest.mark.parametrize("name", BOTS)
def test_a_fresh_bot_with_the_same_seed_makes_the_same_move(name):
    for before, after in turns_of([name, "patient", "easy"], seed=7):
        if before.turn == 0:
            assert before.apply(make_bot(name, seed=7, tidy=False).choose(before.view())) == after


def test_a_tidy_bot_plays_the_same_tiles_and_breaks_fewer_sets():
    tidy_breaks = untidy_breaks = 0
    for before, untidy in turns_of(["hard"] * 3, seed=2):
        tidy = before.apply(make_bot("hard", seed=2).choose(before.view()))
        assert tidy.racks == untidy.racks
        tidy_breaks += sets_broken(before.table, tidy.table)
        untidy_breaks += sets_broken(before.table, untidy.table)
    assert tidy_breaks < untidy_breaks


def test_a_bot_that_outruns_its_budget_plays_what_a_casual_player_sees(monkeypatch):
    monkeypatch.setattr(base, "STEPS_A_TURN", 1)
    assert played("hard", game_at("r8 k1", "r5 r6 r7")) == "r8"


@pytest.mark.parametrize(
    "names",
    [("medium", "easy"), ("hard", "medium"), ("master", "hard"), *thorough(("master", "hoarder"))],
    ids=" beats ".join,
)
def test_the_stronger_bot_wins_beyond_doubt(names):
    tournament, standings = Tournament(names, seed=1), Standings(names)
    for number in range(30):
        standings.add(tournament.play(number))
    assert standings.table()[0].interval[0] > 0.5


def test_the_example_bot_keeps_its_joker_and_plays_a_whole_game():
    game = game_at("r8 j k1 b13", "r5 r6 r7")
    assert str(game.apply(Thrifty().choose(game.view())).racks[0]) == "(j, k1, b13)"
    outcome = Tournament(("examples.thrifty_bot:Thrifty", "greedy")).play(0)
    assert outcome.forfeit is None
