"""The features as `rummikub` commands. Each is timed from the start of its process to the end."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from tempfile import mkdtemp

from benchmarks.features.inputs import Inputs
from benchmarks.features.meters import Timed
from benchmarks.server.family import fill
from benchmarks.server.serving import running, serve_command
from rummikub import format_table, format_tiles
from rummikub.core.rules import changed_options, changes_in
from tests.support.wire import Device

_TYPED = "hint\nhint\ndraw\n" * 10 + "quit\n"


def run(inputs: Inputs, timed: Timed) -> None:
    fill(database := inputs.folder / "commands.db", inputs.past_games)
    for feature, arguments in _commands(inputs).items():
        with timed(feature):
            _finish(_start(inputs, sys.executable, arguments))
    with timed("Start the server"), running(serve_command(str(database))):
        pass
    with running(serve_command(str(database))) as (_, address):
        _join(inputs, timed, Device(f"http://{address}"))


def run_in(python: str, inputs: Inputs, timed: Timed) -> None:
    """Another checkout's, which may lack some commands, and cannot read this one's database."""
    for feature, arguments in _commands(inputs).items():
        try:
            with timed(feature):
                _finish(_start(inputs, python, arguments))
        except RuntimeError:
            continue


def _commands(inputs: Inputs) -> dict[str, Sequence[object]]:
    game, players, many = inputs.game, inputs.size.players, inputs.size.past_games
    rules = [f"--rule={option}" for option in changed_options(game.rules)]
    seed, last = f"--seed={inputs.seed}", [t for t in game.history if t.played][-1]
    position = f"--position={inputs.late.view().position}"
    computers, save = ["level5"] * (players - 1), f"--save={mkdtemp(dir=inputs.folder)}"
    arena = [f"--games={many}", "--workers=1", seed]
    return {
        "Start": ["--version"],
        "Best play": ["solve", position],
        "Best plays of six games": ["solve", "--batch", "positions.jsonl"],
        "Check a move": ["check", position, "--after", format_table(last.table)],
        "Put a table back": ["arrange", format_table(inputs.messes[0]), *rules],
        "Read a photo": ["scan", "photo.jpg"],
        "Score a game": ["score", *map(format_tiles, game.racks), *rules],
        "Replay a game": ["replay", "game.txt"],
        "Replay many": ["replay", "games", "--json"],
        "Export many as CSV": ["replay", "games", "--csv", "a.csv", "--turns-csv", "b.csv"],
        "Review a player": ["review", "game.txt", "--player", 1],
        "Review everyone": ["review", "game.txt"],
        "Ten turns with hints": ["play", "Ann", *computers, seed, *rules, save],
        "Arena": ["arena", *["greedy"] * players, *arena, *rules, "--csv", "c.csv"],
        "Rate a bot": ["rate", "greedy", *arena],
        "Make a backup": ["backup", "--db", "commands.db", "copy.db"],
        "Restore a backup": ["restore", "--db", "restored.db", "copy.db"],
    }


def _join(inputs: Inputs, timed: Timed, host: Device) -> None:
    """A bot plays one game against a host who never plays a tile."""
    code = host.make_table(settings={"rules": changes_in(inputs.game.rules)})
    host.enter(code)
    with timed("Join a game"), ExitStack() as stack:
        link = f"{host.url}/t/{code}"
        bot = _start(inputs, sys.executable, ["join", link, "level7", "--matches", 1])
        stack.callback(bot.terminate)  # or after a failure it would try to reconnect for ever
        host.wait_until(lambda state: len(state["seats"]) == 2)
        host.act("start")
        turns = 0
        while not (game := host.after_turn(turns))["end"]:
            turns = game["turns"] + 1
            if game["turn"] == 0:
                host.act("draw")
        _finish(bot)
    host.leave()


def _start(inputs: Inputs, python: str, arguments: Sequence[object]) -> subprocess.Popen[str]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    command = [python, "-m", "rummikub", *map(str, arguments)]
    return subprocess.Popen(command, cwd=inputs.folder, text=True, **pipes)


def _finish(process: subprocess.Popen[str]) -> None:
    _, errors = process.communicate(_TYPED)
    if process.returncode:
        raise RuntimeError(f"{process.args} failed: {errors}")
