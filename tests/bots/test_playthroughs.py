"""Stored games, which the bots must repeat tile for tile.

After a change that is meant to alter their play, measure it in the arena and then store new games
with `python -m tests.bots.test_playthroughs`.
"""

from pathlib import Path

import pytest

from rummikub import format_tiles
from rummikub.solver import is_compiled
from tests.bots.tables import last_state

STORED = Path(__file__).with_name("playthroughs.txt")
LINEUPS = [
    "easy medium",
    "hard greedy",
    "hard hard medium",
    "master patient",
    "master hoarder hoarder hoarder",
    "master patient patient patient",
    "master easy medium hard greedy hoarder",
]


def playthrough(lineup):
    history = last_state(lineup.split(), seed=11).history
    return f"{lineup}: {', '.join(format_tiles(turn.played) or '-' for turn in history)}"


@pytest.mark.parametrize("lineup", LINEUPS)
def test_bots_repeat_their_stored_games(lineup):
    if "master" in lineup and not is_compiled():
        pytest.skip("With the solver interpreted, master searches less.")
    stored = STORED.read_text(encoding="utf-8").splitlines()
    assert playthrough(lineup) == stored[LINEUPS.index(lineup)]


if __name__ == "__main__":
    STORED.write_text("".join(f"{playthrough(lineup)}\n" for lineup in LINEUPS), encoding="utf-8")
