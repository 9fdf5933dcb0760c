"""Who is seated with whom, of the strangers who are waiting."""

from itertools import permutations
from random import Random

import pytest

from rummikub.bots import LADDER_NAMES
from rummikub.people.strangers.matching import SEATS, QueueWaits, Seeker, groups_to_seat
from rummikub.people.strangers.table import generated_name
from rummikub.tables.names import read_name

WAITS = QueueWaits()


def seated(*seekers, avoidances=()):
    groups = groups_to_seat(seekers, set(avoidances), WAITS)
    return [("".join(sorted(one.player for one in g.people)), g.computers) for g in groups]


def test_four_close_ratings_are_seated_at_once_and_four_far_ones_after_a_wait():
    close = [Seeker(player, 800, 0) for player in "abc"]
    assert seated(*close, Seeker("d", 900, 0)) == [("abcd", 0)]
    assert seated(*close, Seeker("d", 1500, 0)) == []
    assert seated(*close, Seeker("d", 1500, WAITS.any_rating)) == [("abcd", 0)]


def test_the_nearest_in_rating_sit_together_whatever_the_order_of_arrival():
    ratings = dict(zip("aAbBcCdD", [500, 1300, 700, 1500, 900, 1700, 600, 1900], strict=True))
    seekers = [Seeker(one, ratings[one], 30 - n) for n, one in enumerate(ratings)]
    assert seated(*seekers)[0] == ("abcd", 0)


def test_computers_come_only_if_all_accept_them_and_otherwise_two_sit_down_alone():
    keen, wary = Seeker("a", 800, 12, accepts_computers=True), Seeker("b", 800, 11)
    assert (seated(keen), seated(keen, wary)) == ([("a", 3)], [])
    assert seated(keen, wary._replace(accepts_computers=True)) == [("ab", 2)]
    assert seated(keen._replace(waited=WAITS.fewer_players), wary) == [("ab", 0)]
    assert seated(wary._replace(waited=3600)) == []


@pytest.mark.parametrize("seed", range(40))
def test_nobody_is_seated_twice_or_with_someone_avoided_and_no_two_are_left_who_could_meet(seed):
    rng = Random(seed)
    seekers = [
        Seeker(str(n), rng.uniform(400, 2000), rng.uniform(0, 40), False, rng.random() < 0.3)
        for n in range(rng.randint(1, 30))
    ]
    players = [one.player for one in seekers]
    avoidances = {pair for pair in permutations(players, 2) if rng.random() < seed / 100}
    groups = groups_to_seat(seekers, avoidances, WAITS)
    sitting = [one for group in groups for one in group.people]
    assert len(sitting) == len(set(sitting))
    for people, computers in groups:
        assert 2 <= len(people) + computers <= SEATS
        assert avoidances.isdisjoint(permutations([one.player for one in people], 2))
        assert not computers or all(one.accepts_computers for one in people)
    for one, other in permutations(set(seekers) - set(sitting), 2):
        pairs = {(one.player, other.player), (other.player, one.player)}
        assert one.waited < WAITS.fewer_players or pairs & avoidances


def test_generated_names_are_valid_and_varied_and_none_looks_like_a_computers():
    names = {generated_name(str(number)) for number in range(1000)}
    assert len(names) > 800
    assert all(read_name(name) == name for name in names)
    assert {name.split()[0] for name in names}.isdisjoint(LADDER_NAMES.values())
