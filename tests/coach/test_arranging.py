from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest

from rummikub import Rules, best_tiles, format_table, parse_table
from rummikub.coach.arranging import arrange, match_rows, search
from rummikub.core.rules import box
from rummikub.core.sets import read_set
from rummikub.core.tiles import JOKER, tiles_on, without
from tests.support.house_rules import random_rules
from tests.support.messes import legal_table, muddled

BIG_BOX = {"copies": 3, "jokers": 4}


def shared(row, tiles):
    return len(row) - len(without(row, tiles))


def staying(rows, table):
    return sum(shared(rows[row], table[place]) for place, row in match_rows(rows, table).items())


def brute_force(rows, rules):
    """The most tiles laid, and then staying: every set for each tile, on every free row."""

    @cache
    def best(tiles, free_rows):
        if not tiles:
            return 0, 0
        results = [best(tiles[1:], free_rows)]
        for size in range(2, len(tiles)):
            for others in set(combinations(tiles[1:], size)):
                if read_set(laid := (tiles[0], *others), rules):
                    for row in (None, *free_rows):
                        count, stay = best(without(tiles, laid), free_rows - {row})
                        stay += 0 if row is None else shared(rows[row], laid)
                        results.append((count + len(laid), stay))
        return max(results)

    return best(tuple(sorted(tiles_on(rows))), frozenset(range(len(rows))))


def cut_at_random(random, tiles, rows):
    ends = [0, *sorted(random.sample(range(1, len(tiles)), rows - 1)), len(tiles)]
    return tuple(tuple(tiles[ends[at] : ends[at + 1]]) for at in range(rows))


def assert_is_legal(arrangement, rows, rules):
    assert all(read_set(tiles, rules) for tiles in arrangement.table)
    assert sorted((*tiles_on(arrangement.table), *arrangement.left_over)) == sorted(tiles_on(rows))


@pytest.mark.parametrize("seed", range(150))
def test_no_table_leaves_over_fewer_tiles_or_then_moves_fewer(seed):
    random = Random(seed)
    rules = random_rules(random, **BIG_BOX)
    numbers, colours = random.choice([((12, 13, 1, 2), 4), (range(1, 7), 2), (range(1, 10), 1)])
    near = [t for t in box(rules) if t is JOKER or (t.number in numbers and t.colour < colours)]
    rows = cut_at_random(random, random.sample(near, random.randint(6, 11)), random.randint(1, 5))
    arrangement = arrange(rows, rules)
    assert_is_legal(arrangement, rows, rules)
    found = len(tiles_on(arrangement.table)), staying(rows, arrangement.table)
    assert found == brute_force(rows, rules)
    assert arrangement.is_fewest


@pytest.mark.parametrize("seed", range(30))
def test_no_matching_of_sets_to_rows_keeps_more_tiles(seed):
    random = Random(seed)
    tiles = random.sample(box(Rules(**BIG_BOX))[::13] * 2, 16)
    rows, sets = cut_at_random(random, tiles, 5), cut_at_random(random, sorted(tiles), 5)
    assert staying(rows, sets) == max(sum(map(shared, rows, order)) for order in permutations(sets))


@pytest.mark.parametrize("options", [{}, BIG_BOX, {"runs": "circular", "jokers_per_set": 1}])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_box_goes_back_in_no_more_moves_than_muddled_it(options, seed):
    random, rules = Random(seed), Rules(**options)
    rows = muddled(random, legal_table(random, rules, len(box(rules))), rules, moves=12)
    arrangement = arrange(rows, rules)
    assert_is_legal(arrangement, rows, rules)
    assert not arrangement.left_over
    assert len(tiles_on(rows)) - staying(rows, arrangement.table) <= 12
    assert arrangement.is_fewest


@pytest.mark.parametrize("limit", ["MOST_PIVOTS", "MOST_BRANCHES"])
def test_a_search_that_is_cut_short_still_leaves_over_the_fewest(limit, monkeypatch):
    monkeypatch.setattr(search, limit, 0)
    random, rules = Random(1), Rules()
    rows = muddled(random, legal_table(random, rules, 60), rules, moves=20, from_rack=4)
    arrangement = arrange(rows, rules)
    assert_is_legal(arrangement, rows, rules)
    assert len(tiles_on(arrangement.table)) == len(best_tiles(tiles_on(rows)))
    assert not arrangement.is_fewest


def test_a_legal_set_is_broken_if_fewer_tiles_are_then_left_over():
    arrangement = arrange(parse_table("r1 r2 r3 / k2 b2 / k3 b3"), Rules())
    assert format_table(sorted(arrangement.table)) == "k2 b2 r2 / k3 b3 r3"
