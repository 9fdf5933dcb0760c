from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks.review.checks import fresh_game
from rummikub import Draw, parse_tiles
from rummikub.coach.review.chances import Chance
from rummikub.coach.review.choices import Choice
from rummikub.coach.review.lessons import Lesson
from rummikub.coach.review.report import player_json
from rummikub.coach.review.summary import Entries, Entry, summarise
from rummikub.coach.review.verdicts import Verdict, count_misses
from tests.bots.tables import last_state
from tests.support.deals import rigged_game


def marked(turn, stake, pattern, tiles, mark="miss", broken=1):
    other = Choice((), (), broken, Chance((0.3 + stake,)))
    return Verdict(turn, 0.3, stake, mark, other, Lesson(pattern, parse_tiles(tiles)))


def summary_of(*verdicts):
    return summarise(Entries([verdict.entry for verdict in verdicts]))


def test_each_pattern_is_one_moment_and_a_feat_beyond_anyone_ranks_low():
    verdicts = [
        Verdict(0, 0.5, 0.4),
        marked(1, 0.1, "split_run", "r1"),
        marked(2, 0.2, "split_run", "r2"),
        marked(3, 0.6, "rebuild", "r3", "missed_win", broken=12),
        replace(marked(4, 0.5, "win_joker", "r4"), is_repeat=True),
    ]
    assert summary_of(*verdicts)["moments"] == [2, 3]
    assert count_misses(verdicts) == {"split_run": 2}


def test_a_missed_win_is_one_moment_however_often_and_however_it_was_missed():
    wins = [
        marked(turn, 0.5 + turn / 100, pattern, tile, "missed_win")
        for turn, (pattern, tile) in enumerate([("split_run", "r1"), ("win_joker", "r2")])
    ]
    assert summary_of(*wins, marked(5, 0.1, "borrow_end", "r2"))["moments"] == [1]


def test_misses_come_before_praise_and_only_a_miss_spoils_a_clean_game():
    praise = marked(0, 0.3, "hold", "r1", "good_hold")
    assert summary_of(praise, marked(1, 0.1, "plain", "r1"))["moments"] == [1, 0]
    assert summary_of(praise)["is_clean"]
    assert not summary_of(praise, marked(1, 0.1, "plain", "r1"))["is_clean"]


def test_a_game_with_a_turn_that_was_not_judged_is_not_called_clean():
    assert not summary_of(Verdict(0, 0.5), Verdict(1, None))["is_clean"]


def test_accuracy_counts_only_the_turns_whose_choice_mattered_and_a_miss_once():
    forced, best = Verdict(0, 0.1), Verdict(1, 0.1, in_reach=(0.05,))
    miss = marked(2, 0.3, "plain", "r1")
    assert summary_of(forced, Verdict(1, 0.5, in_reach=(0.51,)))["accuracy"] is None
    assert summary_of(forced, best)["accuracy"] == 100
    assert summary_of(forced, best, miss, replace(miss, is_repeat=True))["accuracy"] == 50


def test_what_is_drawn_does_not_change_the_accuracy():
    rack = "r1-10 k1-4"
    games = [rigged_game([rack, ""], luck).apply(Draw()) for luck in ("j", "k13")]
    lucky, not_so = (player_json(game, 0)["accuracy"] for game in games)
    assert lucky == not_so is not None


def test_a_stronger_player_is_more_accurate():
    def mean_accuracy(level):
        games = [last_state([level, level], seed, tidy=True) for seed in range(5)]
        figures = [player_json(game, 0)["accuracy"] for game in games]
        return fmean(figure for figure in figures if figure is not None)

    assert mean_accuracy("level10") > mean_accuracy("level2")


@pytest.mark.parametrize("number", range(4))
def test_every_moment_is_a_mark_with_tiles_and_a_lesson_of_its_own(number):
    review = player_json(fresh_game(number), 0)
    moments = [one for one in review["verdicts"] if one["turn"] in review["moments"]]
    assert all(one["mark"] and one["key_tiles"] for one in moments)
    assert len({(one["mark"], one["pattern"]) for one in moments}) == len(moments)


def test_an_entry_that_no_verdict_could_have_is_refused():
    with pytest.raises(ValueError, match="from 0 to 1"):
        Entry(0, loss=float("nan"))
