from dataclasses import replace

import pytest

from benchmarks.review.checks import checked_turns, fresh_game
from rummikub import IllegalMoveError, Record, RummikubError, parse_table
from rummikub.coach.review.attempts import retry
from rummikub.coach.review.chances import Chance
from rummikub.coach.review.choices import Choice
from rummikub.coach.review.report import Attempt, RecordedTurn, grade_json, retry_json
from rummikub.core.notation import parse_tiles
from tests.coach.games import MOVES, WINNING_SETS, game_with_a_better_draw, record_of

FILE = str(record_of()).encode()


def grade(turn, table, file=FILE):
    return grade_json(Attempt(file, turn, parse_table(table)))


def test_in_fresh_games_try_it_agrees_with_the_review_and_what_is_said_of_tiles_is_true():
    checked = [one for number in range(8) for one in checked_turns(fresh_game(number))]
    assert len({kind for kind, _, _ in checked}) > 2
    assert [one for one in checked if one[2]] == []


def test_where_it_was_better_to_draw_the_hint_is_to_draw_and_only_that_is_praised():
    game, turn = game_with_a_better_draw()
    file = str(Record(game)).encode()
    drew = grade_json(Attempt(file, turn))
    repeated = grade_json(Attempt(file, turn, game.history[turn].table))
    assert retry_json(RecordedTurn(file, turn))["hint"] is None
    assert (drew["grade"], drew["is_praised"]) == ("best", True)
    assert (repeated["grade"], repeated["is_praised"]) == ("repeated", False)
    assert repeated["chance"] == drew["as_played"] < drew["chance"] == repeated["best"]


def test_only_going_out_is_praised_where_a_win_was_missed():
    assert grade(4, WINNING_SETS)["grade"] == "won"
    assert not grade(4, "k1-4 / k4-7 / b1-6 / r10-12")["is_praised"]
    assert not grade(4, "")["is_praised"]


def test_the_same_tiles_on_another_table_are_the_same_choice():
    assert grade(4, "k1-3 / k4-7 / b1-3 / b4-7 / r10-12")["grade"] == "repeated"


@pytest.mark.parametrize("turn", range(len(MOVES)))
def test_every_turn_has_a_choice_to_be_judged_against_and_it_is_praised(turn):
    hint = retry_json(RecordedTurn(FILE, turn))["hint"]
    assert grade(turn, " / ".join(hint["table"]) if hint else "")["is_praised"]


@pytest.mark.parametrize(
    ("chance", "expected"),
    [(0.7, "as_good"), (0.59, "as_good"), (0.5, "better"), (0.41, "no_better"), (0.3, "worse")],
)
def test_another_choice_is_placed_between_what_was_played_and_the_best(chance, expected):
    def choice(tiles, chance):
        return Choice(parse_tiles(tiles), (), 0, Chance((chance, chance)))

    turn = replace(retry(record_of().game, 0), made=choice("k1", 0.4), best=choice("k2", 0.6))
    assert turn.grade(choice("k3", chance)) == expected


def test_an_illegal_attempt_and_a_turn_that_is_not_there_are_refused():
    with pytest.raises(IllegalMoveError):
        grade(4, "k1-7")
    for turn in (-1, len(MOVES)):
        with pytest.raises(RummikubError, match="has 7 turns"):
            grade(turn, "")
