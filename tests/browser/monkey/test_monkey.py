"""A short run of the monkey. `benchmarks/pages/monkey.py` makes the long one."""

import pytest

from tests.browser.monkey import gestures, mishaps
from tests.browser.monkey.monkey import Monkey
from tests.browser.monkey.places import PLACES
from tests.support.thorough import thorough_but

MOST_WORK_TO_LOSE = ["waiting-room", "pass-and-play", "sheet"]
CUTS = [mishaps.go_offline, mishaps.lose_the_line_silently]
BRIEF = [
    gestures.tap,
    gestures.double_tap,
    gestures.double_tap,
    gestures.end_turn,
    mishaps.reload,
    mishaps.go_away_and_back,
    mishaps.use_second_tab,
]


@pytest.mark.parametrize("place", thorough_but(PLACES, *MOST_WORK_TO_LOSE))
def test_carelessness_does_no_harm(browsers, stage, place):
    seed = list(PLACES).index(place)
    monkey = Monkey(browsers[seed % 2], stage, place, seed)
    monkey.run(rounds=1, actions=[*BRIEF, CUTS[seed // 2 % 2]])
    assert monkey.done["reload"] == 1
