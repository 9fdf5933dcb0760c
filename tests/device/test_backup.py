import json
from pathlib import Path

import pytest

from tests.support.deals import OPENING, OUT_AT_ONCE
from tests.support.device import Refused

RELEASED = Path(__file__).parents[1] / "fixtures" / "backup-v1.json"
WITH_GAMES = RELEASED.with_name("backup-v1-with-games.json")


def backup_of(tab):
    return tab.call("make_backup", values={"name": "Zoë"})["content"].encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_brings_everything_back_however_an_editor_has_saved_it(tab, new_tab, encoding):
    tab.deal_and_sit(OPENING).act("play", table=[OPENING])
    tab.call("make_table", name="Ann")
    resaved = json.dumps(json.loads(backup_of(tab)), indent=4, ensure_ascii=False, sort_keys=True)
    other = new_tab()
    restored = other.call("restore_backup", file=resaved.replace("\n", "\r\n").encode(encoding))
    assert restored == {"tables": 2, "values": {"name": "Zoë"}}
    assert other.storage.rows == tab.storage.rows


def test_the_first_versions_backup_opens(tab):
    assert tab.call("restore_backup", file=RELEASED.read_bytes())["tables"] == 2
    for code, row in tab.storage.rows.items():
        assert [seat["name"] for seat in tab.sit(code).state["seats"]] == row["listed"]["names"]
    assert (tab.actions[0], tab.state["game"]["number"]) == ("draw", 2)
    assert tab.call("review", file=tab.call("record", code=code, number=1)["content"].encode())[
        "end"
    ]["winners"]


def test_an_older_backup_takes_back_no_turn_and_a_newer_one_adds_its_own(tab, new_tab):
    older = backup_of(tab.deal_and_sit(OPENING))
    tab.act("draw")
    other = new_tab()
    counts = [
        other.call("restore_backup", file=one)["tables"] for one in (older, backup_of(tab), older)
    ]
    assert (counts, other.sit(tab.code).actions) == ([1, 1, 0], ["draw"])


def test_a_game_that_went_two_ways_is_kept_both_ways_once(tab, new_tab):
    other = new_tab()
    other.call("restore_backup", file=backup_of(tab.deal_and_sit(OPENING)))
    other.sit(tab.code).act("draw")
    tab.act("play", table=[OPENING])
    for _ in range(2):
        other.call("restore_backup", file=backup_of(tab))
    assert [other.sit(code).actions for code in other.storage.rows] == [["draw"], ["play"]]


def test_a_game_given_up_here_and_played_on_elsewhere_is_kept_both_ways(tab, new_tab):
    other = new_tab()
    other.call("restore_backup", file=backup_of(tab.deal_and_sit(OPENING)))
    other.sit(tab.code).act("abandon"), tab.act("draw")
    other.call("restore_backup", file=backup_of(tab))
    assert [other.sit(code).actions for code in other.storage.rows] == [[], ["draw"]]


def figures_of(tab):
    return tab.call("career"), tab.call("rating"), len(tab.call("history")["games"])


def test_a_backup_from_before_a_rename_is_the_same_table(tab):
    tab.deal_and_sit(OUT_AT_ONCE).act("play", table=["r1-10", "k1-4"])
    tab.act("next_game")
    older, before = backup_of(tab), figures_of(tab)
    tab.send("rename", seat=0, name="Annie"), tab.act("draw")
    assert (tab.call("restore_backup", file=older)["tables"], figures_of(tab)) == (0, before)


def test_a_table_played_on_two_devices_counts_its_finished_games_once(tab, new_tab):
    tab.deal_and_sit(OUT_AT_ONCE).act("play", table=["r1-10", "k1-4"])
    tab.act("next_game")
    other, before = new_tab(), figures_of(tab)
    other.call("restore_backup", file=backup_of(tab))
    other.sit(tab.code).act("play", table=["r1-10"])
    for _ in range(2):
        tab.act("draw"), tab.wait(5), other.call("restore_backup", file=backup_of(tab))
        assert (len(other.storage.rows), figures_of(other)) == (2, before)
    changes = [
        other.call("table_games", code=code)[0]["your_ratings"] for code in other.storage.rows
    ]
    assert changes == [before[1]["ratings"]] * 2


def test_games_that_the_last_release_stored_twice_count_once(tab):
    (row,) = json.loads(WITH_GAMES.read_bytes())["contents"]["tables"]
    for code in (row["code"], "COPIED"):
        tab.storage.rows[code] = row | {"code": code}
    career, rating, listed = figures_of(tab)
    assert (career["wins"], rating["games"], listed) == (1, 1, 1)


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda file: b"", "not_a_backup"),
        (lambda file: b"rummikub record 1\n", "not_a_backup"),
        (lambda file: b"[" * 100_000, "not_a_backup"),
        (lambda file: b"\x89PNG\xff\xfe", "not_a_backup"),
        (lambda file: file[:-40], "backup_damaged"),
        (lambda file: file.replace(b"Ann", b"Bob"), "backup_damaged"),
        (lambda file: file.replace(b'"version": 3', b'"version": 4'), "backup_too_new"),
    ],
)
def test_a_file_that_cannot_be_restored_says_why_and_changes_nothing(tab, new_tab, spoil, code):
    other = new_tab()
    with pytest.raises(Refused, match=code):
        other.call("restore_backup", file=spoil(backup_of(tab.deal_and_sit(OPENING))))
    assert other.storage.rows == {}
