"""How much of a choice's lead over the one that was made is real, found by playing both out.

The networks learn what a state is worth to a player who would be in it. Someone who has just laid
a joker is not such a player: told to keep it, they lay it a turn later.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.review.people_games import game_between_people, wins_after
from rummikub.coach.review.chances import LEAST_LEAD, Chances, Change, change_between
from rummikub.coach.review.choices import options
from rummikub.coach.review.situations import situations
from rummikub.core.game import states
from rummikub.solver import TooHardError

_TURNS_A_PLAYER = 4


class Pair(NamedTuple):
    change: int
    lead: float
    gained: int
    """1 if only the other choice won, and -1 if only the one that was made."""


def play_pairs(seeds: Sequence[str]) -> list[Pair]:
    pairs: list[Pair] = []
    for seed in seeds:
        with suppress(TooHardError):
            pairs += _pairs(seed)
    return pairs


def real_shares(pairs: Sequence[Pair]) -> list[float]:
    """For each kind of change, the slope of what was gained on what the networks gave."""
    changes, leads, gains = np.array(pairs).T
    kinds = (changes == change for change in Change)
    shares = (gains[kind] @ leads[kind] / (leads[kind] @ leads[kind]) for kind in kinds)
    return [round(float(np.clip(share, 0, 1)), 2) for share in shares]


def _pairs(seed: str) -> Iterator[Pair]:
    game, names = game_between_people(seed)
    rng = Random(f"{seed} pairs")
    for seat in range(game.players):
        turns = [one for one in situations(game, seat) if len(one.turn.played) < len(one.view.rack)]
        for situation in rng.sample(turns, min(len(turns), _TURNS_A_PLAYER)):
            view, turn, solver = situation.view, situation.turn, situation.solver()
            others = list(options(view, solver).items())
            if any(len(played) == len(view.rack) for played, _ in others):
                continue
            made, *rest = Chances(situation, solver).by_networks(
                [(turn.played, turn.table), *others]
            )
            better = {one: c.mean - made.mean for one, c in zip(others, rest, strict=True)}
            if better := {one: lead for one, lead in better.items() if lead > LEAST_LEAD}:
                [before] = islice(states(game), len(view.history), len(view.history) + 1)
                shuffle = rng.getrandbits(32)
                won = wins_after(before, turn.table, names, shuffle)
                for (played, table), lead in better.items():
                    gained = wins_after(before, table, names, shuffle) - won
                    yield Pair(change_between(turn.played, played), lead, gained)
