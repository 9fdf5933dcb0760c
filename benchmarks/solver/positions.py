"""Positions to time: fresh ones from games between the levels, and files of known ones."""

import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from rummikub import Game, Position, Rules, make_bot
from rummikub.bots.roster import OFFERED_LEVELS
from tests.support.house_rules import random_rules

WORST = Path(__file__).with_name("worst_positions.jsonl")

PLAYERS = {
    "2 to 4 players": (2, 3, 4),
    "5 or 6 players": (5, 6),
    "house rules": (2, 3, 4),
}
USUAL = next(iter(PLAYERS))
"""The first kind of game is the one that the headline figures are for."""


def from_games(seed: int, size: int, kind: str = USUAL) -> list[Position]:
    """What each player who has opened meets on each turn, in games between random levels."""
    games = (_turns(Random(f"{seed} {number}"), kind) for number in count())
    return list(islice((position for game in games for position in game if position.opened), size))


def from_file(path: Path) -> dict[str, Position]:
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return {
        one["id"]: Position(
            one["rack"], one["table"], opened=one["opened"], rules=Rules(**one["rules"])
        )
        for one in lines
    }


def _turns(rng: Random, kind: str) -> Iterator[Position]:
    levels = rng.choices(OFFERED_LEVELS, k=rng.choice(PLAYERS[kind]))
    bots = [make_bot(level, seed=rng.getrandbits(32)) for level in levels]
    rules = random_rules(rng, redeal="never") if kind == "house rules" else Rules()
    game = Game.new(len(bots), rules=rules, seed=rng.getrandbits(64))
    while not game.is_over:
        yield (view := game.view()).position
        game = game.apply(bots[game.turn].choose(view))
