import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("processes", "faults"), [(1, 3), pytest.param(2, 2, marks=pytest.mark.thorough)]
)
def test_no_announced_move_is_lost_to_a_kill_and_no_table_sticks(request, processes, faults):
    if processes > 1:
        request.getfixturevalue("postgres")  # or else it is skipped
    arguments = [f"--processes={processes}", f"--faults={faults}", "--tables=4"]
    command = [sys.executable, "-m", "benchmarks.server.crash", *arguments]
    report = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert report.stdout.endswith(" 0 lost, 0 made twice, 0 tables stuck\n"), report.stderr
