"""Who starts? The rulebook's pick of a tile each, made on the screen."""

from dataclasses import dataclass
from random import Random
from typing import TypedDict

from rummikub.core.deal import PickJson, pick_as_json, pick_first
from rummikub.core.fields import RulesField
from rummikub.core.rules import DEFAULT_RULES, box, check_players


@dataclass(frozen=True, kw_only=True)
class PickWanted:
    players: int
    seed: int
    """The page chooses it, and so can show the same pick after a reload."""
    rules: RulesField = DEFAULT_RULES

    def __post_init__(self) -> None:
        check_players(self.players)


class FirstPlayerJson(TypedDict):
    first: int
    rounds: list[list[PickJson]]
    """After the first, only those who tied for the highest number pick."""


def first_player(wanted: PickWanted) -> FirstPlayerJson:
    tiles = box(wanted.rules, wanted.players)
    first, rounds = pick_first(wanted.players, tiles, Random(wanted.seed))
    return {"first": first, "rounds": pick_as_json(rounds)}
