from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from benchmarks.review.checks import STRICT_JOKERS
from benchmarks.review.people_games import game_between_people
from rummikub import Draw, Pass, Play, Record, RummikubError, format_tiles, parse_table
from rummikub.coach.review import situations as turns_of_a_player
from rummikub.coach.review.chances import Chance
from rummikub.coach.review.patterns import patterns_in
from rummikub.coach.review.report import VerdictsWanted, player_json, some_verdicts
from rummikub.coach.review.situations import situations
from rummikub.coach.review.verdicts import Verdict, judge_turn, verdicts_on
from rummikub.core.game import dealt
from tests.bots.tables import last_state
from tests.coach.games import MOVES, record_of
from tests.support.deals import game_at, rigged_game
from tests.support.house_rules import random_rules


@pytest.mark.parametrize(
    ("before", "after", "patterns"),
    [
        ("r1-3", "r1-4 / k5 b5 o5", ["plain"]),
        ("r1-5", "r1-3 / r3-5", ["split_run"]),
        ("r1-7", "r1-3 / r5-7 / r4 k4 b4", ["split_run"]),
        ("r1-4", "r1-3 / r4 k4 b4", ["borrow_end"]),
        ("k5 b5 o5 r5", "k5 b5 o5 / r5-7", ["borrow_group"]),
        ("r1 j r3", "r1-3 / k8 k9 j", ["win_joker"]),
        ("r1 j r3 / k5 b5 o5 r5", "r1-3 / k5 b5 o5 / r5 r6 j", ["win_joker", "borrow_group"]),
        ("k1-3 / b1-3 / o1-3", "k1 b1 o1 r1 / k2 b2 o2 / k3 b3 o3", ["rebuild"]),
    ],
)
def test_a_play_is_named_by_what_it_does_to_the_table(before, after, patterns):
    assert patterns_in(parse_table(before), parse_table(after)) == patterns


def test_a_step_that_the_player_did_take_is_not_what_they_missed():
    before, seen = parse_table("r1 j r3 / b1-5"), parse_table("r1-3 / k8 k9 j / b1-5")
    assert patterns_in(before, parse_table("r1-3 / k8 k9 j / b1-3 / b3-5"), seen) == ["split_run"]


def test_a_missed_win_is_the_first_moment_and_names_its_pattern():
    game = record_of().game
    moment = list(verdicts_on(game, 0))[2]
    assert player_json(game, 0)["moments"][0] == 4
    assert (moment.turn, moment.mark, moment.pattern) == (4, "missed_win", "split_run")
    assert (format_tiles(moment.missed_tiles), moment.other.chance.mean) == ("k4", 1)


@pytest.mark.parametrize(
    ("estimates", "is_sure"),
    [((0.6, 0.61, 0.59), True), ((0.51, 0.52, 0.51), False), ((0.8, 0.4, 0.6), False)],
)
def test_a_lead_counts_only_if_it_is_beyond_the_noise(estimates, is_sure):
    assert Chance(estimates).surely_beats(Chance((0.5, 0.5, 0.5))) == is_sure


def test_the_hidden_tiles_change_no_verdict():
    """Ben has only drawn, so his rack and the rest of the pool could be any of the other tiles."""
    first = rigged_game(["r10-13 k1 k2 k3 b5 b7 b9 o2 o4 o6 j", ""], pool="k12 r1 k11")
    (own, theirs), pool = first.racks, first.pool
    deal = replace(first.deal, racks=(own, pool[-14:]), pool=(*pool[:3], *theirs, *pool[3:-14]))
    reviews = []
    for game in (first, dealt(deal, first.rules)):
        for move in (Draw(), Draw(), Play("r10-13"), Draw(), Draw()):
            game = game.apply(move)
        reviews.append(list(verdicts_on(game, 0)))
    assert reviews[0] == reviews[1]
    assert len({verdict.chance for verdict in reviews[0]}) == 3


def test_a_draw_is_judged_before_its_tile_is_seen():
    rack = "r10-13 k1 k2 k3 b5 b7 b9 o2 o4 o6 o8"
    lucky, not_so = (rigged_game([rack, ""], pool).apply(Draw()) for pool in ("j", "k13"))
    assert next(verdicts_on(lucky, 0)) == next(verdicts_on(not_so, 0))


@pytest.mark.parametrize("seed", range(4))
def test_under_any_rules_each_mark_is_a_legal_choice_and_most_turns_have_none(seed):
    random = Random(seed)
    game = last_state(["level4", "level6", "hard"], seed, rules=random_rules(random), tidy=True)
    verdicts = list(verdicts_on(game, 0))
    for verdict, situation in zip(verdicts, situations(game, 0), strict=True):
        assert verdict.chance is None or 0 <= verdict.chance <= 1
        if verdict.mark and verdict.other.played:
            view = situation.view
            position = replace(game, racks=(view.rack, *game.deal.racks[1:]), table=view.table)
            position = replace(position, turn=0, opened=view.opened, pool=game.deal.pool)
            assert position.apply(Play(verdict.other.table)).history[-1].played
        assert not verdict.mark or verdict.stake > 0
    assert sum(verdict.is_lesson for verdict in verdicts) < len(verdicts) / 2


