import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_player.py"


def test_the_example_joins_a_table_and_wins_against_someone_who_only_draws(server, room):
    server.restart(messages_per_second=10_000)
    server.rig([])
    code, ann = room("Ann")
    command = [sys.executable, EXAMPLE, f"{server.url}/t/{code}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as example:
        ann.wait_until(lambda s: len(s["seats"]) == 2), ann.act("start")
        turns = 0
        while not (game := ann.after_turn(turns))["end"]:
            if game["turn"] == 0:
                ann.act("draw")
            turns = game["turns"] + 1
        assert game["end"]["winners"] == [1]
        assert example.stdout.read() == f"Points: {game['end']['scores']}\n"
