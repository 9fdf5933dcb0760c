"""The page's `options.js`: what there is to choose from, as Python defines it."""

import json
from typing import get_args

from rummikub.bots import LADDER_NAMES
from rummikub.coach.rating import FIRST_LEVEL, ROUNDS_UNDER_WAY
from rummikub.coach.review.patterns import PUZZLE_PATTERNS
from rummikub.core.fields import MAX_ROUNDS
from rummikub.core.rules import PLAYERS, describe_options
from rummikub.tables.messages import Reaction
from rummikub.tables.settings import DAYS_PER_TURN, SUITED


def options_script() -> str:
    constants = {
        "RULE_OPTIONS": describe_options(),
        "LADDER": LADDER_NAMES,
        "FIRST_LEVEL": FIRST_LEVEL,
        "SUITED": SUITED,
        "PUZZLE_PATTERNS": PUZZLE_PATTERNS,
        "ROUNDS_UNDER_WAY": ROUNDS_UNDER_WAY,
        "MOST_SEATS": PLAYERS[-1],
        "MOST_ROUNDS": MAX_ROUNDS,
        "DAYS_PER_TURN": DAYS_PER_TURN,
        "REACTIONS": get_args(Reaction),
    }
    return "".join(f"export const {name} = {json.dumps(v)};\n" for name, v in constants.items())
