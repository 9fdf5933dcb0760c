from contextlib import closing

import pytest

from tests.coach.games import record_of
from tests.support.deals import OUT_AT_ONCE
from tests.support.device import Tab


@pytest.fixture
def ann(device):
    return device()


def review(ann, content):
    return ann.request("POST", "/api/review", content=content)


def test_a_hint_over_the_socket_is_the_simplest_play_and_then_the_biggest(position):
    _, ann = position("r7 k4 b4 o12", "k13", table="r4 r5 r6", computers=["easy"])
    for biggest, played in ((False, "r7"), (True, "k4 b4 r7")):
        ann.act("hint", biggest=biggest)
        play = ann.wait_for("hint")["play"]
        assert play["played"] == played
    ann.act("play", table=play["steps"][-1]["table"])
    assert ann.after_turn(1)["rack_sizes"][0] == 1


def test_hints_count_as_searches(server, position):
    server.restart(searches_per_minute=1)
    _, ann = position("r4", "b1", table="r1 r2 r3", computers=["easy"])
    ann.act("hint"), ann.wait_for("hint")
    ann.act("hint")
    assert ann.refusal() == "too_fast"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_reviewed_however_it_was_saved(ann, encoding):
    answer = review(ann, str(record_of()).replace("\n", "\r\n").encode(encoding))
    assert answer.json()["turns"][4]["missed"] == "win"


def test_a_damaged_record_is_refused_with_its_line(ann):
    error = review(ann, str(record_of()).replace("draws b6", "draws b7")).json()
    assert (error["code"], error["details"]) == ("bad_record", {"line": 12})


def test_an_oversized_record_is_refused(ann):
    assert review(ann, b"x" * 1_000_001).json()["code"] == "too_large"


def test_a_name_that_is_not_valid_unicode_does_not_stop_a_review(ann):
    assert review(ann, str(record_of(names=("\ud800", "Ben")))).status_code == 200


def test_reviews_count_as_searches(server, ann):
    server.restart(searches_per_minute=1)
    assert [review(ann, str(record_of())).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/api/puzzles/0", "not_found"),
        ("/api/puzzles/1000", "not_found"),
        ("/api/puzzles/one", "malformed"),
        ("/api/puzzles?day=2026-02-30", "malformed"),
    ],
)
def test_a_puzzle_that_does_not_exist_is_refused(ann, path, code):
    assert ann.get(path).json()["code"] == code


def sheet(ann, *games, **fields):
    racks = [[{"rack": rack} for rack in game] for game in games]
    return ann.post("/api/sheet", {"players": 2, "rounds": 2, "games": racks, **fields}).json()


def test_the_sheet_decides_a_match_by_wins_or_by_points(ann):
    games = ("", "1"), ("", "2"), ("40", "")
    assert sheet(ann, *games)["leaders"] == [0]
    assert sheet(ann, *games, rules={"match_by": "points"})["leaders"] == [1]


def test_the_sheet_names_the_game_and_the_rack_at_fault(ann):
    assert sheet(ann, ("", "1"), ("", "x"))["details"] == {"game": 2, "seats": [1]}


@pytest.mark.parametrize(
    ("games", "fields"),
    [([("", "1", "2")], {}), ([("", "1")] * 2, {"rounds": None}), ([()], {}), ([], {"players": 9})],
)
def test_a_sheet_that_fits_no_match_is_refused(ann, games, fields):
    assert sheet(ann, *games, **fields)["code"] in ("malformed", "bad_rules")


def test_verdicts_come_a_few_at_a_time_and_only_for_a_seat_that_is_there(ann):
    def verdicts(query):
        return ann.request("POST", f"/api/review/verdicts?{query}", content=str(record_of())).json()

    answer = verdicts("seat=0&start=2")
    assert (answer["count"], answer["verdicts"][0]["mark"]) == (4, "missed_win")
    assert "seats are 0 to 1" in verdicts("seat=2")["message"]
    assert len(verdicts("seat=0&limit=1")["verdicts"]) == 1
    assert "1 to 40" in verdicts("seat=0&limit=0")["message"]


def test_an_attempt_at_a_reviewed_turn_is_graded_or_refused_with_its_cause(ann):
    def grade(after):
        address = f"/api/review/grade?turn=4&after={after}"
        return ann.request("POST", address, content=str(record_of())).json()

    assert grade("k1-4/k4-7/b1-7/r10-12")["grade"] == "won"
    assert not grade("")["is_praised"]
    assert "table" in grade("k1-7")["message"]
    assert "x9" in grade("x9")["message"]


@pytest.mark.on_both_databases
def test_the_level_that_suits_a_player_outlasts_the_server_and_is_theirs_alone(server, ann, device):
    def level_for(player):
        code = player.make_table(computers=["suited"], start=True)
        return player.enter(code).state["seats"][1]["level"]

    server.rig([OUT_AT_ONCE])
    assert level_for(ann) == "level3"
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1), ann.leave()
    server.restart()
    assert level_for(ann) == ann.read("/api/rating")["level"] == "level4"
    assert level_for(device()) == "level3"


REAL_TILES = {
    "table": ("check_table", {"rows": ["r1 r2", "r3"], "rack": "j"}),
    "move": ("check_move", {"before": ["r1 r2 r3"], "after": ["r1 r2 r3 r4"], "opened": None}),
    "put-back": ("put_back", {"rows": ["r1 r2", "r3 k9"], "rules": {"runs": "circular"}}),
    "first": ("pick_first", {"players": 5, "seed": 7}),
}


@pytest.mark.parametrize("path", REAL_TILES)
def test_a_server_and_the_app_say_the_same_of_real_tiles(ann, path):
    name, asked = REAL_TILES[path]
    with closing(Tab()) as app:
        assert ann.post(f"/api/real-tiles/{path}", asked).json() == app.call(name, **asked)


@pytest.mark.parametrize(
    ("path", "asked", "code"),
    [
        ("put-back", {"rows": ["j j j"]}, "too_many_copies"),
        ("put-back", {"rows": ["r1"] * 201}, "malformed"),
        ("move", {"before": ["r1 r2"], "after": []}, "impossible_position"),
        ("table", {"rows": ["r14"]}, "unreadable"),
        ("first", {"players": 7, "seed": 0}, "bad_rules"),
    ],
)
def test_a_question_about_impossible_tiles_is_refused_with_its_cause(ann, path, asked, code):
    assert ann.post(f"/api/real-tiles/{path}", asked).json()["code"] == code
