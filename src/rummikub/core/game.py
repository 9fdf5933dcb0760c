"""One game: its frozen state, the step to the next state, and what one seat may know of it.

`Game.view` makes a `View` and `View.sample` makes a `Game`, so the two share a module.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TypeVar

from rummikub.core.deal import (
    FROM_SCRATCH,
    Deal,
    Start,
    deal_around,
    is_misdeal,
    make_rng,
    shuffle_and_deal,
)
from rummikub.core.errors import RummikubError
from rummikub.core.moves import Draw, Move, Pass, Play, Timeout, Turn
from rummikub.core.notation import TableLike, TilesLike, as_table, as_tiles
from rummikub.core.opening import holds_opening
from rummikub.core.picture import Rack, picture
from rummikub.core.position import Position
from rummikub.core.referee import judge, tiles_played
from rummikub.core.refusal import IllegalMoveError, Reason, Refusal, for_pool
from rummikub.core.rules import DEFAULT_RULES, Rules, box, for_players
from rummikub.core.sampling import deal_leading_to, deal_unseen
from rummikub.core.scoring import Result, final_total, rack_total, score_totals
from rummikub.core.sets import all_unchanged, as_shown
from rummikub.core.tiles import Table, Tiles, count_in_words, tiles_on, without

TIMEOUT_PENALTY = 3

_MOST_SAMPLES = 1000
"""A game that was set up from a position may have a history to which no legal deal leads."""

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Game:
    """The whole state, secrets included. Begin with `Game.new`; seats count from 0."""

    rules: Rules
    deal: Deal = field(repr=False)
    racks: tuple[Tiles, ...]
    pool: Tiles = field(repr=False)
    turn: int
    """The seat to move."""
    opened: tuple[bool, ...]
    table: Table = ()
    passes: int = 0
    history: tuple[Turn, ...] = field(default=(), repr=False)
    start: Start = field(default=FROM_SCRATCH, repr=False)

    @staticmethod
    def new(players: int = 2, *, rules: Rules = DEFAULT_RULES, seed: int | None = None) -> Game:
        """Pick who starts and deal. With no seed, the operating system's entropy shuffles."""
        rules = for_players(rules, players)
        return dealt(shuffle_and_deal(players, rules, make_rng(seed)), rules)

    @staticmethod
    def from_position(
        racks: Iterable[TilesLike],
        table: TableLike = "",
        *,
        opened: bool | Iterable[bool] = True,
        turn: int = 0,
        rules: Rules = DEFAULT_RULES,
        seed: int | None = None,
    ) -> Game:
        """The other tiles are shuffled into the pool. `opened` is for all, or seat by seat."""
        if isinstance(racks, str):
            raise RummikubError("Give a list of racks, one for each seat.")
        if isinstance(opened, str | Mapping | Set):
            raise RummikubError("`opened` is True, False or a list with one of them for each seat.")
        rows, sets = tuple(map(as_tiles, racks)), as_table(table)
        deal = deal_around(rows, sets, turn, rules, make_rng(seed))
        flags = list(opened) if isinstance(opened, Iterable) else [opened] * len(rows)
        if len(flags) != len(rows):
            raise RummikubError(f"There are {len(rows)} racks, but `opened` has {len(flags)}.")
        seats = tuple(seat for seat, has_opened in enumerate(flags) if has_opened)
        return dealt(deal, rules, Start(as_shown(sets, rules), seats))

    @property
    def players(self) -> int:
        return len(self.racks)

    @property
    def is_over(self) -> bool:
        if not all(self.racks):
            return True
        return (
            not self.pool and closing_turns(self.rules, self.passes, self.history) >= self.players
        )

    @property
    def result(self) -> Result | None:
        """The scores and winners, once the game is over."""
        if not self.is_over:
            return None
        return score_totals(final_totals(self), [len(rack) for rack in self.racks])

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; by default the seat to move."""
        seat = self.turn if seat is None else seat
        if seat not in range(self.players):
            raise RummikubError(f"The seats are 0 to {self.players - 1}, not {seat}.")
        return View(
            seat=seat,
            rack=self.racks[seat],
            rules=self.rules,
            table=self.table,
            turn=self.turn,
            rack_sizes=tuple(map(len, self.racks)),
            opened=self.opened,
            pool_size=len(self.pool),
            passes=self.passes,
            history=self.history,
            start=self.start,
        )

    def apply(self, move: Move) -> Game:
        """The game after the seat to move makes `move`. Raises `IllegalMoveError` if it may not."""
        if self.is_over:
            raise IllegalMoveError(Refusal(Reason.GAME_OVER))
        match move:
            case Play(table):
                if refusal := refusal_in(self, table):
                    raise IllegalMoveError(refusal)
                return self._play(table)
            case Draw():
                if not self.pool:
                    raise IllegalMoveError(Refusal(Reason.POOL_EMPTY))
                return self._draw(1)
            case Pass():
                if self.pool:
                    raise IllegalMoveError(Refusal(Reason.POOL_NOT_EMPTY))
                return self._draw(0)
            case Timeout(table):
                if not refusal_in(self, table):
                    return self._play(table, timed_out=True)
                return self._draw(timeout_cost(self, table), timed_out=True)
        raise TypeError(f"A move is Play(...), Draw(), Pass() or Timeout(...), not {move!r:.60}.")

    def _repr_svg_(self) -> str:
        racks = [
            Rack(f"Seat {seat}{self._seat_status(seat)}", rack)
            for seat, rack in enumerate(self.racks)
        ]
        caption = f"Pool: {count_in_words(len(self.pool))}"
        return picture(caption, _table_a_turn_ago(self.view()), self.table, racks)

    def _seat_status(self, seat: int) -> str:
        if result := self.result:
            return f": {result.scores[seat]:+}"
        return ", to move" * (seat == self.turn) + ", yet to open" * (not self.opened[seat])

    def _play(self, table: Table, *, timed_out: bool = False) -> Game:
        played = tuple(sorted(tiles_played(self.table, table)))
        turn = Turn(self.turn, as_shown(table, self.rules), played=played, timed_out=timed_out)
        return self._after(turn, without(self.racks[self.turn], played))

    def _draw(self, count: int, *, timed_out: bool = False) -> Game:
        drawn = self.pool[:count]
        turn = Turn(self.turn, self.table, drawn=len(drawn), timed_out=timed_out)
        return self._after(turn, self.racks[self.turn] + drawn)

    def _after(self, turn: Turn, rack: Tiles) -> Game:
        return Game(  # `replace` would double the cost of a draw
            rules=self.rules,
            deal=self.deal,
            start=self.start,
            racks=_with_item(self.racks, turn.seat, rack),
            pool=self.pool[turn.drawn :],
            turn=(turn.seat + 1) % self.players,
            opened=_with_item(self.opened, turn.seat, True) if turn.played else self.opened,
            table=turn.table,
            passes=self.passes + 1 if turn.action == "pass" else 0,
            history=(*self.history, turn),
        )


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may know. Bots, hints and sockets are given no more than this."""

    seat: int
    rack: Tiles
    rules: Rules
    table: Table
    turn: int
    """The seat to move."""
    rack_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    pool_size: int
    passes: int
    """How many players have just passed, one after another."""
    history: tuple[Turn, ...]
    start: Start = field(default=FROM_SCRATCH, repr=False)

    @property
    def players(self) -> int:
        return len(self.rack_sizes)

    @property
    def has_opened(self) -> bool:
        return self.opened[self.seat]

    @property
    def unseen(self) -> Tiles:
        """The tiles in the pool and on the other racks, sorted."""
        return without(sorted(box(self.rules)), self.rack + tiles_on(self.table))

    @property
    def position(self) -> Position:
        """The seat's own, whether or not it is to move."""
        return Position(self.rack, self.table, opened=self.has_opened, rules=self.rules)

    def sample(self, seed: int | None = None) -> Game:
        """A game that would give this view, with the unseen tiles dealt at random by its rules."""
        rng, unseen, known = make_rng(seed), self.unseen, {self.seat: self.rack}
        # Under `redeal` it matters which of the played tiles were dealt, and which were drawn.
        mixer = None if self.rules.redeal == "never" else rng
        for _ in range(_MOST_SAMPLES):
            racks, pool = deal_unseen(unseen, self.rack_sizes, known, rng)
            pool = pool[: self.pool_size]
            deal = deal_leading_to(racks, pool, self.history, self.turn, mixer)
            if not is_misdeal(deal, self.start, self.rules):
                break
        return Game(
            rules=self.rules,
            deal=deal,
            racks=racks,
            pool=pool,
            turn=self.turn,
            opened=self.opened,
            table=self.table,
            passes=self.passes,
            history=self.history,
            start=self.start,
        )

    def draw_or_pass(self) -> Draw | Pass:
        """The move that plays nothing."""
        return Draw() if self.pool_size else Pass()

    def _repr_svg_(self) -> str:
        sizes = " ".join(map(str, self.rack_sizes))
        pool = count_in_words(self.pool_size)
        caption = f"Pool: {pool}. Racks: {sizes}. Seat {self.turn} to move."
        rack = Rack(f"Seat {self.seat}" + ", yet to open" * (not self.has_opened), self.rack)
        return picture(caption, _table_a_turn_ago(self), self.table, [rack])


