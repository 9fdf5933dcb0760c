"""Cases that repeat a slow test in another language, size or setting run only with `--thorough`."""

import pytest


def thorough(*cases):
    return [pytest.param(case, marks=pytest.mark.thorough) for case in cases]


def thorough_but(cases, *always):
    """All the cases, of which the default run has only these."""
    assert set(always) <= set(cases)
    return [*always, *thorough(*(case for case in cases if case not in always))]
