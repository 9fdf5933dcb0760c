"""Ended games, from the table and from the home page."""

import pytest

from rummikub.people.games import PAGE_LENGTH
from tests.support.databases import all_stored
from tests.support.deals import OUT_AT_ONCE

pytestmark = pytest.mark.on_both_databases


def test_a_reopened_table_lists_its_games_with_those_who_played_them(server, device, win):
    ann, ben, cy = device(), device(), device()
    code = ann.make_table()
    first = win(code, ann, ben)
    ann.act("reopen"), ben.wait_until(lambda state: not state["game"])
    ben.send("leave", seat=1), ben.catch_up()
    cy.enter(code).send("join", name="Cy"), cy.catch_up()
    second = win(code, ann)
    server.restart()
    games = device().read(f"/api/v1/tables/{code}/games")
    assert [(g["number"], g["names"], g["scores"], g["winners"]) for g in games] == [
        (1, ["Ann", "Ben"], first, [0]),
        (2, ["Ann", "Cy"], second, [0]),
    ]
    numbers = [[g["number"] for g in one.read("/api/history")["games"]] for one in (ann, ben, cy)]
    assert numbers == [[2, 1], [1], [2]]
    assert '"Ben"' in ben.get(f"/api/v1/tables/{code}/games/1").text
    career = ann.read("/api/career")
    assert (career["wins"], career["streak"], career["points"]) == (2, 2, first[0] + second[0])
    assert [(one["name"], one["ahead"]) for one in career["opponents"]] == [("Ben", 1), ("Cy", 1)]


def test_a_game_in_play_is_not_listed_and_an_abandoned_one_has_no_winner(game):
    code, ann, _ = game(settings={"rounds": 1})
    assert ann.read(f"/api/v1/tables/{code}/games") == ann.read("/api/history")["games"] == []
    ann.act("abandon"), ann.wait_until(lambda state: state["game"]["end"])
    (ended,) = ann.read("/api/history")["games"]
    assert (ended["scores"], ended["winners"], ann.read("/api/career")["games"]) == ([], [], 0)
    assert ann.read("/api/home")["tables"][0]["abandoned"]


def test_history_comes_a_page_at_a_time_to_its_end(server, game):
    server.restart(messages_per_second=10_000)
    _, ann, _ = game()
    for _ in range(PAGE_LENGTH + 2):
        ann.act("abandon"), ann.catch_up(), ann.act("next_game"), ann.catch_up()
    first = ann.read("/api/history")
    second = ann.read("/api/history", before=first["next"])
    numbers = [game["number"] for game in first["games"] + second["games"]]
    assert (numbers, second["next"]) == ([*range(PAGE_LENGTH + 2, 0, -1)], None)


def test_a_row_is_dropped_for_one_player_only_and_can_be_put_back(device, win):
    ann, ben = device(), device()
    code = ann.make_table()
    win(code, ann, ben), ben.do("/api/dropped", code=code, number=1)
    assert [len(one.read("/api/history")["games"]) for one in (ann, ben)] == [1, 0]
    ben.do("/api/dropped", code=code, number=1, dropped=False)
    assert len(ben.read("/api/history")["games"]) == 1


def test_a_dropped_table_comes_back_with_its_next_game(game):
    code, ann, ben = game()
    ben.do("/api/dropped", code=code), ann.act("draw"), ann.after_turn(1)
    assert ben.read("/api/home")["tables"] == []
    ann.act("abandon"), ann.catch_up(), ann.act("next_game"), ann.catch_up()
    assert len(ben.read("/api/home")["tables"]) == 1


def test_each_result_keeps_the_change_that_it_made_to_the_rating(server, device):
    ann = device()
    server.rig([OUT_AT_ONCE])
    code = ann.make_table(computers=["suited"] * 5, start=True)
    for number in (1, 2):
        ann.enter(code).act("play", table=["r1-10", "k1-4"])
        ann.after_turn(1), ann.act("next_game")
        ann.wait_until(lambda state, number=number: state["game"]["number"] > number)
    first, second, third = ann.read("/api/rating")["ratings"]
    changes = [game["your_ratings"] for game in ann.read(f"/api/v1/tables/{code}/games")]
    assert (changes, first < second < third) == ([[first, second], [second, third]], True)
    assert device().read(f"/api/v1/tables/{code}/games")[0]["your_ratings"] == []


@pytest.mark.parametrize("deals_again", [False, True])
def test_a_game_that_a_stranger_played_out_counts_for_nothing_once_its_seat_is_taken_back(
    server, circle, device, deals_again
):
    path, _, ann, ben = circle("Ann", "Ben")
    server.rig([OUT_AT_ONCE])
    code, stranger = ann.do(f"{path}/tables")["code"], device()
    ben.enter(code).send("join", name="Ben"), ben.catch_up(), ben.leave()
    ann.enter(code).act("start")
    ann.wait_until(lambda state: state["game"] and not state["seats"][1]["present"])
    stranger.enter(code).send("ask_seat", name="Ben", seat=1)
    (request,) = ann.wait_until(lambda state: state["requests"])["requests"]
    ann.send("answer", request=request["id"], grant=True), ann.catch_up()
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1)
    assert ann.read("/api/career")["wins"] == len(ann.read(f"{path}/ledger")["entries"]) == 1
    if deals_again:
        ann.act("next_game"), ann.catch_up()
    ben.enter(code).send("take_back"), ben.catch_up()
    assert ann.read("/api/career")["wins"] == len(ann.read(f"{path}/ledger")["standings"]) == 0
    assert [game["void"] for game in ben.read("/api/history")["games"]] == [True]
    assert stranger.read("/api/history")["games"] == []
    ben.do("/api/me/delete")
    assert "Ben" not in all_stored(server)
