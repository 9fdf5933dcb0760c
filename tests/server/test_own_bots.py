"""`serve --bot`: a user's bot as a level."""

import sys
from dataclasses import replace

import pytest

from tests.support.command import rummikub
from tests.support.deals import OUT_AT_ONCE
from tests.support.process import serving
from tests.support.wire import Device

GUESTS = "tests.arena.guests"
OPENER = "r11 r12 r13"


def offer(server, *classes, seconds=60):
    bots = [f"{GUESTS}:{name}" for name in classes]
    server.config = replace(server.config, bots=tuple(bots), bot_seconds=seconds)
    server.restart()
    return bots


def against(server, device, *bots, racks=("k1", OPENER)):
    """Ann, who moves first."""
    server.rig(racks)
    ann = device()
    return ann.enter(ann.make_table(computers=bots, start=True))


def draw(ann, rounds=1):
    """What the last of the others then did."""
    for _ in range(rounds):
        turns = ann.state["game"]["turns"]
        ann.act("draw")
        game = ann.after_turn(turns + len(ann.state["seats"]))
    return game["log"][-1]["action"]


def test_a_bot_is_seated_like_a_level_under_the_name_of_its_class(server, room):
    (bot,) = offer(server, "Drawer")
    _, ann = room("Ann", computers=[bot, "level1"])
    assert ann.state["bots"] == ann.read("/api/home")["bots"] == [bot]
    ann.act("set_level", seat=2, level=bot)
    seats = ann.wait_until(lambda state: state["seats"][2]["level"] == bot)["seats"]
    assert [seat["name"] for seat in seats] == ["Ann", "Drawer", "Drawer 2"]


def test_only_the_command_line_can_name_code_to_load(server, room):
    offer(server, "Drawer")
    _, ann = room("Ann", computers=["level1"])
    for level in ("this:Bot", f"{GUESTS}:Cheat"):
        assert ann.refused("/api/v1/tables", name="Ann", computers=[level]) == "malformed"
        ann.act("add_computer", level=level)
        assert ann.refusal() == "malformed"
        ann.act("set_level", seat=1, level=level)
        assert ann.refusal() == "malformed"
    assert "this" not in sys.modules


def test_each_seat_has_one_instance_for_each_game(server, device, caplog):
    (bot,) = offer(server, "Counter")
    ann = against(server, device, bot, bot, racks=("k1", "k2", OPENER))
    assert draw(ann) == "play"
    draw(ann, 2)
    server.rig(("k1", "k2", OPENER))
    ann.act("abandon"), ann.wait_until(lambda state: state["game"]["end"])
    ann.act("next_game"), ann.wait_until(lambda state: state["games"] == 2)
    assert draw(ann) == "play"
    assert "plays nothing" not in caplog.text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Cheat", "illegal (invalid_set)"),
        ("Staller", "returned Timeout"),
        ("Buggy", "raised ZeroDivisionError"),
        ("Quitter", "raised SystemExit"),
        ("Fatal", "process died"),
    ],
)
def test_a_bot_that_fails_draws_and_the_log_says_why(server, device, caplog, name, cause):
    assert draw(against(server, device, *offer(server, name))) == "draw"
    assert cause in caplog.text


def test_a_bot_that_is_too_slow_twice_is_not_waited_for_again(server, device, caplog):
    assert draw(against(server, device, *offer(server, "Asleep", seconds=0.1)), 4) == "draw"
    assert caplog.text.count("It took over 0.1 s.") == 2


def test_a_bot_that_is_stuck_holds_up_no_other_table(server, device):
    asleep, counter = offer(server, "Asleep", "Counter", seconds=3600)
    for _ in range(3):
        waiting = against(server, device, asleep)
        waiting.act("draw"), waiting.after_turn(1)
    assert draw(against(server, device, counter)) == "play"
    assert draw(against(server, device, "hard")) == "play"


def test_a_computer_stands_in_at_a_stored_table_whose_bot_has_gone(server, device):
    ann = against(server, device, *offer(server, "Drawer"), racks=("k1", OUT_AT_ONCE))
    assert draw(ann) == "draw"
    ann.leave(), offer(server)
    ann.enter(ann.state["code"])
    assert "play" in (draw(ann) for _ in range(10))


def test_a_game_against_a_bot_is_kept_but_not_rated(server, device):
    (bot,) = offer(server, "Drawer")
    ann = against(server, device, bot, racks=[OUT_AT_ONCE])
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1)
    (game,) = ann.read(f"/api/v1/tables/{ann.state['code']}/games")
    assert (game["levels"], game["winners"], game["your_ratings"]) == ([None, bot], [0], [])


def test_the_command_finds_a_bot_in_its_folder_and_refuses_one_that_is_not_there(tmp_path):
    (tmp_path / "mine.py").write_text("print('Loading')\nclass Bot:\n  def choose(s, v): pass\n")
    arguments = ["serve", "--port", 0, "--db", tmp_path / "games.db", "--bot"]
    command = (sys.executable, "-P", "-m", "rummikub")
    with serving(*arguments, "mine:Bot", command=command, cwd=tmp_path) as process:
        assert Device(process.url).make_table(computers=["mine:Bot"])
    for bot, cause in ("mine:Bot", "No module named 'mine'"), ("greedy", "a bot of your own"):
        done = rummikub(*arguments, bot)
        assert (done.returncode, cause in done.stderr) == (2, True)
