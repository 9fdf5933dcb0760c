"""A player's download, and bringing it back in."""

import json
from pathlib import Path

import pytest

from rummikub import Record
from rummikub.tables.tokens import hashed
from tests.support.databases import all_stored
from tests.support.deals import OUT_AT_ONCE

RELEASED = Path(__file__).parents[1] / "fixtures" / "database-v4.json"


def bring_in(person, download):
    return person.do("/api/me/import", **download)["games"]


def win_alone(server, person, first_drawn):
    """Each deal differs, as real ones do."""
    server.rig([OUT_AT_ONCE], first_drawn)
    person.enter(person.make_table(computers=["suited"], start=True))
    person.act("play", table=["r1-10", "k1-4"]), person.after_turn(1), person.leave()


def figures_of(person):
    return person.read("/api/career"), person.read("/api/rating"), person.share()


@pytest.mark.on_both_databases
def test_a_download_has_the_players_games_and_no_game_in_play(circle, win):
    path, _, ann, ben = circle("Ann", "Ben")
    scores = win(ann.do(f"{path}/tables")["code"], ann, ben)
    ann.act("next_game"), ann.wait_until(lambda state: state["game"]["number"] == 2)
    ben.share(language="nl")
    kept = ben.read("/api/me/export")
    (game,) = kept["games"]
    assert list(Record.parse(game["record"]).game.result.scores) == scores
    assert kept["preferences"] == {"language": "nl"}
    assert [one["score"] for one in kept["circles"][0]["games"]] == [scores[1]]
    assert hashed(ann.token) not in json.dumps(kept)


@pytest.mark.on_both_databases
def test_a_download_brings_back_the_games_rating_and_settings_once(server, device):
    ann, anew = device(), device()
    for number in range(1, 13):  # more than are read at a time
        win_alone(server, ann, f"b{number}")
    ann.share(theme="dark")
    before, download = figures_of(ann), ann.read("/api/me/export")
    assert bring_in(ann, download) == 0
    ann.do("/api/me/delete")
    assert [bring_in(anew, download) for _ in range(2)] == [12, 0]
    assert figures_of(anew) == before
    records = [game["record"] for game in anew.read("/api/me/export")["games"]]
    assert records == [game["record"] for game in download["games"]]


def test_a_game_brought_in_counts_once_when_the_key_turns_up_after_all(server, device):
    ann, anew = device(), device()
    win_alone(server, ann, "b1")
    before = figures_of(ann)
    bring_in(anew, ann.read("/api/me/export")), anew.use_key(ann.key())
    assert figures_of(anew) == before


def test_a_download_gives_no_seat_and_brings_back_no_deleted_name(server, device, win):
    ann, ben, anew = device(), device(), device()
    code = ann.make_table()
    win(code, ann, ben)
    download = ann.read("/api/me/export")
    ben.do("/api/me/delete"), bring_in(anew, download)
    assert anew.read("/api/history")["games"][0]["names"] == ["Ann", "?"]
    assert ("Ben" in all_stored(server), anew.enter(code).state["you"]["seats"]) == (False, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_last_releases_download_comes_in_at_another_server(device, encoding):
    download, ann = json.loads(RELEASED.read_bytes())["/api/me/export"], device()
    ann.request("POST", "/api/me/import", content=json.dumps(download).encode(encoding))
    (game,) = ann.read("/api/me/export")["games"]
    for fact in ("names", "scores", "ended", "record", "your_seat"):
        assert game[fact] == download["games"][0][fact]


@pytest.mark.parametrize(
    "spoilt",
    [
        {"record": "rummikub record 2\nend\n"},
        {"scores": [1, 2, 3]},
        {"your_seat": 2},
        {"your_seat": -1},
        {"levels": [None, None, "genius"]},
        {"ended": 1e99},
        {"names": None},
    ],
)
def test_a_download_that_has_been_spoilt_is_refused_whole(device, spoilt):
    download, ann = json.loads(RELEASED.read_bytes())["/api/me/export"], device()
    download["games"].append(download["games"][0] | spoilt)
    assert ann.refused("/api/me/import", **download) == "not_a_download"
    assert (ann.read("/api/history")["games"], ann.share()) == ([], {})
