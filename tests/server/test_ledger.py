"""A circle's ledger: games at its tables, sheets from real tiles, corrections and the export."""

import csv
import io
from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from rummikub.server.circles.ledger import evening_of


def send_sheet(person, path, names, *games, key="abcdefgh", evening="2026-11-30"):
    noted = [[{"rack": rack} for rack in racks] for racks in games]
    sheet = {"players": len(names), "rounds": 2, "games": noted}
    person.do(f"{path}/sheets", key=key, evening=evening, names=names, sheet=sheet)


def points(person, path, period="all"):
    members = person.read(path)["members"]
    rows = person.read(f"{path}/ledger", period=period)["standings"]
    return {members[row["member"]]["name"]: row["points"] for row in rows}


def rows_of_csv(person, path):
    return list(
        csv.DictReader(io.StringIO(person.get(f"{path}/ledger.csv").content.decode("utf-8-sig")))
    )


@pytest.mark.on_both_databases
def test_games_at_a_table_and_with_real_tiles_add_up_by_period(server, circle, win):
    path, _, ann, ben = circle("Ann", "Ben")
    won, lost = win(ann.do(f"{path}/tables")["code"], ann, ben)
    send_sheet(ben, path, ["ben", "Oma"], ["", "12"], ["5", ""], evening="2020-02-29")
    server.restart()
    assert points(ann, path) == {"Ann": won, "Ben": lost + 7, "Oma": -7}
    assert points(ann, path, "evening") == points(ann, path, "month") == {"Ann": won, "Ben": lost}
    assert points(ann, path, "2020-02") == {"Ben": 7, "Oma": -7}
    ledger = ann.read(f"{path}/ledger")
    assert [(pair["members"], pair["ahead"]) for pair in ledger["head_to_head"]] == [
        ([0, 1], [1, 0]),
        ([1, 2], [1, 1]),
    ]
    assert {"member": 1, "points": [0, 7, lost + 7]} in ledger["chart"]["lines"]


def test_a_sheet_sent_again_adds_only_what_is_new_and_undoes_no_correction(circle):
    path, _, ann, ben = circle("Ann", "Ben")
    send_sheet(ann, path, ["Ann", "Ben"], ["", "12"])
    ben.do(f"{path}/ledger/sheet-abcdefgh-0", corrections=0, scores=[10, -10], is_struck=False)
    send_sheet(ann, path, ["Ann", "Ben"], ["", "12"], ["3", ""])
    assert points(ann, path) == {"Ann": 7, "Ben": -7}
    (correction,) = ann.read(f"{path}/ledger")["entries"][1]["corrections"]
    assert (correction["by"], correction["scores_before"]) == (1, [12, -12])


def test_deleting_a_game_from_a_sheet_strikes_out_that_one_alone(circle):
    path, _, ann, ben = circle("Ann", "Ben")
    send_sheet(ann, path, ["Ann", "Ben"], ["", "12"], ["30", ""], ["", "5"])
    ben.do(f"{path}/ledger/sheet-abcdefgh-1", corrections=0, scores=[-20, 20], is_struck=False)
    for _ in range(2):
        send_sheet(ann, path, ["Ann", "Ben"], ["30", ""], ["", "5"], ["", "1"])
        assert points(ann, path) == {"Ann": -14, "Ben": 14}
    entries = ann.read(f"{path}/ledger")["entries"]
    assert [len(entry["corrections"]) for entry in entries] == [0, 0, 1, 1]


def test_a_win_on_the_count_of_tiles_is_a_finish_ahead(circle):
    path, _, ann = circle("Ann")
    send_sheet(ann, path, ["Ann", "Oma"], ["k2 k3", "r5"])
    assert ann.read(f"{path}/ledger")["head_to_head"][0]["ahead"] == [0, 1]


def test_a_correction_must_add_up_and_must_have_seen_the_last(circle):
    path, _, ann = circle("Ann")
    send_sheet(ann, path, ["Ann", "Oma"], ["", "12"])
    entry = f"{path}/ledger/sheet-abcdefgh-0"
    assert ann.refused(entry, corrections=0, scores=[12, -10], is_struck=False) == "unbalanced"
    ann.do(entry, corrections=0, scores=[12, -12], is_struck=True)
    assert ann.refused(entry, corrections=0, scores=[1, -1], is_struck=False) == "stale"
    assert points(ann, path) == {}


@pytest.mark.on_both_databases
def test_the_totals_are_the_sum_of_the_entries_after_any_changes(circle):
    path, _, ann = circle("Ann")
    random, evenings = Random(3), ["2026-10-31", "2026-11-01", "2026-11-02"]
    for _ in range(20):
        names = random.sample(["Ann", "Ben", "Cy", "Di"], 3)
        games = [random.sample(["", "4", "17"], 3) for _ in range(random.randint(1, 3))]
        key = random.choice("abcde") * 8
        send_sheet(ann, path, names, *games, key=key, evening=random.choice(evenings))
        entry = random.choice(ann.read(f"{path}/ledger")["entries"])
        change = {"scores": random.sample([9, -2, -7], 3), "is_struck": random.random() < 0.3}
        ann.do(f"{path}/ledger/{entry['source']}", corrections=len(entry["corrections"]), **change)
    rows = rows_of_csv(ann, path)
    for period in ("all", "2026-10", "2026-11", *evenings):
        expected = Counter()
        for row in rows:
            if period == "all" or row["evening"].startswith(period):
                expected[row["player"]] += int(row["score"])
        assert points(ann, path, period) == dict(expected)


def test_the_export_keeps_every_name_whole_and_as_text(circle):
    plain, tricky = ["Zoë", "민지", 'Jo "J", jr'], ["=1+1", "@Ann", "007", "-Bo", "TRUE", "May 1"]
    path, _, ann = circle("Ann")
    send_sheet(ann, path, plain, ["", "1", "2"])
    send_sheet(ann, path, tricky, ["", *"12345"], key="anothersheet")
    assert ann.get(f"{path}/ledger.csv").content.startswith(b"\xef\xbb\xbf")
    names = [row["player"] for row in rows_of_csv(ann, path)]
    assert names == [*plain, *(f"\u200b{name}" for name in tricky)]


def test_a_game_that_ends_after_midnight_belongs_to_the_evening_before():
    moment = datetime(2026, 12, 27, 1, tzinfo=UTC).timestamp()
    assert [evening_of(moment, 60 * hours) for hours in (0, 9)] == ["2026-12-26", "2026-12-27"]
