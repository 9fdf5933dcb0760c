import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks.solver.positions import WORST, from_file
from rummikub import (
    Rules,
    RummikubError,
    TooHardError,
    best_plays,
    best_tiles,
    format_table,
    format_tiles,
    parse_table,
    parse_tiles,
    solve,
)
from rummikub.core.position import check_position
from rummikub.core.referee import judge
from rummikub.core.rules import DEFAULT_RULES, box
from rummikub.core.tiles import TILES
from rummikub.solver import SERVER_BUDGET, Search, sets_broken, unplayable_tiles
from rummikub.solver.integer_program import candidates
from rummikub.solver.quick_checks import is_valid_position
from tests.solver.cases import CASES, position_of
from tests.solver.positions import JOKER_OPTIONS, position, random_position
from tests.support.house_rules import random_rules

BIG_BOX = Rules(copies=3, jokers=4)


def played(*arguments, **options):
    return format_tiles(best_tiles(*arguments, **options))


def test_a_lone_joker_can_be_added_to_a_run():
    assert format_table(solve("j", "r1 r2 r3").table) == "r1 r2 r3 j"


def test_no_play_is_none_or_no_tiles():
    assert solve("k1 b9", "r1 r2 r3") is None
    assert solve("", "r1 r2 r3") is None
    assert best_tiles("k1 b9") == ()
    assert best_plays("k1 b9") == []


def test_an_opening_may_be_worth_exactly_the_minimum():
    assert played("k10 b10 r10", opened=False) == "k10 b10 r10"
    assert played("k10 b10 r10", opened=False, rules=Rules(opening_points=31)) == ""


def test_an_opening_leaves_the_table_alone():
    solution = solve("r4 k11 k12 k13", "r1 r2 r3", opened=False)
    assert format_table(solution.table) == "r1 r2 r3 / k11 k12 k13"


def test_an_opening_puts_its_joker_where_it_is_worth_most():
    assert format_table(solve("r9 r10 j", opened=False).table) == "r9 r10 j"
    assert solve("r11 j j j", opened=False, rules=Rules(jokers=3, opening_points=46))


@pytest.mark.parametrize("runs", ["one_high", "circular"])
def test_a_joker_leads_a_run_if_it_would_be_worth_only_1_after_it(runs):
    assert (
        format_table(solve("r12 r13 j", opened=False, rules=Rules(runs=runs)).table) == "j r12 r13"
    )


def test_points_and_tiles_can_call_for_different_plays():
    assert len(best_tiles("k1 k2 k4 k5 r12 r13 j")) == 5
    assert played("k1 k2 k4 k5 r12 r13 j", objective="points") == "r12 r13 j"


def test_a_joker_with_no_penalty_is_still_played():
    assert played("j", "r1 r2 r3", objective="points", rules=Rules(joker_penalty=0)) == "j"


def test_untouched_sets_keep_their_places_and_their_order():
    solution = solve("r5 r6", "o9 k9 b9 / k4 b4 o4 r4 / j b2 b3")
    assert format_table(solution.table) == "o9 k9 b9 / k4 b4 o4 / j b2 b3 / r4 r5 r6"


def test_a_joker_that_leads_a_run_stays_there():
    assert format_table(solve("r7", "j r5 r6").table) == "j r5 r6 r7"


def test_several_plays_come_best_first():
    plays = best_plays("r4 r5 k7", "r1 r2 r3 / b7 o7 r7", count=3)
    assert [len(play.played) for play in plays] == [3, 2, 2]


@pytest.mark.parametrize("reuse", JOKER_OPTIONS)
def test_the_whole_box_can_be_played(reuse):
    rules = Rules(copies=3, jokers=4, joker_reuse=reuse)
    assert len(solve(box(rules), opened=False, rules=rules).played) == 160


@pytest.mark.parametrize("reuse", JOKER_OPTIONS)
def test_plays_on_big_tables_are_legal_and_no_better_than_with_free_jokers(reuse):
    random = Random(reuse)
    for _ in range(60):
        rules = Rules(copies=3, jokers=4, joker_reuse=reuse)
        trial = random_position(
            random, rules, sets=random.randint(5, 25), rack=random.randint(1, 20)
        )
        solution = trial.ask(solve)
        free = best_tiles(
            trial.rack, trial.table, rules=Rules(copies=3, jokers=4, joker_reuse="free")
        )
        if solution:
            assert trial.refusal(solution.table) is None, trial
            assert len(solution.played) == len(trial.ask(best_tiles)) <= len(free), trial


@pytest.mark.parametrize(
    ("rack", "table", "options", "message"),
    [
        ("r1 r1 r1", "", {}, "160-tile"),
        ("j j j", "", {}, "3 of j"),
        ("r1", "r1 r2 r4", {}, "illegal set"),
        ("r1", "", {"objective": "speed"}, "tiles or points"),
        ("r1", "", {"must_play": "r2"}, "too few of r2"),
        ("r1", "", {"must_play": "r1", "must_keep": "r1"}, "too few of r1"),
    ],
)
def test_an_impossible_question_is_refused(rack, table, options, message):
    for given in ((rack, table), (parse_tiles(rack), parse_table(table))):
        with pytest.raises(RummikubError, match=message):
            solve(*given, **options)


