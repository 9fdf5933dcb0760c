"""Deleting all that is kept about a player."""

from pathlib import Path

import pytest

from rummikub import Record
from rummikub.server.storage.requests import purge
from tests.support.databases import all_stored
from tests.support.ledgers import points, send_sheet


@pytest.mark.on_both_databases
def test_a_deleted_player_leaves_no_name_and_the_others_scores_still_add_up(server, circle, win):
    path, _, ann, ben = circle("Ann", "Ben")
    code = ann.do(f"{path}/tables")["code"]
    scores = win(code, ann, ben)
    ann.act("next_game"), ann.wait_until(lambda state: state["game"]["number"] == 2)
    ben.share(name="Ben"), ben.do("/api/me/delete")
    assert "Ben" not in all_stored(server)
    assert not any(ben.read("/api/home").values())
    server.restart()
    (game,) = ann.read("/api/history")["games"]
    assert (game["names"], game["scores"]) == (["Ann", "?"], scores)
    assert [row["points"] for row in ann.read(f"{path}/ledger")["standings"]] == scores
    assert Record.parse(ann.get(f"/api/v1/tables/{code}/games/1").text).names == ("Ann", "?")
    ann.enter(code).act("draw")
    assert ann.after_turn(2), "a computer has taken the seat"


@pytest.mark.parametrize("who", ["a guest", "a former member", "joined on two devices"])
@pytest.mark.on_both_databases
def test_the_name_goes_from_a_circle_whoever_they_were_to_it(server, circle, device, win, who):
    path, key, ann = circle("Ann")
    ben, phone = device(), device()
    if who != "a guest":
        ben.command(path, type="join", key=key, name="Ben")
    win(ann.do(f"{path}/tables")["code"], ann, ben)
    if who == "a former member":
        ben.command(path, type="remove", member=1)
    elif who == "joined on two devices":
        phone.command(path, type="join", key=key, name="Ben's phone"), phone.use_key(ben.key())
    ben.do("/api/me/delete")
    assert "Ben" not in all_stored(server)
    assert list(points(ann, path)) == ["Ann", "?"]


def test_no_notice_keeps_the_name_and_a_finished_table_deals_them_no_more(server, device, win):
    ann, ben, phone = device(), device(), device()
    code = ann.make_table()
    ben.enter(code).send("join", name="Ben"), ben.send("seat_key", seat=1)
    phone.enter(code).send("claim", key=ben.wait_for("seat_key")["key"]), phone.catch_up()
    win(code, ann), server.restart(), phone.use_key(ben.key()), phone.do("/api/me/delete")
    assert "Ben" not in all_stored(server)
    ann.enter(code).act("next_game")
    assert len(ann.wait_until(lambda state: not state["game"])["seats"]) == 1


def test_neither_a_second_phone_nor_a_sheet_brings_the_name_back(server, circle, device):
    path, _, ann, ben = circle("Ann", "Ben")
    (phone := device()).use_key(ben.key())
    send_sheet(ann, path, ["Ann", "Ben"], ["", "12"]), ben.do("/api/me/delete")
    assert phone.do("/api/me/preferences", changes={"name": "Ben"})["must_forget"]
    for members in ({}, {"members": [0, None]}):
        send_sheet(ann, path, ["Ann", "Ben"], ["", "12"], ["", "1"], **members)
    assert "Ben" not in all_stored(server)
    phone.do("/api/me/preferences", changes={}, has_forgotten=True)
    assert phone.share(name="Newcomer") == {"name": "Newcomer"}


def test_two_deleted_players_do_not_add_up_together(circle, win):
    path, _, ann, *others = circle("Ann", "Ben", "Cy")
    for other in others:
        win(ann.do(f"{path}/tables")["code"], ann, other), other.do("/api/me/delete")
    assert list(points(ann, path)) == ["Ann", "?", "? 2"]
    rivals = ann.read("/api/career")["opponents"]
    assert [(one["name"], one["games"]) for one in rivals] == [("?", 1), ("? 2", 1)]


@pytest.mark.on_both_databases
def test_a_table_goes_with_the_last_player_who_lists_it(device, win):
    ann, ben = device(), device()
    code = ann.make_table()
    win(code, ann, ben), ann.do("/api/me/delete")
    assert device().get(f"/api/v1/tables/{code}/games/1").status_code == 200
    ben.do("/api/me/delete")
    assert device().get(f"/api/v1/tables/{code}/games/1").status_code == 404


@pytest.mark.on_both_databases
def test_what_a_kill_left_undone_is_done_after_the_restart(server, game, monkeypatch):
    code, ann, ben = game()
    server.restart()
    with monkeypatch.context() as patch:
        patch.setattr(purge, "open_tables", lambda _: [])
        ben.do("/api/me/delete"), server.kill()
    server.start()
    assert ann.enter(code).wait_until(lambda state: state["seats"][1]["left"])


def test_the_name_is_not_in_sqlites_files_either(server, device, win):
    ann = device()
    win(ann.make_table("Wilhelmina"), ann, device()), ann.do("/api/me/delete")
    files = Path(server.database).parent.glob("games.db*")
    assert not [file.name for file in files if b"Wilhelmina" in file.read_bytes()]


@pytest.mark.on_both_databases
def test_a_seat_taken_before_a_key_was_used_is_left_like_any_other(server, game, device):
    code, ann, ben = game()
    server.restart(), ben.use_key(device().key()), ben.do("/api/me/delete")
    assert ann.enter(code).state["seats"][1]["left"]


def test_a_sheet_with_one_more_player_does_not_bring_the_name_back(server, circle):
    path, _, ann, ben = circle("Ann", "Ben")
    send_sheet(ann, path, ["Ann", "Ben"], ["", "12"]), ben.do("/api/me/delete")
    send_sheet(ann, path, ["Ann", "Ben", "Cy"], ["", "12", "3"])
    assert "Ben" not in all_stored(server)
