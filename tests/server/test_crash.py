import subprocess
import sys
from pathlib import Path

CRASH = Path(__file__).parents[2] / "benchmarks" / "crash.py"


def test_no_announced_move_is_lost_to_a_kill_and_no_table_sticks():
    command = [sys.executable, CRASH, "--kills", "3", "--tables", "4"]
    report = subprocess.run(command, capture_output=True, text=True)
    assert report.stdout.endswith(" 0 lost, 0 tables stuck\n"), report.stderr
