"""The client's unit tests, run by the Node that comes inside Playwright."""

import subprocess
from pathlib import Path

import pytest
from playwright._impl._driver import compute_driver_executable


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name
)
def test_client_module(file):
    node, _ = compute_driver_executable()
    run = subprocess.run([node, "--test", file], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
