from itertools import permutations

import pytest

from rummikub import Record, Rules, RummikubError
from rummikub.arena.tournament import Tournament

GUESTS = "tests.arena.guests"


def test_each_deal_is_played_with_each_bot_in_every_seat():
    tournament = Tournament(("easy", "medium", "hard"))
    starts = [tournament.start(number) for number in range(4)]
    assert len({start.game.deal for start in starts[:3]}) == 1
    assert starts[3].game.deal != starts[0].game.deal
    assert {start.names.index("easy") for start in starts[:3]} == {0, 1, 2}


@pytest.mark.parametrize(
    ("names", "count"), [("ab", 1), ("abc", 2), ("abcd", 6), ("abbc", 3), ("abbbbb", 1)]
)
def test_all_orders_seats_the_bots_in_every_way_once(names, count):
    tournament = Tournament(tuple(names), all_orders=True)
    seatings = [tournament.start(number).names for number in range(count * len(names))]
    assert sorted(seatings) == sorted(set(permutations(names)))


def test_without_all_orders_each_bot_always_follows_the_same_one():
    tournament = Tournament(tuple("abcd"))
    assert all("".join(tournament.start(number).names) in "abcdabc" for number in range(24))


def test_neighbouring_seeds_share_no_deal():
    deals = {
        Tournament(("easy", "easy"), seed).start(2 * deal).game.deal
        for seed in (-1, 0, 1)
        for deal in range(5)
    }
    assert len(deals) == 15


@pytest.mark.parametrize("number", range(3))
def test_scores_follow_the_bots_from_seat_to_seat(number):
    names = ("medium", f"{GUESTS}:Drawer", "easy")
    outcome = Tournament(names, rules=Rules(jokers=4), recorded=True).play(number)
    record = Record.parse(outcome.record)
    result = record.game.result
    assert dict(zip(names, outcome.scores, strict=True)) == dict(
        zip(record.names, result.scores, strict=True)
    )
    assert [names[i] for i in outcome.winners] == [record.names[s] for s in result.winners]
    assert record.game.rules.jokers == 4


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize(
    ("guest", "reason"),
    [
        ("Cheat", "illegal (invalid_set)"),
        ("Staller", "returned Timeout"),
        ("Mute", "returned NoneType"),
        ("Buggy", "raised ZeroDivisionError: division by zero (guests.py, line"),
    ],
)
def test_a_faulty_move_forfeits_the_game_with_the_reason(guest, reason, number):
    outcome = Tournament(("easy", f"{GUESTS}:{guest}", "easy")).play(number)
    assert outcome.forfeit.entrant == 1
    assert reason in outcome.forfeit.reason
    assert 1 not in outcome.winners
    assert outcome.scores[1] == min(outcome.scores) < 0 == sum(outcome.scores)


@pytest.mark.parametrize("guest", ["Seeded", "Whimsical"])
def test_a_bot_that_uses_chance_repeats_its_games(guest):
    tournament = Tournament((f"{GUESTS}:{guest}", "easy"), recorded=True)
    assert tournament.play(5) == tournament.play(5)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["easy"], "2 to 6 bots"),
        (["easy"] * 7, "2 to 6 bots"),
        (["easy", "expert"], "no bot 'expert'"),
        (["easy", "nowhere:Bot"], "No module named 'nowhere'"),
        (["easy", "nowhere.py:Bot"], "without '.py'"),
        (["easy", ":"], "Cannot make the bot"),
        (["easy", f"{GUESTS}:Absent"], "no attribute 'Absent'"),
        (["easy", f"{GUESTS}:Idle"], "no method choose"),
    ],
)
def test_bots_that_cannot_be_seated_are_refused_with_the_cause(names, cause):
    with pytest.raises(RummikubError, match=cause):
        Tournament(tuple(names)).check()
