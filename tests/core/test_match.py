import pytest

from rummikub import Match, Result, Rules, RummikubError

A, B, C, D = range(4)
SCORE_SHEET = [(24, -5, -16, -3), (-6, -11, 22, -5), (-32, -13, -2, 47), (-10, -25, 41, -6)]


def match_after(games, rounds=1, **options):
    match = Match(len(games[0]), rounds, Rules(**options))
    for scores in games:
        winners = tuple(seat for seat, points in enumerate(scores) if points == max(scores))
        match = match.add(Result(scores, winners))
    return match


def test_a_round_is_as_many_games_as_there_are_players():
    assert [Match(3).games, Match(3, rounds=1).games, Match(4, rounds=2).games] == [1, 3, 8]


def test_whoever_won_most_games_wins_the_match():
    match = match_after(SCORE_SHEET)
    assert match.is_over
    assert (match.points, match.wins, match.leaders) == ((-24, -54, 45, 33), (1, 0, 2, 1), (C,))


def test_points_break_a_tie_in_games_won():
    match = match_after(SCORE_SHEET[:3])
    assert not match.is_over
    assert (match.wins, match.leaders) == ((1, 0, 1, 1), (D,))


def test_games_won_come_first_unless_the_match_is_by_points():
    games = [(1, -1), (1, -1), (-50, 50)]
    assert match_after(games, rounds=2).leaders == (A,)
    assert match_after(games, rounds=2, match_by="points").leaders == (B,)


def test_games_won_break_a_tie_in_points():
    games = [(-1, 1), (-1, 1), (2, -2)]
    assert match_after(games, rounds=2, match_by="points").leaders == (B,)


def test_a_tie_in_both_shares_the_match():
    assert match_after([(7, -7), (-7, 7)]).leaders == (A, B)


def test_a_shared_game_is_won_by_each():
    assert match_after([(3, 3, -6)]).wins == (1, 1, 0)


def test_a_match_takes_no_game_after_its_last():
    with pytest.raises(RummikubError, match="The match is over"):
        match_after([(1, -1), (1, -1)], rounds=None)


def test_a_match_takes_no_game_of_another_size():
    with pytest.raises(RummikubError, match="has 3 players, not 2"):
        Match(3).add(Result((1, -1), (0,)))


def test_a_match_has_at_least_one_round():
    with pytest.raises(RummikubError, match="at least 1 round"):
        Match(2, rounds=0)
