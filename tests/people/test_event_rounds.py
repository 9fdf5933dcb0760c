"""Seating and standings, over evenings made at random."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import ceil
from random import Random

import pytest

from rummikub.people.circles.circle import MOST_NAMES, Circle
from rummikub.people.events import commands as c
from rummikub.people.events import results, rounds, seating, views
from rummikub.people.events.booking import ledger_entry
from rummikub.people.events.event import GameResult
from rummikub.tables.errors import RefusedError
from tests.support.events import names, won_by


class Night:
    def __init__(self, players, seed=0, **terms):
        self.rng = Random(seed)
        wanted = c.NewEvent(name="Night", players=names(players), **terms)
        self.event = c.new_event("0" * 16, "organiser", wanted, None, 0)
        for entrant in self.event.entrants:
            entrant.lot = self.rng.random()

    def do(self, command):
        c.carry_out(self.event, "organiser", command, None, 1)

    def seat(self, **wanted):
        seated = rounds.seat(self.event, rounds.RoundWanted(**wanted), self.rng, 0)
        return [table.seats for table in seated.tables]

    def enter(self, table, scores, game=1, **more):
        at = {"round": len(self.event.rounds), "table": table, "game": game}
        results.enter(self.event, "organiser", results.ResultEntry(**at, scores=scores, **more), 0)

    def play_round(self, **wanted):
        tables = self.seat(**wanted)
        for number, seats in enumerate(tables, 1):
            self.enter(number, won_by(0, len(seats), loss=self.rng.randint(1, 90)))
        return tables

    @property
    def standings(self):
        return views.public(self.event)["standings"]

    @property
    def order(self):
        return [row["entrant"] for row in self.standings]


def repeats(played):
    tables = (table for one in played for table in one)
    pairs = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(times - 1 for times in pairs.values())


def threes(played):
    return Counter(one for tables in played for table in tables if len(table) == 3 for one in table)


def test_tables_are_fours_with_the_fewest_threes_and_five_sit_together():
    assert (seating.table_sizes(14), seating.table_sizes(5)) == ([4, 4, 3, 3], [5])
    for players in set(range(3, 257)) - {5}:
        sizes = Counter(seating.table_sizes(players))
        assert 4 * sizes[4] + 3 * sizes[3] == players
        assert sizes[3] < 4


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7, 9, 11, 14, 17, 23, 38, 65, 131, 255, 256])
@pytest.mark.parametrize("kind", ["mixed", "ranked"])
def test_as_people_come_and_go_each_is_seated_once_and_the_standings_add_up(players, kind):
    night = Night(players, seed=players, seating=kind, games=2, win_bonus=players % 3 * 10)
    rng, event, sums = night.rng, night.event, Counter()
    playing, shares, played = set(range(players)), Counter(), []
    for number in range(1, 6):
        away = rng.sample(sorted(playing), min(rng.randrange(4), len(playing) - 3))
        statuses = {entrant: rng.choice(["resting", "left"]) for entrant in away}
        for entrant, status in statuses.items():
            night.do(c.SetStatus(entrant, status))
        if len(event.entrants) < 256 and rng.random() < 0.5:
            playing.add(len(event.entrants))
            night.do(c.Add([f"Latecomer {number}"]))

        played.append(tables := night.seat())
        seated = sorted(one for table in tables for one in table)
        assert seated == sorted(playing - statuses.keys())
        assert sorted(map(len, tables), reverse=True) == seating.table_sizes(len(seated))
        shares.update(dict.fromkeys(seated, Fraction(threes([tables]).total(), len(seated))))
        playing -= {entrant for entrant, status in statuses.items() if status == "left"}

        for table, seats in enumerate(tables, 1):
            for game in (1, 2):
                for _ in range(1 + (rng.random() < 0.2)):  # the second is a correction
                    scores = won_by(rng.randrange(len(seats)), len(seats), rng.randint(1, 90))
                    night.enter(table, scores, game)
                for entrant, score in zip(seats, scores, strict=True):
                    sums.update({(entrant, "points"): score, (entrant, "wins"): score > 0})

    assert all(had <= ceil(shares[one]) for one, had in threes(played).items())
    shown = views.public(event)
    for game in (g for r in shown["rounds"] for table in r["tables"] for g in table["games"]):
        for entrant, counted in zip(game["result"]["players"], game["counted"], strict=True):
            sums.update({(entrant, f"counted_{name}"): value for name, value in counted.items()})
    for row in shown["standings"]:
        for figure in ("wins", "points", "counted_wins", "counted_points"):
            assert row[figure] == pytest.approx(sums[row["entrant"], figure])
    merits = [(r["counted_wins"], r["counted_points"]) for r in shown["standings"] if r["games"]]
    assert merits == sorted(merits, reverse=True)


@pytest.mark.parametrize(("players", "count"), [(14, 3), (16, 3), (16, 4), (23, 4), (64, 6)])
@pytest.mark.parametrize("seed", range(4))
def test_under_mixed_no_two_meet_twice(players, count, seed):
    night = Night(players, seed)
    played = [night.seat() for _ in range(count)]
    assert repeats(played) == 0
    had = threes(played)
    assert max(had.values(), default=0) <= ceil(had.total() / players)


def test_under_ranked_the_leaders_sit_together_after_a_first_round_at_random():
    assert Night(16, 1, seating="ranked").seat() != Night(16, 2, seating="ranked").seat()
    night = Night(16, seating="ranked")
    night.play_round()
    order = night.order
    assert list(map(set, night.seat())) == [set(order[n : n + 4]) for n in range(0, 16, 4)]


def test_the_start_passes_to_those_who_have_had_it_least():
    night = Night(4, games=2)
    starters = [one for _ in range(2) for one in night.seat()[0][:2]]
    assert sorted(starters) == [0, 1, 2, 3]


def test_a_win_at_a_three_and_its_bonus_count_three_quarters():
    night = Night(7, win_bonus=100)
    four, three = night.seat()
    night.enter(1, won_by(0, 4, loss=2)), night.enter(2, won_by(0, 3, loss=50))
    counted = [(r["entrant"], r["counted_wins"], r["counted_points"]) for r in night.standings]
    assert counted[:2] == [(four[0], 1, 106), (three[0], 0.75, 175)]


@pytest.mark.parametrize(("order", "places"), [("wins", [0, 1, 2, 3]), ("points", [1, 0, 2, 3])])
def test_the_order_is_by_wins_or_by_points_and_then_by_the_best_game(order, places):
    night = Night(4, order=order)
    (seats,) = night.seat()
    for game, scores in enumerate(([9, -2, -1, -6], [9, -1, -6, -2], [-11, 30, -10, -9]), 1):
        night.enter(1, scores, game)
    assert [row["points"] for row in night.standings][2:] == [-17, -17]
    assert night.order == [seats[place] for place in places]
    assert [row["place"] for row in night.standings] == [1, 2, 3, 4]


def test_a_later_table_of_five_does_not_change_what_earlier_wins_count():
    night = Night(4)
    night.play_round(), night.do(c.Add(["Zed"])), night.play_round()
    assert sum(row["counted_wins"] for row in night.standings) == 1 + 1.25


def test_those_who_are_level_share_a_place():
    night = Night(4)
    night.play_round()
    assert [row["place"] for row in night.standings] == [1, 2, 2, 2]


@pytest.mark.parametrize("carries", [False, True])
def test_the_best_go_on_to_a_final_with_or_without_their_points(carries):
    night = Night(16)
    night.play_round(), night.play_round()
    before = {row["entrant"]: row["counted_points"] for row in night.standings}
    night.do(c.SetStatus(night.order[0], "left"))
    best = night.order[1:9]
    tables = night.seat(final=8, carries=carries)
    assert set(tables[0]) == {best[0], best[3], best[4], best[7]}
    assert night.order[:8] == best

    night.enter(1, won_by(0, 4, loss=500))
    rows = {row["entrant"]: row for row in night.standings}
    assert set(night.order[:8]) == set(best)
    assert rows[tables[0][1]]["counted_points"] == -500 + carries * before[tables[0][1]]
    assert rows[tables[0][1]]["points"] == -500 + before[tables[0][1]]
    for wanted in ({}, {"final": 8}):
        with pytest.raises(RefusedError, match="smaller final"):
            night.seat(**wanted)
    best = night.order[:4]
    assert set(night.seat(final=4)[0]) == set(best)


def test_asking_twice_seats_one_round_and_taking_it_back_restores_who_sat_out():
    night = Night(5)
    night.do(c.SetStatus(4, "resting"))
    assert night.seat(number=1) == night.seat(number=1)
    night.do(c.RunRound(1, "take_back_round"))
    assert (night.event.rounds, night.event.entrants[4].status) == ([], "resting")
    night.play_round()
    for command in (c.RunRound(1, "take_back_round"), c.Swap(1, 0, 1)):
        with pytest.raises(RefusedError, match="Clear them first"):
            night.do(command)
    assert len(night.seat()[0]) == 5


def test_seats_can_be_swapped_and_a_latecomer_joins_a_three_between_games():
    night = Night(7)
    four, three = map(list, night.seat())
    night.do(c.Swap(1, four[0], three[2]))
    assert night.event.table(1, 2).seats == [*three[:2], four[0]]
    night.enter(2, won_by(0, 3))
    night.do(c.Add(["Zed"])), night.do(c.SeatLatecomer(1, 7, 2))
    night.enter(2, won_by(3, 4), game=2)
    night.enter(2, won_by(2, 3), game=3, players=[*three[:2], 7])
    leader = night.standings[0]
    assert (leader["name"], leader["games"], leader["counted_wins"]) == ("Zed", 2, 1.75)


def test_a_stand_in_can_lose_for_someone_but_not_win():
    night = Night(4)
    (seats,) = night.play_round()
    result = night.event.rounds[0].tables[0].games[0].result
    result.stand_ins = [0, 1]
    rows = {r["entrant"]: (r["counted_wins"], r["counted_points"]) for r in night.standings}
    assert [rows[one] for one in seats[:2]] == [(0, 0), (0, result.scores[1])]


def test_in_duplicate_play_a_stand_in_gains_no_margin_and_is_not_charged_for_a_good_seat():
    night = Night(8, is_online=True, is_duplicate=True)
    night.seat()
    away, present = night.event.rounds[0].tables
    away.games[0].result = GameResult(away.seats, [60, -5, -50, -5], [0], 0, stand_ins=[0, 1, 2])
    present.games[0].result = GameResult(present.seats, [60, -40, -10, -10], [0], 0)
    rows = {r["entrant"]: (r["counted_wins"], r["counted_points"]) for r in night.standings}
    assert [rows[one] for one in away.seats] == [(0, 0), (0, 0), (0, -40), (0, 5)]


def test_the_guests_of_a_large_event_leave_room_in_its_circle():
    night, circle = Night(MOST_NAMES + 4), Circle("0" * 16, "Club", {}, 0)
    night.play_round()
    for place, result in night.event.results():
        ledger_entry(night.event, circle, place, result)
    for name in names(2 * MOST_NAMES + 4)[-MOST_NAMES:]:
        circle.add(name)
    with pytest.raises(RefusedError, match="full"):
        circle.join("newcomer", "One too many", 0)
