"""What the build writes."""

import subprocess
from pathlib import Path

import pytest

from benchmarks.app import work
from tests.solver.cases import CASES, HOUSE_CASES
from tests.support.app import AppPython, build, compressed_size


def contents_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_the_solver_in_webassembly_lays_the_very_tables_that_the_native_one_does(server, new_page):
    python = AppPython(new_page(allow=["404"]), server, Path(work.__file__))
    answers = python.call("solve_all", CASES + HOUSE_CASES)
    assert answers["is_compiled"]
    assert answers["answers"] == work.solve_all(CASES + HOUSE_CASES)["answers"]


def test_it_is_at_most_8_mb_compressed(server):
    assert compressed_size(server.folder) < 8e6


@pytest.mark.thorough
def test_a_rebuild_is_the_same_version_and_removes_only_an_earlier_builds_files(server):
    before = contents_of(server.folder) | {Path("notes.txt"): b"mine"}
    (server.folder / "notes.txt").write_bytes(b"mine")
    (server.folder / "game-0123456789ab").mkdir()
    (server.folder / "game-0123456789ab" / "main.js").touch()
    build(server.folder)
    assert contents_of(server.folder) == before


def test_it_will_not_overwrite_another_site(tmp_path, capfd):
    (tmp_path / "index.html").write_text("My holiday")
    with pytest.raises(subprocess.CalledProcessError):
        build(tmp_path)
    assert "already has another index.html" in capfd.readouterr().err
    assert contents_of(tmp_path) == {Path("index.html"): b"My holiday"}


def test_a_relay_must_be_a_websocket_address(tmp_path, capfd):
    with pytest.raises(subprocess.CalledProcessError):
        build(tmp_path, relay="mqtt://127.0.0.1:1883")
    assert "begins with wss://" in capfd.readouterr().err
