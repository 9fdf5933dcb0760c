import json
import os
import signal
import sys

import psutil
import pytest

from rummikub import Record
from tests.arena.commands import records_in, report, run, start, wait_for_records

QUICK = "easy guests:Whimsical --games 7 --seed 3"


def test_results_and_records_are_the_same_for_any_number_of_workers(tmp_path):
    alone = report(QUICK, "--workers", 1, "--records", tmp_path / "alone")
    assert report(QUICK, "--workers", 3, "--records", tmp_path / "three") == alone
    records = records_in(tmp_path / "alone")
    assert records == records_in(tmp_path / "three")
    assert [Record.parse(text).game.is_over for text in records.values()] == [True] * 7
    assert [bot["name"] for bot in alone["bots"]] == ["easy", "guests:Whimsical"]
    assert sum(bot["win_rate"] for bot in alone["bots"]) == pytest.approx(1)


def test_the_table_shows_each_bot_and_a_forfeit_is_explained():
    status, out, errors = run("easy guests:Cheat --games 2 --workers 1")
    assert status == 0
    assert "100.0%" in next(line for line in out.splitlines() if "easy" in line)
    assert "guests:Cheat forfeited 2 of the games. Game 1: Its move was illegal" in errors


def test_the_report_names_the_order_that_was_measured():
    _, out, _ = run("greedy easy hoarder --games 3 --workers 1")
    assert "Order of play: greedy, easy, hoarder. It is one of 2," in out


def test_all_orders_get_as_many_games_each_and_are_reported_apart():
    arguments = "greedy easy hoarder --games 7 --workers 1 --all-orders"
    whole = report(arguments)
    assert [(" ".join(one["order"]), one["games"]) for one in whole["orders"]] == [
        ("greedy easy hoarder", 6),
        ("greedy hoarder easy", 6),
    ]
    for place, bot in enumerate(whole["bots"]):
        points = [one["bots"][place]["mean_points"] for one in whole["orders"]]
        assert bot["mean_points"] == pytest.approx(sum(points) / 2)
    assert "greedy, hoarder, easy" in run(arguments)[1]


def test_resuming_plays_only_what_is_missing_or_cut_off(tmp_path):
    whole = report(QUICK, "--workers", 1, "--records", tmp_path)
    records = records_in(tmp_path)
    kept, missing, cut, empty, *_ = sorted(tmp_path.glob("*.txt"))
    missing.unlink()
    cut.write_bytes(cut.read_bytes()[:-50])
    empty.write_bytes(b"")
    os.utime(kept, (1e9, 1e9))
    assert report(QUICK, "--workers", 1, "--records", tmp_path) == whole
    assert records_in(tmp_path) == records
    assert kept.stat().st_mtime == 1e9


def test_games_of_a_bot_that_has_since_changed_are_not_counted_as_its_own(tmp_path):
    def play_as(level):
        code = f"from rummikub import make_bot\ndef bot(): return make_bot({level!r})"
        (tmp_path / "mine.py").write_text(code, encoding="utf-8")
        return run("mine:bot easy --games 2 --workers 1 --records games", cwd=tmp_path)

    assert play_as("easy")[0] == 0
    status, _, errors = play_as("greedy")
    assert (status, "mine:bot has changed" in errors) == (2, True)
    assert "Resuming: 2 games" in play_as("easy")[2]
    for record in (tmp_path / "games").glob("*.txt"):
        record.unlink()
    assert play_as("greedy")[0] == 0


def test_forfeits_survive_resuming(tmp_path):
    arguments = "easy guests:Buggy --games 2 --workers 1 --records"
    assert report(arguments, tmp_path) == report(arguments, tmp_path)


def test_files_that_are_not_this_tournaments_are_never_overwritten(tmp_path):
    report("easy easy --games 1 --records", tmp_path)
    (tmp_path / "game-000002.txt").write_text("A shopping list", encoding="utf-8")
    before = records_in(tmp_path)
    for seed, cause in (1, "other bots, rules or seed"), (0, "not a game record"):
        status, _, errors = run("easy easy --games 2 --seed", seed, "--records", tmp_path)
        assert (status, cause in errors) == (2, True)
    assert records_in(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process group")
def test_ctrl_c_reports_what_has_finished_though_a_bot_is_stuck(tmp_path):
    arguments = "guests:Stuck easy --games 1000 --workers 2 --json --records"
    process = start(arguments, tmp_path, start_new_session=True)
    wait_for_records(process, tmp_path, 2)
    workers = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    out, errors = process.communicate()
    assert process.returncode == 130
    assert "Repeat the command to resume" in errors
    assert 1 <= json.loads(out)["games"] <= len(records_in(tmp_path)) < 1000
    assert len(workers) >= 2  # They share its pipes, which `communicate` saw closed.


def test_workers_end_when_the_command_is_killed(tmp_path):
    process = start("easy easy --games 100000 --workers 2 --records", tmp_path)
    wait_for_records(process, tmp_path, 2)
    process.kill()
    out, _ = process.communicate(timeout=60)  # A worker left behind would hold the pipes open.
    assert out == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy expert", "no bot 'expert'"),
        ("easy easy --games 0", "--games"),
        ("easy easy --records guests.py", "Cannot keep records in guests.py"),
        ("easy guests:Fatal --workers 2", "worker process died"),
        ("easy easy --scheduler nonsense://", "No Dask scheduler answers"),
    ],
)
def test_unusable_input_exits_2_with_the_cause(arguments, cause):
    status, out, errors = run(arguments)
    assert (status, out) == (2, "")
    assert cause in errors
    assert "Traceback" not in errors