def dealt(deal: Deal, rules: Rules, start: Start = FROM_SCRATCH) -> Game:
    """A game before its first turn."""
    players = len(deal.racks)
    rules = for_players(rules, players)
    opened = tuple(seat in start.opened for seat in range(players))
    return Game(rules, deal, deal.racks, deal.pool, deal.first, opened, start.table, start=start)


def replay(game: Game, table: Table, *, timed_out: bool) -> Game:
    """The game after a recorded play, judged by the joker ruling of its record's version."""
    if game.is_over:
        raise IllegalMoveError(Refusal(Reason.GAME_OVER))
    if refusal := refusal_in(game, table, first_ruling=game.start.first_ruling):
        raise IllegalMoveError(refusal)
    return game._play(table, timed_out=timed_out)


def refusal_in(game: Game, table: Table, *, first_ruling: bool = False) -> Refusal | None:
    """Why the seat to move may not leave the table like this, or None if it may."""
    rack, opened, rules = game.racks[game.turn], game.opened[game.turn], game.rules
    refusal = judge(rack, game.table, table, opened=opened, rules=rules, first_ruling=first_ruling)
    return for_pool(refusal, len(game.pool))


def timeout_cost(game: Game, table: Table) -> int:
    """How many tiles the seat to move draws if time runs out on this table, which is not legal."""
    return min(timeout_penalty(game.table, table), len(game.pool))


