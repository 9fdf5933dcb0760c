"""What the app of release 1.2.0 stored, and its backup: see tests/fixtures/README.md."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("fixture", ["indexeddb-v5.json", "backup-v3.json"])
def test_the_games_record_and_event_open_whole_and_go_on(tab, fixture):
    file = (FIXTURES / fixture).read_bytes()
    if fixture.startswith("backup"):
        assert {"hosted", "joined", "sheets"} < set(tab.call("restore_backup", file=file)["values"])
    else:
        for store, rows in json.loads(file).items():
            tab.storage.stores[store].update({row.get("code") or row["key"]: row for row in rows})

    games = tab.call("history")["games"]
    assert [game["scores"][game["your_seat"]] for game in games] == [43, -11, -92, 92, 189]
    assert (tab.call("career")["points"], tab.call("rating")["ratings"]) == (221, [771, 955])
    *_, at_a_friends, with_a_friend, alone = games
    for game in (at_a_friends, with_a_friend, alone):
        assert "plays" in tab.call("record", code=game["code"], number=1)["content"]
    assert tab.sit(with_a_friend["code"]).actions == ["draw"]
    assert tab.sit(alone["code"]).state["game"]["draft"] == ["r1 r2"]
    assert tab.act("draw") is None

    (event,) = (one["id"] for one in tab.call("events"))
    tab.call("enter_result", event=event, round=2, table=1, game=1, scores=[9, -3, -3, -3])
    assert [row["games"] for row in tab.call("event", event=event)["standings"]] == [2] * 7
