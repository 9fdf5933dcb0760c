from random import Random

import pytest

from rummikub.arena.standings import Standings
from rummikub.arena.tournament import Forfeit, Outcome


def table_of(outcomes, players=2):
    standings = Standings(tuple("abcdef"[:players]))
    for outcome in outcomes:
        standings.add(outcome)
    return standings.table()


def won_by(winners):
    return [Outcome(n, (-10, 10) if w else (10, -10), (w,)) for n, w in enumerate(winners)]


def width(interval):
    return interval[1] - interval[0]


def test_a_shared_win_is_split():
    rows = table_of([Outcome(0, (3, 3, -6), (0, 1)), Outcome(1, (9, -4, -5), (0,))], players=3)
    assert [row.win_rate for row in rows] == [0.75, 0.25, 0]
    assert [row.mean_points for row in rows] == [6, -0.5, -5.5]


def test_deals_that_the_seat_decides_leave_less_doubt_than_deals_that_one_bot_sweeps():
    by_seat = table_of(won_by([0, 1] * 100))[0]
    swept = table_of(won_by([0, 0, 1, 1] * 50))[0]
    assert by_seat.win_rate == swept.win_rate == 0.5
    assert 0 < width(by_seat.interval) < 0.03
    assert swept.interval == pytest.approx((0.404, 0.596), abs=0.002)  # Wilson's for 50 of 100


def test_a_clean_sweep_still_leaves_doubt():
    assert table_of(won_by([0] * 20))[0].interval == pytest.approx((0.839, 1), abs=0.001)


def test_one_deal_gives_no_interval_for_points():
    assert table_of(won_by([0, 1]))[0].points_interval is None


def test_the_order_of_the_games_changes_nothing():
    random = Random(1)
    outcomes = won_by(random.choices([0, 1], k=99))
    outcomes += [Outcome(n, (-5, 5), (1,), Forfeit(0, f"Fault {n}.")) for n in (99, 100)]
    assert table_of(outcomes) == table_of(random.sample(outcomes, 101)) == table_of(outcomes[::-1])
    assert table_of(outcomes)[0].forfeit_reason == "Game 100: Fault 99."


@pytest.mark.parametrize(
    "chances", [[(0.9, 0.9), (0.3, 0.3)], [(0.95, 0.25), (0.25, 0.95)]], ids=["deal", "seat"]
)
def test_the_intervals_hold_the_truth_95_times_in_100(chances):
    random = Random(2)
    rows = [
        table_of(won_by([random.random() > c for _ in range(60) for c in random.choice(chances)]))[
            0
        ]
        for _ in range(600)
    ]
    for truth, intervals in (
        (0.6, [r.interval for r in rows]),
        (2, [r.points_interval for r in rows]),
    ):
        assert 0.925 < sum(low <= truth <= high for low, high in intervals) / len(rows) < 0.98
