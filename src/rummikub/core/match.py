"""A match: its games' results, and who leads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from rummikub.core.errors import RulesError, RummikubError
from rummikub.core.rules import DEFAULT_RULES, Rules, check_players
from rummikub.core.scoring import Result


@dataclass(frozen=True, slots=True)
class Match:
    """A round is as many games as there are players. With no `rounds`, it is a single game.

    The rule `match_target` replaces both `rounds` and `match_by`. A `length`, in games, replaces
    both `rounds` and the target.
    """

    players: int
    rounds: int | None = None
    rules: Rules = DEFAULT_RULES
    results: tuple[Result, ...] = ()
    length: int | None = None

    def __post_init__(self) -> None:
        check_players(self.players)
        if self.rounds is not None and self.rounds < 1:
            raise RulesError(f"A match has at least 1 round, not {self.rounds}.")

    @property
    def games(self) -> int | None:
        """How many games it has. In a match to a target, that is not known."""
        if self.length or self.rules.match_target:
            return self.length
        return self.rounds * self.players if self.rounds else 1

    @property
    def is_over(self) -> bool:
        if self.rules.match_target and not self.length:
            return max(self.points) >= self.rules.match_target
        return len(self.results) >= (self.games or 0)

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(sum(seat in r.winners for r in self.results) for seat in range(self.players))

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(r.scores[seat] for r in self.results) for seat in range(self.players))

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats in front, which are the winners once the match is over."""
        by_wins = self.rules.match_by == "wins" and not self.rules.match_target
        first, second = (self.wins, self.points) if by_wins else (self.points, self.wins)
        standings = list(zip(first, second, strict=True))
        return tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))

    def add(self, result: Result) -> Match:
        """The match after one more game."""
        if self.is_over:
            raise RummikubError("The match is over.")
        if len(result.scores) != self.players:
            raise RummikubError(f"The match has {self.players} players, not {len(result.scores)}.")
        return replace(self, results=(*self.results, result))


class ResultJson(TypedDict):
    scores: Sequence[int]
    winners: Sequence[int]


class MatchJson(TypedDict):
    games: int | None
    """Its length, unless it is played to a target."""
    results: list[ResultJson]
    wins: Sequence[int]
    points: Sequence[int]
    leaders: Sequence[int]
    over: bool


def match_as_json(match: Match) -> MatchJson:
    return {
        "games": match.games,
        "results": [{"scores": r.scores, "winners": r.winners} for r in match.results],
        "wins": match.wins,
        "points": match.points,
        "leaders": match.leaders,
        "over": match.is_over,
    }
