"""Without a C compiler the same files run interpreted, and must give the same answers."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rummikub as package
from rummikub.solver import is_compiled
from tests.solver.cases import CASES
from tests.support.command import rummikub

pytestmark = pytest.mark.skipif(not is_compiled(), reason="nothing compiled to compare with")


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    """Environment variables that put a copy with nothing compiled first on the path."""
    folder = tmp_path_factory.mktemp("interpreted")
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "*.c", "web")
    shutil.copytree(Path(package.__file__).parent, folder / "rummikub", ignore=unwanted)
    return {"PYTHONPATH": str(folder)}


def test_the_version_says_which_is_running(interpreted):
    assert "solver: compiled" in rummikub("--version").stdout
    assert "solver: interpreted" in rummikub("--version", **interpreted).stdout


@pytest.mark.parametrize(("objective", "first"), [("tiles", 0), ("points", 2)])
def test_the_tiles_the_table_and_the_steps_are_the_same(interpreted, objective, first):
    cases = CASES[first::7]
    arguments = ("solve", "--batch", "-", "--objective", objective)
    lines = "\n".join(map(json.dumps, cases))
    compiled = rummikub(*arguments, stdin=lines).stdout.splitlines()
    assert len(compiled) == len(cases)
    assert rummikub(*arguments, stdin=lines, **interpreted).stdout.splitlines() == compiled


STAGE_THE_LAST_TILE_EACH_TIME = """
from rummikub import Rules, parse_table, parse_tiles
from rummikub.solver import Staging

rack, table = parse_tiles("k1 b1 r5 r5 r6 o9 b12 j"), parse_table("r1-4 / k7 j o7")
staging = Staging(rack, table, True, Rules(), None)
while tiles := staging.next_tiles():
    staging.stage(tiles[-1])
    print(tiles, staging.is_legal())
"""


def test_the_same_tiles_can_be_staged(interpreted):
    command = [sys.executable, "-c", STAGE_THE_LAST_TILE_EACH_TIME]
    compiled = subprocess.check_output(command)
    assert b"False" in compiled
    assert subprocess.check_output(command, env=os.environ | interpreted) == compiled
