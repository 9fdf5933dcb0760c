"""`rummikub join`: a bot at anyone's table."""

import pickle
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from rummikub import Record
from rummikub.core.game import states
from tests.support.command import environment, rummikub
from tests.support.deals import OUT_AT_ONCE
from tests.support.process import RUMMIKUB, free_port

GUESTS = "tests.arena.guests"
EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_player.py"


@pytest.fixture
def home(tmp_path):
    folders = dict.fromkeys(
        ["HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"], str(tmp_path)
    )
    return {**folders, "DIARY": str(tmp_path / "diary")}


@pytest.fixture
def join(server, home):
    with ExitStack() as stack:

        def start(code, *arguments, command=(*RUMMIKUB, "join")):
            line = [*command, f"{server.url}/t/{code}", *map(str, arguments)]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
            process = stack.enter_context(subprocess.Popen(line, env=environment(**home), **pipes))
            stack.callback(process.kill)
            return process

        yield start


def seated(ann, count):
    return ann.wait_until(lambda state: len(state["seats"]) == count)["seats"]


def draw_until(ann, turns):
    """Ann, in the first seat, only draws. Returns the game at its end, or at that turn."""
    game = ann.state["game"]
    while not game["end"] and game["turns"] < turns:
        if game["turn"] == 0:
            ann.act("draw")
        game = ann.after_turn(game["turns"] + 1)
    return game


def start(ann):
    ann.act("start"), ann.after_turn(0)


def test_a_bot_sees_what_it_would_at_a_local_table_even_after_the_server_restarts(
    server, room, join, home
):
    server.rig([])
    code, ann = room("Ann", settings={"rules": {"runs": "one_high", "turn_seconds": None}})
    join(code, f"{GUESTS}:Diarist")
    seated(ann, 2), start(ann), draw_until(ann, 24)
    ann.leave(), server.restart(), ann.enter(code)
    assert draw_until(ann, 1000)["end"]["winners"] == [1]
    game = Record.parse(ann.get(f"/api/v1/tables/{code}/games/1").text).game
    views = [state.view() for state in states(game) if state.turn == 1 and not state.is_over]
    assert len(views) > 15
    with Path(home["DIARY"]).open("rb") as diary:
        assert [pickle.load(diary) for _ in views] == views
        assert not diary.read()


def test_it_is_shown_as_a_program_plays_match_after_match_and_then_leaves(server, room, join):
    code, ann = room("Ann")
    bot = join(code, f"{GUESTS}:Counter", "--matches", 2)
    assert [(one["name"], one.get("program")) for one in seated(ann, 2)] == [
        ("Ann", None),
        ("Counter", True),
    ]
    results = []
    for number, command in enumerate(["start", "next_game"], 1):
        server.rig(["b1", OUT_AT_ONCE])
        ann.act(command), ann.wait_until(lambda state, number=number: state["games"] == number)
        loss, win = draw_until(ann, 2)["end"]["scores"]
        results.append(f"Game {number}: Ann {loss}, Counter +{win}\n")
    assert (bot.communicate()[0], bot.returncode) == ("".join(results), 0)
    ann.act("next_game")
    assert ann.wait_until(lambda state: not state["game"])["seats"][1:] == []


def test_the_same_command_takes_its_seat_again_and_a_second_copy_takes_another(server, room, join):
    server.rig([])
    code, ann = room("Ann")
    first, second = join(code, "greedy"), join(code, "greedy")
    assert [seat["name"] for seat in seated(ann, 3)] == ["Ann", "greedy", "greedy 2"]
    start(ann), draw_until(ann, 3)
    first.kill(), second.kill(), first.wait(), second.wait()
    join(code, "greedy"), join(code, "greedy")
    assert draw_until(ann, 6)["turns"] == 6


def test_a_bot_that_fails_draws_and_is_told_why(server, room, join):
    server.rig([])
    code, ann = room("Ann")
    bot = join(code, f"{GUESTS}:Cheat")
    seated(ann, 2), start(ann)
    assert draw_until(ann, 2)["log"][-1]["action"] == "draw"
    assert any("Its move was illegal" in line for line in bot.stderr)


def test_during_a_match_it_asks_for_a_seat_in_the_next(server, game, join):
    code, ann, _ = game(OUT_AT_ONCE)
    join(code, "greedy", "--name", "Robo")
    (request,) = ann.wait_until(lambda state: state["requests"])["requests"]
    ann.send("answer", request=request["id"], grant=True)
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1)
    ann.act("next_game")
    newcomer = seated(ann, 3)[2]
    assert (newcomer["name"], newcomer["program"]) == ("Robo", True)


def test_it_stops_when_the_host_declines_or_removes_it(room, game, join):
    code, ann, _ = game()
    declined = join(code, "greedy")
    (request,) = ann.wait_until(lambda state: state["requests"])["requests"]
    ann.send("answer", request=request["id"], grant=False)
    assert ("has declined" in declined.communicate()[1], declined.returncode) == (True, 2)
    code, ann = room("Ann")
    removed = join(code, "greedy")
    seated(ann, 2), ann.act("remove", seat=1)
    assert "no longer has a seat" in removed.communicate()[1]


def test_programs_that_are_left_alone_play_by_themselves(server, room, join):
    code, ann = room("Ann")
    bots = [join(code, "greedy", "--matches", 1) for _ in range(2)]
    server.rig([OUT_AT_ONCE])
    seated(ann, 3), ann.act("remove", seat=0)
    assert all(bot.communicate()[0].startswith("Game 1: greedy +") for bot in bots)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_in_the_waiting_room_frees_its_seat(room, join):
    code, ann = room("Ann")
    bot = join(code, "greedy")
    assert "Seated as greedy" in bot.stderr.readline()
    seated(ann, 2), bot.send_signal(signal.SIGINT), seated(ann, 1)
    assert bot.wait() == 130


def test_a_link_that_leads_to_no_seat_is_refused_with_the_cause(server, room, home):
    full, _ = room("Ann", computers=["level1"] * 5)
    for link, cause in (
        ("KTRMBX", "Give the link of a table"),
        (f"http://127.0.0.1:{free_port()}/t/KTRMBX", "Cannot reach a table"),
        (f"{server.url}/t/KTRMBX", "No table has that code"),
        (f"{server.url}/t/{full}", "The table is full"),
    ):
        done = rummikub("join", link, "greedy", **home)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_the_example_plays_one_match(server, room, join):
    server.rig(["b1", OUT_AT_ONCE])
    code, ann = room("Ann")
    example = join(code, command=(sys.executable, EXAMPLE))
    seated(ann, 2), start(ann)
    assert draw_until(ann, 2)["end"]["winners"] == [1]
    assert example.wait() == 0
