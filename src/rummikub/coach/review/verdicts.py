"""What mattered in one player's game: each turn against the other choices that they had."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from rummikub.coach.review.chances import Chances
from rummikub.coach.review.choices import Choice, options, weigh
from rummikub.coach.review.patterns import Pattern, patterns_in
from rummikub.coach.review.situations import Situation, situations
from rummikub.core.game import Game, View
from rummikub.core.scoring import rack_total
from rummikub.core.tiles import JOKER, Tiles, without
from rummikub.solver import TooHardError

Mark = Literal["missed_win", "miss", "good_hold", "fine_rebuild"]

KEY_MOMENTS = 3

_COST_OF_A_BROKEN_SET = 0.01
"""Of two better plays that are nearly as good, the simpler teaches more."""
_WITHIN_REACH = 4
"""A play that breaks more sets is beyond most people. Only a win is marked for it."""
_FINE_REBUILD = 2
_HIGH_TILE = 8
_LAST_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Verdict:
    turn: int
    """Its place in the game's history."""
    chance: float | None
    """The chance of winning after the choice that was made. None if it was too hard to tell."""
    stake: float = 0
    """What a marked choice gained or lost. For any other play, how far the round moved it."""
    mark: Mark | None = None
    other: Choice | None = None
    """The better choice that was missed, or the plainer one that was rightly passed over."""
    pattern: Pattern | None = None
    missed_tiles: Tiles = ()
    is_repeat: bool = False
    """The player's previous turn had the same mark, and the play has become no easier."""
    chance_before: float | None = None
    """For a play with no mark, the chance a round earlier."""

    @property
    def is_miss(self) -> bool:
        return self.mark in ("missed_win", "miss")

    @property
    def broken(self) -> int:
        """The sets broken by the play that was missed."""
        return self.other.broken if self.other and self.is_miss else 0

    @property
    def is_lesson(self) -> bool:
        """Whether it counts toward the pattern that the player misses most."""
        return self.is_miss and not self.is_repeat and self.broken <= _WITHIN_REACH

    @property
    def weight(self) -> float:
        """How much it mattered. What nobody could have seen matters less."""
        return 0 if self.is_repeat else self.stake / max(1, self.broken / _WITHIN_REACH) ** 2


def verdicts_on(game: Game, seat: int, start: int = 0) -> Iterator[Verdict]:
    """A verdict on each of a seat's turns, skipping the first `start`."""
    last = None
    for count, situation in islice(enumerate(situations(game, seat)), max(start - 1, 0), None):
        try:
            verdict = _judge(situation)
        except TooHardError:
            verdict = Verdict(len(situation.view.history), None)
        if count >= start:
            yield _compared_with_last(last, verdict, situation) if last else verdict
        last = verdict


def key_moments(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The marked turns that mattered most, one of each kind. Unmarked plays make up the number."""
    kinds: dict[object, Verdict] = {}
    for verdict in sorted(verdicts, key=lambda verdict: (not verdict.mark, -verdict.weight)):
        if verdict.weight:
            kinds.setdefault((verdict.mark, verdict.pattern or verdict.turn), verdict)
    return list(kinds.values())[:KEY_MOMENTS]


def count_misses(verdicts: Iterable[Verdict]) -> Counter[Pattern]:
    return Counter(v.pattern for v in verdicts if v.pattern and v.is_lesson)


def _judge(situation: Situation) -> Verdict:
    view, turn, solver = situation.view, situation.turn, situation.solver()
    chances = Chances(situation, solver)
    made = weigh(view, chances, turn.played, turn.table)
    others = [
        weigh(view, chances, played, table)
        for played, table in options(view, solver).items()
        if played != made.played
    ]
    verdict = Verdict(len(view.history), made.chance.mean)
    if not (marked := _miss(view, made, others) or _praise(view, made, others)):
        return verdict
    mark, other = marked
    verdict = replace(verdict, mark=mark, other=other)
    better, worse = (other, made) if verdict.is_miss else (made, other)
    return replace(
        verdict,
        stake=better.chance.mean - worse.chance.mean,
        pattern=_pattern(view, better, worse),
        missed_tiles=without(other.played, made.played),
    )


def _miss(view: View, made: Choice, others: list[Choice]) -> tuple[Mark, Choice] | None:
    if win := next((other for other in others if len(other.played) == len(view.rack)), None):
        return "missed_win", win
    better = [c for c in others if c.broken <= _WITHIN_REACH and c.chance.surely_beats(made.chance)]
    best = max(better, key=lambda c: c.chance.mean - _COST_OF_A_BROKEN_SET * c.broken, default=None)
    return ("miss", best) if best else None


def _praise(view: View, made: Choice, others: list[Choice]) -> tuple[Mark, Choice] | None:
    """Praise only passing over an obvious play. One that is hard to see may have gone unseen."""
    obvious = [other for other in others if not other.broken]
    if made.broken >= _FINE_REBUILD and len(made.played) > max(len(c.played) for c in obvious):
        best = max(obvious, key=lambda other: other.chance.mean)
        return ("fine_rebuild", best) if made.chance.surely_beats(best.chance) else None
    most = max(obvious, key=lambda other: len(other.played), default=made)
    is_hold = len(most.played) > len(made.played) and made.chance.surely_beats(most.chance)
    return ("good_hold", most) if is_hold else None


def _pattern(view: View, better: Choice, worse: Choice) -> Pattern:
    more = without(better.played, worse.played)
    if len(better.played) < len(view.rack):
        if better.played.count(JOKER) < worse.played.count(JOKER):
            return "keep_joker"
        if not more:
            return "hold"
        if not view.has_opened and not worse.played:
            return "opening"
        is_ending = view.pool_size <= _LAST_ROUNDS * view.players
        if is_ending and rack_total(more, view.rules) >= _HIGH_TILE * len(more):
            return "high_tiles"
    return patterns_in(view.table, better.table, worse.table)[0]


def _compared_with_last(last: Verdict, verdict: Verdict, situation: Situation) -> Verdict:
    if verdict.mark:
        missed, before = set(verdict.missed_tiles), set(last.missed_tiles)
        is_same = verdict.mark == last.mark and (missed == before or not missed.isdisjoint(before))
        return replace(verdict, is_repeat=is_same and verdict.broken >= last.broken)
    if verdict.chance is None or last.chance is None or not situation.turn.played:
        return verdict
    return replace(verdict, stake=abs(verdict.chance - last.chance), chance_before=last.chance)
