"""The fuzzer's checks hold for its seeds, and for each kind of input that once broke them."""

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds_pass(name):
    for seed in TARGETS[name].seeds:
        TARGETS[name].check(seed)
