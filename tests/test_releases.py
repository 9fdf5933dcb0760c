"""What users of a release have written or stored keeps working. The fixtures never change."""

import json
import re
import runpy
import shutil
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import MetaData, func, select, text

import rummikub
from rummikub.core import record
from rummikub.server.storage.database import migrate
from tests.arena import commands as arena
from tests.support import command
from tests.support.databases import all_stored, outside_engine
from tests.support.events import EventAt, won_by
from tests.support.ledgers import points, send_sheet
from tests.support.wire import Device

FIXTURES = Path(__file__).parent / "fixtures"
DOWNLOAD = FIXTURES / "download-1.2.0.json"


def only_what_is_in(old, new):
    """`new`, less the fields that have been added since `old`."""
    if isinstance(old, dict):
        return {key: only_what_is_in(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [only_what_is_in(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_a_program_keeps_working_and_the_programs_use_every_public_name():
    used = set()
    for program in FIXTURES.glob("program_*.py"):
        runpy.run_path(str(program))
        used |= set(re.findall(r"\brk\.(\w+)", program.read_text(encoding="utf-8")))
    assert used == set(rummikub.__all__)


def test_every_record_is_written_again_as_it_was():
    texts = [path.read_text(encoding="utf-8") for path in FIXTURES.glob("record-v*.txt")]
    assert {one.split()[2] for one in texts} == {str(n + 1) for n in range(record.VERSION)}
    assert [str(rummikub.Record.parse(one)) for one in texts] == texts


def start_on(server, revision, kind=""):
    """A fixture is SQLite's. For PostgreSQL, its rows go into the tables of that revision."""
    fixture = FIXTURES / f"database-v{revision}{kind}.db"
    server.restart(keep_days=1_000_000)
    server.stop()
    if "://" in server.database:
        copy_to_postgresql(fixture, revision, server.database)
    else:
        shutil.copy(fixture, server.database)
    server.start()
    return json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))


def copy_to_postgresql(fixture, revision, database):
    with outside_engine(database).begin() as target, TemporaryDirectory() as folder:
        target.execute(text("DROP SCHEMA public CASCADE; CREATE SCHEMA public"))
        migrate(target, str(revision))
        schema = MetaData()
        schema.reflect(target, only=lambda name, _: name != "alembic_version")
        with outside_engine(shutil.copy(fixture, folder)).begin() as source:
            for table in schema.sorted_tables:
                target.execute(table.delete())  # of whatever a migration has put there
                if rows := source.execute(table.select()).mappings().all():
                    target.execute(table.insert(), rows)
                if rows and (serial := table.autoincrement_column) is not None:
                    sequence = func.pg_get_serial_sequence(table.name, serial.name)
                    target.execute(select(func.setval(sequence, func.max(serial))))


@pytest.mark.on_both_databases
def test_the_first_database_opens_whole(server, database):
    expected = start_on(server, 1)
    host = Device(server.url, "a" * 32).enter("PLAYED")
    found = {
        "state": host.state,
        "record": host.get("/api/v1/tables/PLAYED/games/1").text,
        "tables": host.get("/api/v1/tables").json(),
    }
    for tables in (found["tables"], expected["tables"]):
        tables.sort(key=lambda table: table["code"])
    assert only_what_is_in(expected, found) == expected
    (ended,) = host.read("/api/history")["games"]
    assert ended["scores"] == list(rummikub.Record.parse(expected["record"]).game.result.scores)
    assert "PLAYED" in [table["code"] for table in host.read("/api/home")["tables"]]
    host.send("resume")
    assert host.wait_until(lambda state: not state["paused"])
    host.leave()


@pytest.mark.on_both_databases
def test_a_database_with_players_and_circles_opens_whole(server, database):
    expected = start_on(server, 4)
    linked = Device(server.url, "c" * 32)
    found = {path: linked.get(path).json() for path in expected}
    for answers in (found, expected):
        for tables in (answers["/api/v1/tables"], answers["/api/me/export"]["tables"]):
            tables.sort(key=lambda table: table["code"])
    assert only_what_is_in(expected, found) == expected
    for table in expected["/api/me/export"]["tables"]:
        turns = linked.enter(table["code"]).state["game"]["turns"]
        linked.act("draw"), linked.after_turn(turns + 1), linked.leave()


@pytest.mark.on_both_databases
def test_a_circle_with_guests_twins_and_corrections_opens_whole_and_mended(server, database):
    expected = start_on(server, 4, "-circle")
    ann, ben, cyril, diana, edward = (Device(server.url, letter * 32) for letter in "abcde")
    path, members = expected["circle"], expected["members"]
    members[6]["name"] = "? 2"
    expected["standings"][0]["wins"] -= 1  # a game that was corrected to all zeros
    found = {
        "members": ann.read(path)["members"],
        "standings": ann.read(f"{path}/ledger")["standings"],
        "records": {one["code"]: one["record"] for one in ann.read("/api/me/export")["games"]},
    }
    assert {part: only_what_is_in(expected[part], found[part]) for part in found} == {
        part: expected[part] for part in found
    }
    rivals = {one["name"]: one["games"] for one in ann.read("/api/career")["opponents"]}
    assert (rivals["?"], rivals["? 2"], cyril.read("/api/career")["points"]) == (1, 1, -15)
    assert (ben.share(), len(ben.read("/api/me")["devices"])) == ({"name": "Benjamin"}, 2)
    assert ben.read("/api/history")["games"][0]["your_ratings"] == [771, 955]
    assert [len(one.read("/api/home")["tables"]) for one in (ann, ben)] == [0, 1]
    assert ben.enter(expected["days"]).state["you"]["notices"][0]["name"] == "Cyril"
    ben.leave(), ben.command(path, type="rename", name="Ben")
    before = points(ann, path)
    send_sheet(ann, path, ["Ann", "Benjamin"], ["", "12"], ["3", ""])
    assert points(ann, path) == before
    ann.command(path, type="answer", request=ann.read(path)["requests"][0]["id"], grant=False)
    for person in (cyril, diana, edward):
        person.do("/api/me/delete")
    assert [name for name in ("Cyril", "Diana", "Edward") if name in all_stored(server)] == []


@pytest.mark.on_both_databases
def test_a_database_with_keys_events_and_strangers_opens_whole_and_goes_on(server, database):
    expected = start_on(server, 7)
    ann, anew = Device(server.url), Device(server.url)
    ben, cy = Device(server.url, "b" * 32), Device(server.url, "c" * 32)
    ann.use_key(expected["key"])
    found = {path: ann.read(path) for path in expected["answers"]}
    assert only_what_is_in(expected["answers"], found) == expected["answers"]
    download = json.loads(DOWNLOAD.read_bytes())
    lasting = {part: download[part] for part in ("games", "preferences", "circles")}
    assert only_what_is_in(lasting, ann.read("/api/me/export")) == lasting

    cy.command(expected["circle"], type="take_back")
    assert cy.read(expected["circle"])["you"] == 2
    ben.enter(expected["given"]).send("take_back")
    assert ben.catch_up()["you"]["seats"] == [1]
    ben.leave()
    assert ben.enter(expected["online"]).state["game"]["number"] == 2
    assert ann.enter(expected["match"]).state["game"]["draft"] == ["r1 r2"]
    cy.enter(expected["days"]).act("draw"), cy.after_turn(2)
    ann.leave(), ben.leave(), cy.leave()

    night = EventAt(anew, expected["night"])
    assert night.enter((2, 1, 2), won_by(0, 3), key=expected["table_key"]) == "stored"
    night.command("claim", entrant=5, key=expected["door_key"])
    Device(server.url).command(
        expected["circle"], type="join", key=expected["circle_key"], name="Jo"
    )


def test_a_players_download_comes_in_at_another_server(server):
    download, ann = json.loads(DOWNLOAD.read_bytes()), Device(server.url)
    ann.do("/api/me/import", **download)
    facts = itemgetter("scores", "ended", "levels", "your_seat", "among_strangers")
    brought = ann.read("/api/me/export")
    assert list(map(facts, brought["games"])) == list(map(facts, download["games"]))
    assert brought["preferences"] == download["preferences"]


@pytest.mark.parametrize(
    ("folder", "shown"),
    [
        ("terminal-v1", "Computer 1: 14 tiles   Pool: 72"),
        ("terminal-v1-own-bot", "after turn 11"),
    ],
)
def test_a_match_saved_in_the_terminal_resumes(tmp_path, folder, shown):
    saved = shutil.copytree(FIXTURES / folder, tmp_path / "match")
    resumed = command.rummikub("play", "--resume", "--save", str(saved), stdin="")
    assert (resumed.returncode, shown in resumed.stdout) == (0, True)


def test_an_arena_resumes_and_still_knows_the_code_of_its_bot(tmp_path):
    folder = shutil.copytree(FIXTURES / "arena-1.2.0", tmp_path / "arena")
    arguments = "mine:bot easy --games 2 --workers 1 --records games"
    code = (folder / "mine.py").read_bytes()
    (folder / "mine.py").write_bytes(code.replace(b"greedy", b"hard"))
    assert "mine:bot has changed" in arena.run(arguments, cwd=folder)[2]
    (folder / "mine.py").write_bytes(code)
    assert "Resuming: 2 games" in arena.run(arguments, cwd=folder)[2]