def test_plain_numbers_are_not_taken_for_tiles():
    with pytest.raises(RummikubError, match="not a Tile"):
        solve((1, 2, 99), ())


def test_the_quick_check_of_input_agrees_with_the_full_one():
    random = Random(0)
    for _ in range(5000):
        low = random.randrange(50)
        near = [*TILES[low : low + 5], *TILES[low % 13 :: 13], TILES[-1]]
        tiles, rules = (
            tuple(random.choices(near, k=random.randint(1, 5))),
            random.choice((Rules(), BIG_BOX)),
        )
        rack = tuple(random.choices(near, k=4))
        try:
            check_position(rack, (tiles,), rules)
        except RummikubError:
            assert not is_valid_position(rack, (tiles,), rules)
        else:
            assert is_valid_position(rack, (tiles,), rules)


@pytest.mark.parametrize("runs", ["plain", "circular"])
def test_a_search_stops_at_its_limit_on_steps(runs):
    trial = position("k1-5 b3-9 o7 r7", "k7 k8 j", runs=runs)
    for solver in (solve, best_tiles, best_plays):
        with pytest.raises(TooHardError, match="more steps"):
            trial.ask(solver, max_steps=10)
        assert trial.ask(solver, max_steps=10**30) == trial.ask(solver)
    with pytest.raises(TooHardError):
        next(trial.plays(max_steps=10))
    with pytest.raises(RummikubError, match="whole number"):
        trial.ask(solve, max_steps="many")


def test_the_worst_inputs_found_are_within_a_servers_limit():
    for name, trial in from_file(WORST).items():
        options = {"opened": trial.opened, "rules": trial.rules, "objective": "points"}
        play = solve(trial.rack, trial.table, **options, max_steps=SERVER_BUDGET)
        after = play.table if play else None
        assert not after or not judge(
            trial.rack, trial.table, after, opened=trial.opened, rules=trial.rules
        ), name


def test_two_searches_agree_on_the_fewest_sets_broken_on_big_tables():
    random, compared = Random(0), 0
    for _ in range(400):
        rules = random_rules(random, copies=3, jokers=random.randint(0, 4))
        trial = random_position(random, rules, sets=random.randint(6, 14), rack=3)
        for play in trial.ask(best_plays, count=2):
            if 0 < play.broken <= 3:
                tiles = (play.played, trial.table, True, rules, None, play.played)
                assert Search(*tiles).breaking_at_most(play.broken).broken == play.broken, trial
                compared += 1
    assert compared > 300


def test_a_list_of_sets_searched_case_by_case_gives_as_good_a_play(monkeypatch):
    random = Random(0)
    trials = []
    for _ in range(600):
        freeing = random.choice(("any", "from_rack", "locked"))
        rules = Rules(
            copies=3,
            jokers=random.choice((3, 4)),
            joker_reuse="with_two_rack_tiles",
            joker_freeing=freeing,
        )
        trials.append(random_position(random, rules, sets=8, rack=6, numbers=9, joker_share=0.3))

    def outcomes(most_at_once):
        monkeypatch.setattr(candidates, "MOST_AT_ONCE", most_at_once)
        return [(play := trial.ask(solve)) and (len(play.played), play.broken) for trial in trials]

    assert outcomes(0) == outcomes(10**6)


def test_tidying_that_is_cut_short_still_gives_a_best_legal_play(monkeypatch):
    for steps in (0, 300, 3000):
        monkeypatch.setattr("rummikub.solver.tidy.tidier.TIDYING_STEPS", steps)
        hoards = [case for case in CASES if case["id"].startswith("hoard")]
        solutions = [position_of(case).ask(solve) for case in hoards]
        assert not all(solution.is_tidiest for solution in solutions)
        for case, solution in zip(hoards, solutions, strict=True):
            assert len(solution.played) == case["most_tiles"]
            assert position_of(case).refusal(solution.table) is None


def test_unplayable_tiles_are_those_that_make_no_set():
    assert (
        format_tiles(
            unplayable_tiles(parse_tiles("r4 k9 b2 o2"), parse_table("r1 r2 r3"), DEFAULT_RULES)
        )
        == "k9"
    )


def test_more_sets_than_any_box_makes_are_refused():
    with pytest.raises(RummikubError, match="65 sets"):
        sets_broken(parse_table("r1 r2 r3") * 65, ())


def test_a_solution_can_be_sent_to_another_process():
    solution = solve("r5 r6", "k4 b4 o4 r4")
    assert pickle.loads(pickle.dumps(solution)).steps == solution.steps


def test_threads_get_the_answers_that_one_thread_does():
    positions = [position_of(case) for case in CASES]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda trial: trial.ask(solve), positions))
    assert together == [trial.ask(solve) for trial in positions]
