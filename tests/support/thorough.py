"""Cases that repeat a slow test in another language, size or setting run only with `--thorough`."""

import pytest


def thorough(*cases):
    return [pytest.param(case, marks=pytest.mark.thorough) for case in cases]