def timeout_penalty(before: Table, after: Table) -> int:
    """As `timeout_cost`, if the pool has enough."""
    return 1 if all_unchanged(before, after) else TIMEOUT_PENALTY


def final_totals(game: Game) -> list[int]:
    """What each rack counts at the end, with any penalty for never opening."""
    rules = game.rules
    return [
        final_total(
            rack_total(rack, rules), rules, opened=opened, could_open=could_open(game, seat)
        )
        for seat, (rack, opened) in enumerate(zip(game.racks, game.opened, strict=True))
    ]


def could_open(game: Game, seat: int) -> bool:
    """Whether a seat penalised for never opening held an opening as its last turn began."""
    if game.opened[seat] or game.rules.unopened_penalty is None:
        return False
    rack, turns = game.racks[seat], [turn for turn in game.history if turn.seat == seat]
    return bool(turns) and holds_opening(rack[: len(rack) - turns[-1].drawn], game.rules)


def last_drawn(game: Game) -> Tiles:
    """The tiles that the latest turn took from the pool."""
    turn = game.history[-1]
    rack = game.racks[turn.seat]
    return rack[len(rack) - turn.drawn :]


def states(game: Game) -> Iterator[Game]:
    """The game as dealt, and after each turn up to the present."""
    state = dealt(game.deal, game.rules, game.start)
    yield state
    for turn in game.history:
        rack = without(state.racks[turn.seat], turn.played) + state.pool[: turn.drawn]
        state = state._after(turn, rack)
        yield state


def _table_a_turn_ago(view: View) -> Table:
    return view.history[-2].table if len(view.history) > 1 else view.start.table


def closing_turns(rules: Rules, passes: int, history: tuple[Turn, ...]) -> int:
    """On an empty pool, how many turns count toward the end. One for each player ends the game."""
    if rules.empty_pool == "last_round":
        return len(list(takewhile(lambda turn: not turn.drawn, reversed(history))))
    return passes


def _with_item(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])
