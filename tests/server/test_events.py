"""An event with real tiles, on a server."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import load_workbook

from tests.support.events import EventAt, follow, names, won_by
from tests.support.wire import PATIENCE

FIRST = (1, 1, 1)


@pytest.fixture
def night(device):
    """Four players, in their first round."""
    event = EventAt.make(device(), 4, games=2)
    event.seat()
    return event


def history(device):
    return device.read("/api/history")["games"]


def career(device):
    found = device.read("/api/career")
    return found["games"], found["wins"], found["points"]


def seated(event, devices):
    return [devices[entrant] for entrant in event.table(1, 1)["seats"]]


@pytest.mark.on_both_databases
def test_the_standings_are_the_sum_of_the_results_and_outlast_a_kill(server, device):
    event = EventAt.make(device(), 14, seating="mixed", games=2)
    sums = {name: [0, 0] for name in names(14)}
    for number in (1, 2, 3):
        tables = event.seat()
        assert list(map(len, tables)) == [4, 4, 3, 3]
        for table, seats in enumerate(tables, 1):
            for game in (1, 2):
                scores = won_by(game, len(seats), loss=number + table)
                assert event.enter((number, table, game), scores) == "stored"
                for name, score in zip(seats, scores, strict=True):
                    sums[name] = [sums[name][0] + (score > 0), sums[name][1] + score]
        server.kill(), server.start()
    assert {row["name"]: [row["wins"], row["points"]] for row in event.read()["standings"]} == sums


@pytest.mark.parametrize(
    ("wanted", "code", "cause"),
    [
        ({"players": names(2)}, "malformed", "3 to 256"),
        ({"players": names(257)}, "malformed", "3 to 256"),
        ({"players": ["Ann", "Ben", " ann"]}, "name_in_event", "ann"),
        ({"players": ["Ann", "Ben", "x" * 25]}, "malformed", "24 characters"),
        ({"players": names(3), "seating": "swiss"}, "malformed", "seating"),
        ({"players": names(3), "games": 0}, "malformed", "games is from 1"),
        ({"players": names(3), "is_duplicate": True}, "malformed", "online"),
        ({"players": names(3), "rules": {"jokers": 99}}, "bad_rules", "jokers"),
        ({"players": names(3), "circle": "0" * 16}, "no_circle", "circle"),
    ],
)
def test_an_event_that_cannot_be_is_refused_with_the_cause(device, wanted, code, cause):
    answer = device().post("/api/v1/events", {"name": "Night", **wanted}).json()
    assert answer["code"] == code
    assert cause in answer["message"]


def test_a_result_that_cannot_be_is_refused_and_changes_nothing(night):
    before = night.read()["rounds"]
    assert night.enter(FIRST, [30, -10, -10, -9]) == "unbalanced"
    assert night.enter(FIRST, [20, -10, -10]) == "malformed"
    assert night.enter(FIRST, won_by(0, 4), winners=[1]) == "malformed"
    assert night.enter(FIRST, [10, -10], players=[0, 7]) == "seats_changed"
    assert night.enter(FIRST, racks=[{"rack": text} for text in ("", "", "5", "6")]) == "two_out"
    for place in ((2, 1, 1), (1, 2, 1), (1, 1, 3), (0, 1, 1), (1, -1, 1)):
        assert night.enter(place, won_by(0, 4)) == "not_in_event"
    assert night.read()["rounds"] == before


def test_racks_are_scored_by_the_events_rules(device):
    event = EventAt.make(device(), 3, rules={"joker_penalty": 50})
    event.seat()
    event.enter(FIRST, racks=[{"rack": "r5 j"}, {"rack": ""}, {"rack": "12"}])
    assert event.game(FIRST)["result"]["scores"] == [-55, 67, -12]


def test_only_officials_and_the_tables_own_code_can_enter_or_change_anything(device):
    event = EventAt.make(device(), 8)
    event.seat()
    stranger, scores = event.at(device()), won_by(0, 4)
    assert stranger.enter(FIRST, scores) == "not_at_table"
    assert stranger.enter(FIRST, scores, key=event.key("tables", 2)) == "not_at_table"
    assert stranger.enter(FIRST, scores, key=event.key("door")) == "not_at_table"
    assert stranger.device.refused(f"{event.path}/rounds") == "not_organiser"
    assert stranger.device.get(f"/api/events/{event.id}/links").status_code == 403
    assert stranger.refused("rename", entrant=0, name="Fool") == "not_organiser"
    assert stranger.refused("claim", entrant=0, key=event.key("tables", 1)) == "bad_link"
    assert stranger.refused("join", name="Zed", key=event.key("door")) == "event_closed"
    assert stranger.enter(FIRST, scores, key=event.key("tables", 1)) == "stored"
    shown = stranger.device.get(event.path).text
    assert not any(key in shown for key in (event.key("door"), event.key("tables", 1)))


@pytest.mark.on_both_databases
def test_people_who_enter_one_game_at_once_make_one_result(night, device):
    players = night.claimed_by([device() for _ in range(4)])
    with ThreadPoolExecutor(4) as threads:
        outcomes = threads.map(lambda one: night.at(one).enter(FIRST, won_by(0, 4)), players)
    assert list(outcomes) == ["stored"] * 4
    assert [career(one) for one in seated(night, players)] == [(1, 1, 30), *[(1, 0, -10)] * 3]


def test_a_disagreement_waits_for_the_organiser_and_a_late_entry_undoes_no_decision(night, device):
    ann, ben = map(night.at, night.claimed_by([device(), device()]))
    assert ann.enter(FIRST, won_by(0, 4), revision=0) == "stored"
    assert ben.enter(FIRST, won_by(1, 4), revision=0) == "disputed"
    assert ann.enter(FIRST, won_by(2, 4), revision=2) == "disputed"
    game = night.game(FIRST)
    assert game["result"]["scores"] == won_by(0, 4)
    assert [one["by"] for one in game["objections"]] == ["Player 2", "Player 1"]

    assert night.enter(FIRST, won_by(1, 4), revision=game["revision"]) == "stored"
    ann.enter(FIRST, won_by(0, 4), revision=0)
    game = night.game(FIRST)
    assert (game["result"]["scores"], game["objections"]) == (won_by(1, 4), [])
    assert [one["scores"] for one in game["replaced"]] == [won_by(0, 4)]


def test_a_player_mends_their_own_entry_only_until_the_next_round(night, device):
    (ann,) = map(night.at, night.claimed_by([device()]))
    ann.enter(FIRST, won_by(0, 4))
    assert ann.enter(FIRST, won_by(1, 4)) == "stored"
    night.seat()
    assert ann.enter(FIRST, won_by(2, 4)) == "disputed"
    assert ann.enter((1, 1, 2), won_by(2, 4)) == "stored"


def test_an_official_who_has_not_seen_a_result_does_not_overwrite_it(night, device):
    assistant = night.at(device())
    assistant.command("assist", name="Zoe", key=night.key("assistant"))
    assistant.enter(FIRST, won_by(0, 4), revision=0)
    assert night.enter(FIRST, won_by(1, 4), revision=0) == "disputed"


def test_a_dismissed_assistant_cannot_come_back_by_their_link(night, device):
    assistant, key = night.at(device()), night.key("assistant")
    assistant.command("assist", name="Zoe", key=key)
    assert assistant.refused("delete") == "not_organiser"
    night.command("dismiss", assistant=night.read()["assistants"][0]["id"])
    assert assistant.refused("assist", name="Zoe", key=key) == "bad_link"
    assert assistant.refused("add", names=["Zed"]) == "not_organiser"


def test_people_join_at_the_door_once_however_often_they_tap(device):
    event = EventAt.make(device(), [], is_open=True)
    ann, key = event.at(device()), event.key("door")
    for name in ("Ann", "Ann", "Gran"):
        ann.command("join", name=name, key=key)
    assert [(one["name"], one["has_device"]) for one in ann.read()["entrants"]] == [
        ("Ann", True),
        ("Gran", False),
    ]
    assert event.device.refused(f"{event.path}/rounds") == "too_few_entrants"
    assert [one["id"] for one in ann.device.read("/api/home")["events"]] == [event.id]


def test_a_name_on_another_device_is_the_organisers_to_give_and_takes_its_games(night, device):
    (old,), new = night.claimed_by([device()]), device()
    night.enter(FIRST, won_by(0, 4))
    night.at(new).command("claim", entrant=0, key=night.key("door"))
    assert night.at(new).read()["you"] is None
    night.command("answer", code=night.at(new).read()["your_request"]["code"], grant=True)
    assert (night.at(new).read()["you"], night.at(old).read()["you"]) == (0, None)
    assert (career(old)[0], history(old), career(new)[0], len(history(new))) == (0, [], 1, 1)


@pytest.mark.on_both_databases
def test_a_game_is_in_the_histories_and_the_ledger_once_through_every_change(circle, device):
    path, _, ann, ben = circle("Ann", "Ben")
    event = EventAt.make(ann, ["Ann", "ben", "Cy"], circle=path.rpartition("/")[2])
    seats = event.seat()[0]

    def ledger():
        members = [one["name"] for one in ann.read(path)["members"]]
        rows = ann.read(f"{path}/ledger")["standings"]
        return {members[row["member"]]: (row["games"], row["points"]) for row in rows}

    for winner in ("Ann", "Ann", "ben"):
        event.enter(FIRST, won_by(seats.index(winner), 3))
    assert ledger() == {"Ann": (1, -10), "Ben": (1, 20), "Cy": (1, -10)}
    assert (career(ann), career(ben)) == ((1, 0, -10), (1, 1, 20))
    assert [(game["event"], game["names"]) for game in history(ben)] == [(event.id, seats)]

    event.command("rename", entrant=2, name="Cyd")
    assert "Cyd" in history(ben)[0]["names"]
    source = ann.read(f"{path}/ledger")["entries"][0]["source"]
    correction = {"corrections": 0, "scores": [0, 0, 0], "is_struck": False}
    assert ann.refused(f"{path}/ledger/{source}", **correction) == "from_event"

    event.command("clear_result", round=1, table=1, game=1)
    assert (ledger(), career(ben), history(ben)) == ({}, (0, 0, 0), [])
    event.enter(FIRST, won_by(seats.index("ben"), 3))
    event.command("delete")
    assert (ledger()["Ben"], career(ben)) == ((1, 20), (1, 1, 20))
    assert ann.get(event.path).json()["code"] == "no_event"


@pytest.mark.parametrize("ending", ["delete", "remove", "forget"])
def test_a_circle_corrects_the_games_of_an_event_that_no_member_runs(circle, ending):
    path, _, ann, ben = circle("Ann", "Ben")
    event = EventAt.make(ben, ["Ann", "Cy", "Di"], circle=path.rpartition("/")[2])
    event.seat(), event.enter(FIRST, won_by(0, 3))
    assert ann.read(f"{path}/ledger")["entries"][0]["event"] == event.id
    if ending == "delete":
        event.command("delete")
    elif ending == "remove":
        ann.command(path, type="remove", member=1)
        assert event.enter((1, 1, 2), won_by(1, 3)) == "stored"
    else:
        ben.do("/api/me/delete")
    (entry,) = ann.read(f"{path}/ledger")["entries"]
    assert entry["event"] is None
    ann.do(f"{path}/ledger/{entry['source']}", corrections=0, scores=won_by(0, 3), is_struck=True)
    assert ann.read(f"{path}/ledger")["standings"] == []


def test_a_name_from_the_door_is_one_member_week_after_week_but_never_anothers(circle, device):
    path, _, ann, _ = circle("Ann", "Ben")
    other_ben = device()
    for _ in range(2):
        event = EventAt.make(ann, ["Ann"], circle=path.rpartition("/")[2], is_open=True)
        for name in ("Ben", "Gran"):
            event.at(other_ben).command("join", name=name, key=event.key("door"))
        event.seat(), event.enter(FIRST, won_by(0, 3))
    members = [one["name"] for one in ann.read(path)["members"]]
    games = {members[r["member"]]: r["games"] for r in ann.read(f"{path}/ledger")["standings"]}
    assert games == {"Ann": 2, "Ben 2": 2, "Gran": 2}


def test_a_download_brings_back_a_game_that_has_no_record_once(night, device):
    (ann,), again = night.claimed_by([device()]), device()
    night.enter(FIRST, won_by(0, 4))
    file = ann.get("/api/me/export").content
    added = [one.request("POST", "/api/me/import", content=file).json() for one in (ann, again) * 2]
    assert [one["games"] for one in added] == [0, 1, 0, 0]
    assert career(again) == career(ann)


def test_the_organisers_key_runs_the_event_from_another_device(night, device):
    other = device()
    night.device.use_key(other.key())
    assert night.at(other).read()["role"] == night.read()["role"] == "organiser"


def test_a_deleted_players_name_goes_and_an_assistant_takes_over_from_them(night, device):
    night.command("claim", entrant=0)
    ben = night.at(device())
    ben.command("claim", entrant=1, key=night.key("door"))
    night.command("appoint", entrant=1)
    night.enter(FIRST, won_by(0, 4))
    night.device.do("/api/me/delete")
    assert ben.read()["role"] == "organiser"
    assert "Player 1" not in json.dumps([ben.read(), history(ben.device)])
    assert sum(row["points"] for row in ben.read()["standings"]) == 0


def test_the_spreadsheet_has_the_standings_and_each_game_and_its_names_stay_text(device):
    event = EventAt.make(device(), ["=1+1", "007", "Zoë"])
    seats = event.seat()[0]
    event.enter(FIRST, won_by(seats.index("=1+1"), 3))
    book = load_workbook(io.BytesIO(event.device.get(f"{event.path}/results.xlsx").content))
    assert [cell.value for cell in book["Standings"][2]][:5] == [1, "=1+1", 1, 1, 20]
    assert [(row[4].value, row[4].data_type) for row in book["Games"]][1:] == [
        (name, "s") for name in seats
    ]
    text = event.device.get(f"{event.path}/results.csv?sheet=games").content.decode("utf-8-sig")
    scores = {row["player"]: row["score"] for row in csv.DictReader(io.StringIO(text))}
    assert scores == {"\u200b=1+1": "20", "\u200b007": "-10", "Zoë": "-10"}


@pytest.mark.on_both_databases
def test_pages_are_told_of_changes(night, circle):
    path, _, ann = circle("Ann")
    with follow(ann, f"event-{night.id}") as socket:
        night.enter(FIRST, won_by(0, 4))
        assert json.loads(socket.recv(PATIENCE)) == {"type": "changed"}
    for change in (
        lambda: ann.command(path, type="add", name="Cy"),
        lambda: ann.do(f"{path}/tables"),
    ):
        with follow(ann, f"circle-{path.rpartition('/')[2]}") as socket:
            change()
            assert json.loads(socket.recv(PATIENCE)) == {"type": "changed"}
