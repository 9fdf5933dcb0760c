"""Programs that some tests need, and that a machine may lack."""

import os
import shutil

import pytest


def require_program(name, path=None):
    """Its path. The test is skipped without it, unless all are required."""
    if not (found := shutil.which(name, path=path)):
        give_up = pytest.fail if os.environ.get("RUMMIKUB_TEST_ALL_BROWSERS") else pytest.skip
        give_up(f"{name} is not installed")
    return found