def test_holding_back_and_rebuilding_are_praised_and_draws_with_a_play_often_pass():
    games = [last_state(["level10", "level9"], seed, tidy=True) for seed in range(5)]
    verdicts = [(game, verdict) for game in games for verdict in verdicts_on(game, 0)]
    assert {"good_hold", "fine_rebuild"} <= {verdict.mark for _, verdict in verdicts}
    draws = [verdict for game, verdict in verdicts if not game.history[verdict.turn].played]
    assert sum(verdict.is_miss for verdict in draws) < len(draws) / 5


def test_the_chances_tell_winners_from_losers_in_fresh_games():
    late = {True: [], False: []}
    for number in range(40):
        game, _ = game_between_people(f"test {number}")
        start = max(len(game.history) // game.players - 2, 0)
        late[0 in game.result.winners].append(next(verdicts_on(game, 0, start)).chance)
    won, lost = (sum(chances) / len(chances) for chances in late.values())
    assert won > lost + 0.1


def test_a_play_with_no_mark_is_no_moment_but_still_has_the_chance_a_round_earlier():
    verdicts = list(verdicts_on(last_state(["level7", "level8"], 1, tidy=True), 0))
    turning = [pair for pair in pairwise(verdicts) if pair[1].stake and not pair[1].mark]
    assert turning
    for last, verdict in turning:
        assert (verdict.chance_before, verdict.weight) == (last.chance, 0)


def test_verdicts_given_a_few_at_a_time_are_the_same_as_given_whole():
    game = last_state(["level7", "level8"], 1, tidy=True)
    content, verdicts = str(Record(game)).encode(), []
    while (
        len(verdicts) < (part := some_verdicts(VerdictsWanted(content, 1, len(verdicts))))["count"]
    ):
        assert 0 < len(part["verdicts"]) < part["count"]
        verdicts += part["verdicts"]
    assert verdicts == player_json(game, 1)["verdicts"]


def test_a_turn_too_hard_to_weigh_has_no_chance_and_no_mark(monkeypatch):
    monkeypatch.setattr(turns_of_a_player, "STEPS_TO_WEIGH_A_TURN", 1)
    assert list(verdicts_on(record_of().game, 0))[2] == Verdict(4, None)


def test_a_game_that_ends_in_passes_is_reviewed_to_its_end():
    game = last_state(["patient", "patient"], 0)
    assert isinstance(game.view().draw_or_pass(), Pass)
    assert next(verdicts_on(game, game.history[-1].seat, (len(game.history) - 1) // 2)).chance > 0


@pytest.mark.parametrize(("seat", "start"), [(2, 0), (-1, 0), (0, -1)])
def test_a_seat_or_turn_that_is_not_there_is_refused(seat, start):
    with pytest.raises(RummikubError, match="seats are 0 to 1"):
        some_verdicts(VerdictsWanted(str(record_of()).encode(), seat, start))


def test_strict_joker_rules_with_four_jokers_leave_no_turn_too_hard():
    table = (
        "k10 b10 o10 r10 / b11 o11 r11 / r1-6 / k13 b13 o13 j / b1-6 / k13 o13 r13 / k7 b7 o7"
        " / k1-5 / o1 o2 o3 j o5 o6 o7 o8 o9 o10 / k9 b9 r9 / o3-8 / k8 b8 r8 j / k8-10 / k5-8"
    )
    rules = replace(STRICT_JOKERS, copies=3, jokers=4)
    game = game_at(["o2 b7 b9 r3 b5 k2 r4 r6 o12 b5 k1 r11 b10", "r12"], table, rules=rules)
    drawn = next(situations(record_of(MOVES[:2]).game, 1))
    assert judge_turn(replace(drawn, view=game.view())).chance


def test_tiles_that_fitted_as_the_table_stood_are_not_put_down_to_a_split():
    game = rigged_game(["r5-11 k1 k2 k3 o1 o2 o3 o4", ""], pool="k13 r8 b13 o5 b12")
    for move in (Play("r5-11 / o1-4"), Draw(), Draw(), Draw(), Draw(), Draw(), Draw()):
        game = game.apply(move)
    lesson = list(verdicts_on(game, 0))[-1].lesson
    assert (lesson.pattern, format_tiles(lesson.tiles)) == ("split_run", "r8")
    assert format_tiles(sorted(lesson.extra)) == "k1 k2 k3 o5"
