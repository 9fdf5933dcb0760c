import pytest

from rummikub import Draw, IllegalMoveError, Pass, Play, Reason, Result, Rules, Timeout
from tests.support.deals import game_at


def after(game, *moves):
    for move in moves:
        game = game.apply(move)
    return game


def test_playing_the_last_tile_wins_at_once():
    game = game_at(["r4", "b5 j", "k2"], "r1-3")
    assert game.result is None
    assert game.apply(Play("r1-4")).result == Result((37, -35, -2), (0,))


def test_a_player_may_go_out_with_their_opening():
    assert game_at(["r10-12", "b5"], opened=False).apply(Play("r10-12")).result.winners == (0,)


def test_play_goes_on_when_the_last_tile_is_drawn():
    game = after(game_at(["r4", "b5"], pool_size=1), Draw(), Pass())
    assert not game.is_over


def test_nobody_can_draw_from_an_empty_pool():
    with pytest.raises(IllegalMoveError) as error:
        game_at(["r4", "b5"], pool_size=0).apply(Draw())
    assert error.value.reason is Reason.POOL_EMPTY


def test_when_every_player_has_passed_the_lowest_total_wins():
    game = after(game_at(["r9", "b5", "k7"], pool_size=0), Pass(), Pass())
    assert not game.is_over
    assert game.apply(Pass()).result == Result((-4, 6, -2), (1,))


def test_a_play_starts_the_count_of_passes_again():
    game = game_at(["r9", "b5", "r4 k7"], "r1-3", pool_size=0)
    game = after(game, Pass(), Pass(), Play("r1-4"), Pass(), Pass())
    assert not game.is_over
    assert game.apply(Pass()).is_over


def test_a_game_is_scored_by_its_own_rules():
    game = game_at(["r4", "j"], "r1-3", rules=Rules(joker_penalty=50))
    assert game.apply(Play("r1-4")).result.scores == (50, -50)


@pytest.mark.parametrize("move", [Draw(), Pass(), Play("r1-5"), Timeout("r1-4")])
def test_no_move_follows_the_end(move):
    with pytest.raises(IllegalMoveError) as error:
        after(game_at(["r4", "r5"], "r1-3"), Play("r1-4"), move)
    assert error.value.reason is Reason.GAME_OVER
