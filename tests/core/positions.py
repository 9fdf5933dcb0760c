"""Positions written as text, and whole games to test with."""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random

from rummikub import Game, IllegalMoveError, Play, Rules, Timeout, make_bot
from tests.support.deals import game_at

TESTS = Path(__file__).parent.parent
SAVED_RECORD = TESTS / "fixtures" / "record-v1.txt"


@dataclass
class Attempts:
    game: Game

    def error(self, after):
        """What the game raises if the table is left as `after`, or None."""
        try:
            self.game.apply(Play(after))
        except IllegalMoveError as error:
            return error
        return None

    def refusal(self, after):
        error = self.error(after)
        return error and error.reason

    def allows(self, after):
        return self.error(after) is None


def position(*, rack, table="", opened=True, **options):
    # The other player's rack must not be empty, and no test here needs every black 13.
    return Attempts(game_at([rack, "k13"], table, opened=opened, rules=Rules(**options)))


def cases(name):
    lines = (TESTS / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def careless_game(players, seed, **options):
    """Every state of a game whose players sometimes dawdle, hold back or leave a mess."""
    random, bot = Random(seed), make_bot("medium", seed=seed)
    games = [Game.new(players, rules=Rules(**options), seed=seed)]
    while not games[-1].is_over:
        assert len(games) < 2000, "the game does not end"
        view = games[-1].view()
        move = bot.choose(view)
        mishaps = [
            view.draw_or_pass(),
            Timeout(move.table if isinstance(move, Play) else view.table),
            Timeout([*view.table, view.rack[:2]]),
            Timeout([tiles[1:] for tiles in view.table]),
        ]
        games.append(games[-1].apply(random.choice(mishaps) if random.random() < 0.25 else move))
    return games
