"""The rating and the suited level, through the app's engine, which shares them with the server."""

import pytest

from rummikub.tables.career import career_as_json
from rummikub.tables.history import EndedGame, Participant
from rummikub.tables.progress import ROUNDS_UNDER_WAY, progress_as_json
from tests.support.deals import OUT_AT_ONCE

WINNING_TABLE = ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10", "k1 k2 k3 k4"]
NO_OPENING = "k1 k3 k5 k7 b2 b4 b6 b8 o1 o3 o5 r2 r4 r6"


def levels(tab):
    return [(seat["level"], seat["name"]) for seat in tab.state["seats"][1:]]


def rating(tab):
    return tab.call("rating")["ratings"][-1]


def test_suited_computers_start_low_and_move_up_after_a_win_here_and_at_the_next_table(tab):
    tab.deal_and_sit(OUT_AT_ONCE, computers=["suited", "suited", "level2", "hard"])
    first = [("level3", "Pixel"), ("level3", "Pixel 2"), ("level2", "Bit"), ("hard", "Computer 4")]
    assert levels(tab) == first
    tab.act("play", table=WINNING_TABLE)
    assert levels(tab) == first
    level = tab.call("rating")["level"]
    tab.act("next_game")
    assert [one for one, _ in levels(tab)] == [level, level, "level2", "hard"]
    assert int(level.removeprefix("level")) > 3
    assert levels(tab.deal_and_sit("", computers=["suited"]))[0][0] == level


def test_a_level_that_is_chosen_stays_put(tab):
    tab.deal_and_sit(OUT_AT_ONCE, computers=["suited"])
    tab.act("play", table=WINNING_TABLE), tab.act("reopen")
    tab.act("set_level", seat=1, level="level1"), tab.act("start")
    assert levels(tab) == [("level1", "Blip")]


def test_a_win_with_a_hint_raises_nothing_but_a_loss_with_one_counts(tab):
    before = rating(tab)
    tab.deal_and_sit(OUT_AT_ONCE, computers=["suited"])
    tab.act("hint"), tab.act("play", table=WINNING_TABLE)
    assert (rating(tab), tab.call("rating")["last"]["hinted"]) == (before, True)
    tab.deal_and_sit(NO_OPENING, OUT_AT_ONCE, computers=["hard"])
    tab.act("hint"), tab.act("draw"), tab.wait(5)
    assert tab.state["game"]["end"]["winners"] == [1]
    assert rating(tab) < before


@pytest.mark.parametrize("ending", ["abandon", "leave"])
@pytest.mark.parametrize(("rounds", "counts"), [(ROUNDS_UNDER_WAY - 1, 0), (ROUNDS_UNDER_WAY, 1)])
def test_giving_up_is_a_loss_only_once_the_game_is_well_under_way(tab, ending, rounds, counts):
    before = rating(tab)
    tab.deal_and_sit(NO_OPENING, NO_OPENING, computers=["level4"])  # a tie would raise it
    for _ in range(rounds):
        tab.act("draw"), tab.wait(5)
    if ending == "leave":
        tab.call("send", tab.line, {"type": "leave", "seat": 0})
    else:
        tab.act("abandon")
    assert tab.state["game"]["end"]["abandoned"]
    assert (tab.call("rating")["games"], rating(tab) < before) == (counts, bool(counts))


def test_a_game_with_another_person_is_not_rated(tab):
    tab.deal.rig([OUT_AT_ONCE])
    tab.sit(tab.call("make_table", {"name": "Ann", "computers": ["level5"]})["code"])
    tab.act("add_guest", name="Ben"), tab.act("start"), tab.act("play", table=WINNING_TABLE)
    assert (tab.call("career")["wins"], tab.call("rating")["games"]) == (1, 0)


def test_a_game_stored_without_word_of_its_hints_is_listed_but_not_rated(tab):
    tab.deal_and_sit(OUT_AT_ONCE).act("play", table=WINNING_TABLE)
    [game] = tab.storage.rows[tab.code]["games"]
    del game["turns"], game["hinted"]
    assert (len(tab.call("history")), tab.call("rating")["games"]) == (1, 0)


def test_a_win_on_the_count_of_tiles_is_rated_and_recorded_as_a_win():
    seats = (Participant("Ann", "ann", None, False), Participant("Bit", None, "level3", False))
    won = EndedGame("ABCD", 0, 0, seats, scores=(0, 0), winners=(0,), turns=40)
    before, after = progress_as_json([won], "ann")["ratings"]
    assert after > before
    assert career_as_json([won], "ann")["opponents"][0]["ahead"] == 1


def test_a_game_against_two_computers_of_a_level_is_one_game_against_the_better():
    seats = (
        Participant("Ann", "ann", None, False),
        *[Participant("Bit", None, "level2", False)] * 2,
    )
    game = EndedGame("ABCD", 0, 0, seats, scores=(-3, 12, -9), winners=(1,), turns=40)
    [rival] = career_as_json([game], "ann")["opponents"]
    assert (rival["games"], rival["ahead"], rival["behind"]) == (1, 0, 1)
