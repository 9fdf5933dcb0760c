"""A turn, and each choice in it, as the figures that the model reads. All come from one view.

After a change here, train the model again.
"""

from functools import cache
from math import log, log1p
from statistics import fmean
from typing import NamedTuple

from rummikub.bots.casual import belong_together
from rummikub.bots.habits import TurnCounts, turn_counts
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View
from rummikub.core.rules import PLAYERS, box_size
from rummikub.core.scoring import rack_total
from rummikub.core.tiles import JOKER, TILES, Tile, Tiles, tiles_on, without, without_jokers
from rummikub.solver import tiles_that_misfit

_SEATS_AHEAD = 3
"""The rivals who are described one by one: so many after the player, and the one before."""
_MOST_STUCK_FOR_OUTS = 3
"""With more tiles than this that cannot be played, one draw hardly ever frees them all."""


class Style(NamedTuple):
    """How the game will be played on, which the chance depends on as much as on the tiles."""

    is_master: float = 0
    skill: float = 0
    """A rating, in thousands."""
    holds_tiles: float = 0
    rivals_skill: float = 0


MASTER = Style(is_master=1)


class Outlook:
    """What holds for every choice in a turn. Laying a tile does not change what can be played."""

    def __init__(self, view: View, solver: TableSolver) -> None:
        self._view = view
        self._unseen = view.unseen
        self._laid = tiles_on(view.table)
        self._counts = turn_counts(view)
        self._rivals = [(view.seat + step) % view.players for step in range(1, view.players)]
        self._draws_a_round = 1 + sum(1 - _play_rate(self._counts[one]) for one in self._rivals)
        self._feeders = sum(self._counts[seat].feeds_table for seat in self._rivals)
        as_opened = solver.for_player(opened=True)
        self._stuck = without(view.rack, as_opened.best_tiles(view.rack))
        can_open_alone = solver.opened or bool(solver.best_tiles(without_jokers(view.rack)))
        self.figures = [
            *self._of_rules(),
            *self._of_rivals(),
            can_open_alone,
            can_open_alone or bool(solver.best_tiles(view.rack)),
            *self._of_stuck_tiles(as_opened),
        ]

    def after(self, played: Tiles, hard_to_lay: Tiles = ()) -> list[float]:
        """With no tiles `played`, it is a draw of a tile not yet seen, or a pass.

        `hard_to_lay` are the tiles left that need a set broken. To `master` none is hard.
        """
        view, rules = self._view, self._view.rules
        rack, laid = without(view.rack, played), self._laid + played
        draws = not played and view.pool_size > 0
        wanted = len(self._unseen) - len(
            tiles_that_misfit(self._unseen, (without_jokers(laid),), rules)
        )
        return [
            draws,
            bool(played),
            view.has_opened or bool(played),
            0 if played or draws else (view.passes + 1) / view.players,
            log(len(rack)),
            len(rack) / 10,
            (len(rack) + draws + (view.pool_size - draws) / self._draws_a_round) / 10,
            log1p(max(0, len(rack) - len(self._stuck))),
            min(rack.count(JOKER), 1),
            rack.count(JOKER),
            log1p(rack_total(rack, rules)),
            log1p(len(hard_to_lay)),
            log1p(rack_total(hard_to_lay, rules)),
            len(laid) / 50,
            len(set(laid)) / 30,
            laid.count(JOKER),
            wanted / len(self._unseen),
            *self._of_pool(view.pool_size - draws),
        ]

    def _of_rules(self) -> list[float]:
        rules = self._view.rules
        copies, jokers = box_size(rules, self._view.players)
        return [
            log(self._view.players),
            self._view.players == 2,
            copies,
            jokers,
            rules.opening_turn == "play_on",
            rules.empty_pool == "last_round",
            rules.unopened_penalty is not None,
        ]

    def _of_rivals(self) -> list[float]:
        view, rivals, unseen = self._view, self._rivals, self._unseen
        sizes = [view.rack_sizes[seat] for seat in rivals]
        nearest = min(rivals, key=view.rack_sizes.__getitem__)
        ahead = (rivals[min(step, len(rivals) - 1)] for step in range(_SEATS_AHEAD))
        return [
            fmean(map(log, sizes)),
            fmean(view.opened[seat] for seat in rivals),
            self._feeders,
            self._draws_a_round / view.players,
            log(min(sizes)),
            log1p(self._counts[nearest].since_last_play),
            log1p(min(sizes) * rack_total(unseen, view.rules) / len(unseen)),
            unseen.count(JOKER),
            *(figure for seat in (*ahead, rivals[-1]) for figure in self._of_rival(seat)),
        ]

    def _of_rival(self, seat: int) -> list[float]:
        seen = self._counts[seat]
        return [
            log(self._view.rack_sizes[seat]),
            self._view.opened[seat],
            _play_rate(seen),
            seen.feeds_table,
            log1p(seen.since_last_play),
            log1p(seen.tiles_laid / (1 + seen.plays + seen.late_plays)),
        ]

    def _of_stuck_tiles(self, solver: TableSolver) -> list[float]:
        """Those that the biggest play leaves, and how a draw might change them."""
        view, stuck, unseen = self._view, self._stuck, self._unseen
        numbered = without_jokers(view.rack)
        alone = stuck if numbered == view.rack else without(numbered, solver.best_tiles(numbered))
        partners = (numbered, without_jokers(self._laid))
        misfits = tiles_that_misfit(numbered, partners, view.rules)
        outs = self._outs(solver)
        return [
            *(len(stuck) == count for count in range(3)),
            log1p(len(stuck)),
            log1p(len(alone)),
            log1p(len(misfits)),
            log1p(rack_total(stuck, view.rules)),
            len(tiles_that_misfit(unseen, partners, view.rules)) / len(unseen),
            10 * outs / len(unseen),
            log1p(outs),
            log1p(min(map(self._partners_unseen, stuck), default=0)),
        ]

    def _outs(self, solver: TableSolver) -> int:
        """The unseen tiles near a stuck one with which the whole rack could be played."""
        if not 0 < len(self._stuck) <= _MOST_STUCK_FOR_OUTS:
            return 0
        near = frozenset().union(*map(_near, self._stuck)).intersection(self._unseen)
        rack = self._view.rack
        return sum(self._unseen.count(tile) for tile in near if solver.can_play((*rack, tile)))

    def _partners_unseen(self, tile: Tile) -> int:
        return sum(map(_near(tile).__contains__, self._unseen))

    def _of_pool(self, pool: int) -> list[float]:
        players = self._view.players
        return [
            pool / 40,
            log1p(pool / self._draws_a_round),
            *(pool < rounds * players for rounds in (1, 2, 3)),
            pool == 0,
            *(figure * (not self._feeders) for figure in _of_place(pool, players)),
        ]


def _of_place(pool: int, players: int) -> list[float]:
    """If all draw, the player's place in the first round on an empty pool is known.

    Much turns on it. Each draw that they skip makes it one earlier.
    """
    place = -(pool + 1) % players
    figures: list[float] = [place == one for one in range(PLAYERS[-1])]
    for wanted in (1, 2):
        skips = (place - wanted) % players
        can_reach = skips <= pool // players
        figures += [can_reach, can_reach * skips, can_reach * (players == wanted + 2)]
    return figures


def _play_rate(seen: TurnCounts) -> float:
    """A few turns say little, so one more is counted at a middling rate."""
    return (seen.plays + 0.3) / (seen.plays + seen.draws + 1)


@cache
def _near(tile: Tile) -> frozenset[Tile]:
    """Those that could be in one set of three with it."""
    alike = (one for one in TILES if one != tile and belong_together(tile, one))
    return frozenset(
        one for one in alike if JOKER in (tile, one) or abs(tile.number - one.number) <= 2
    )
