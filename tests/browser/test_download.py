"""The download, unpacked outside the checkout and run with no Python on the path."""

import os
import shutil
import socket
import struct
import subprocess
import sys
from math import inf
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from rummikub import format_tiles, solve
from rummikub.server.http.web_files import WebFiles
from tests.browser.hands import Mouse, expect_state, press, rack_of
from tests.browser.invitations import LOST, TUNNEL, join, open_to
from tests.support.process import serving, wait_for_end
from tests.support.thorough import thorough
from tests.support.wire import PATIENCE, Device

BUILT = os.environ.get("RUMMIKUB_TEST_DOWNLOAD")
KOREAN = "i18n/locales/ko.json"

pytestmark = pytest.mark.skipif(
    not BUILT, reason="set RUMMIKUB_TEST_DOWNLOAD to the folder of scripts/build_download.py"
)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses shell scripts and /proc")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("My Downloads")
    (archive,) = Path(BUILT).glob("Rummikub-*")
    shutil.unpack_archive(archive, folder)
    return next(path for path in folder.glob("**/Rummikub*") if path.is_file())


@pytest.fixture
def desktop(tmp_path):
    """The variables of a new user, whose programs only print what they are given."""
    scripts = {"xdg-open": 'echo "opened $1$LD_LIBRARY_PATH"', "notify-send": 'echo "notice $2"'}
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    unset = dict.fromkeys(["XDG_DATA_HOME", "RUMMIKUB_DB", "LD_LIBRARY_PATH"], "")
    return {"PATH": str(tmp_path), "HOME": str(tmp_path), "BROWSER": "xdg-open", **unset}


def double_click(program, desktop):
    return serving(command=[program], env=desktop, cwd=desktop["HOME"])


def run_to_end(program, desktop):
    return subprocess.run([program], env=desktop, capture_output=True, text=True, timeout=PATIENCE)


def lay_sets_or_draw(page, has_opened):
    """The deal is a real one, so this keeps to what any rack allows."""
    expect_state(page, "my-turn")
    play = solve(rack_of(page).replace("j", ""), "", opened=has_opened)
    for tiles in play.table if play else ():
        Mouse(page).lay(format_tiles(tiles))
    if play:
        press(page, "Done")
    else:
        page.get_by_role("button", name="Draw").or_(page.get_by_role("button", name="Pass")).click()
    return bool(play)


def take_turns(pages, watcher, most_turns):
    """`pages` are by seat."""
    opened, turns = set(), 0
    while turns < most_turns and not (game := watcher.after_turn(turns))["end"]:
        seat, turns = game["turn"], game["turns"] + 1
        if seat in pages and lay_sets_or_draw(pages[seat], seat in opened):
            opened.add(seat)


def test_every_part_is_inside(program, database, tmp_path):
    options = {"command": [program], "env": {"PATH": str(tmp_path)}, "cwd": tmp_path}
    with serving("serve", "--port", 0, "--db", database, **options) as game:
        ann = Device(game.url)
        assert ann.get(f"/static/{KOREAN}").content == WebFiles.read().contents[KOREAN]
        assert ann.get("/api/puzzles/1").is_success
        board = {"rack": "r5 r6", "table": "k4 b4 o4 r4"}
        assert "r4 r5 r6" in ann.post("/api/solve", board).json()["play"]["table"]
        ann.post("/api/quit", {})
        assert game.wait(PATIENCE) == 0


def test_it_still_listens_after_connections_that_were_reset_at_once(program, database):
    linger_for_no_time = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    with serving("serve", "--port", 0, "--db", database, command=[program]) as game:
        for _ in range(50):
            with socket.create_connection(("127.0.0.1", urlsplit(game.url).port)) as impatient:
                impatient.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger_for_no_time)
        Device(game.url).do("/api/quit")
        assert game.wait(PATIENCE) == 0


@linux_only
@pytest.mark.timeout(900)
@pytest.mark.parametrize("most_turns", [6, *thorough(inf)])
def test_a_host_a_guest_and_a_computer_play(
    program, desktop, cloudflared, new_page, capfd, most_turns
):
    with double_click(program, desktop) as game:
        assert game.stdout.readline() == f"opened {game.url}\n"
        host = new_page(allow=LOST)
        host.goto(game.url)
        press(host, "Play with friends")
        guest = join(new_page, open_to(host, "Anyone", TUNNEL))
        guest.emulate_media()
        watcher = Device(game.url).enter(host.locator(".table-code").inner_text())
        press(host, "Add a computer")
        expect(host.get_by_role("listitem")).to_have_count(3)
        press(host, "Start"), press(host, "Menu")
        host.get_by_role("radio", name="Fast").check()
        press(host, "Close")

        take_turns({0: host, 1: guest}, watcher, most_turns)
        if not watcher.state["game"]["end"]:
            press(host, "Menu"), press(host, "Abandon the game"), press(host, "Abandon")
        expect_state(host, "over"), expect_state(guest, "over")
        watcher.leave()

        children = psutil.Process(game.pid).children(recursive=True)
        host.goto(game.url)
        press(host, "Quit Rummikub"), press(host, "Quit")
        expect(host.get_by_text("Rummikub has quit")).to_be_visible()
        assert game.wait(PATIENCE) == 0
        for child in children:
            wait_for_end(child.pid)
    assert capfd.readouterr().err == ""  # a computer that fails draws, and says so only here


@linux_only
def test_workers_use_the_compiled_solver_and_the_packed_libraries(program, desktop):
    packed = {path.name.split(".")[0] for path in program.parent.rglob("*.so*")}
    with double_click(program, desktop) as game:
        assert Device(game.url).post("/api/solve", {"rack": "r1 r2 r3"}).is_success
        children = psutil.Process(game.pid).children()
        loaded = {Path(part.path) for child in children for part in child.memory_maps()}
    assert any(path.name.startswith("sweep.") for path in loaded)
    from_system = {path.name.split(".")[0] for path in loaded if program.parent not in path.parents}
    assert from_system & packed == set()


@linux_only
def test_a_second_start_opens_the_running_copy(program, desktop):
    with double_click(program, desktop) as first:
        second = run_to_end(program, desktop)
    assert (second.returncode, second.stdout.splitlines()[-1]) == (0, f"opened {first.url}")


@linux_only
def test_games_are_in_the_data_folder_where_another_copy_finds_them(program, desktop, tmp_path):
    with double_click(program, desktop) as old:
        ann = Device(old.url)
        code = ann.make_table()
    assert (tmp_path / ".local/share/rummikub/games.db").exists()
    upgrade = shutil.copytree(program.parent, tmp_path / "upgrade", symlinks=True)
    with double_click(upgrade / program.name, desktop) as new:
        listed = Device(new.url, ann.token).get("/api/v1/tables").json()
    assert [table["code"] for table in listed] == [code]


@linux_only
def test_a_start_that_fails_with_no_terminal_says_why_on_the_desktop(program, desktop, tmp_path):
    (tmp_path / ".local").write_text("a file, where the data folder should be")
    assert run_to_end(program, desktop).stdout.startswith("notice Cannot open the database")
