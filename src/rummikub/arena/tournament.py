"""Which games a tournament holds, and the playing of one."""

import random
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations

from rummikub.arena.export import Rows, player_rows, turn_rows
from rummikub.bots import Bot
from rummikub.bots.custom import BotError, after_move, ask, load_bot
from rummikub.core.errors import RummikubError
from rummikub.core.game import Game
from rummikub.core.record import Record
from rummikub.core.rules import DEFAULT_RULES, PLAYERS, Rules
from rummikub.core.scoring import Result, rack_total, score_totals

MORE_COLUMNS = "deal,entrant,forfeited"
"""What a tournament adds to each player's row."""

Order = tuple[int, ...]
"""The entrants as they follow one another round the table, from the first."""


@dataclass(frozen=True, slots=True)
class Forfeit:
    entrant: int
    reason: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game. Scores and winners go by entrant, that is, in the order the bots came."""

    number: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    forfeit: Forfeit | None = None
    record: str | None = None
    rows: Rows = field(default_factory=Rows)


@dataclass(frozen=True)
class Tournament:
    """Each deal is played once for each entrant, with everyone moving on a seat each time.

    A game depends only on the tournament and its number (from 0), so it can be played anywhere.
    """

    names: tuple[str, ...]
    seed: int = 0
    rules: Rules = DEFAULT_RULES
    recorded: bool = False
    all_orders: bool = False
    """Whether each deal takes the next order of play. Otherwise all keep the order of `names`."""
    exports_players: bool = False
    exports_turns: bool = False

    @property
    def orders(self) -> tuple[Order, ...]:
        return possible_orders(self.names)[: None if self.all_orders else 1]

    def check(self) -> None:
        """Raise `RummikubError` unless these bots can be seated."""
        if len(self.names) not in PLAYERS:
            raise RummikubError(
                f"Name {PLAYERS[0]} to {PLAYERS[-1]} bots, one for each seat, "
                f"not {len(self.names)}."
            )
        for name in self.names:
            load_bot(name, self.seed)

    def order(self, number: int) -> Order:
        orders = self.orders
        return orders[number // len(self.names) % len(orders)]

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat."""
        order = self.order(number)
        return [order[(seat - number) % len(order)] for seat in range(len(order))]

    def start(self, number: int) -> Record:
        """A game as dealt, with the names in seat order."""
        game = Game.new(len(self.names), rules=self.rules, seed=self._seed_for(number, "deal"))
        return Record(game, tuple(self.names[entrant] for entrant in self.seating(number)))

    def play(self, number: int) -> Outcome:
        start = self.start(number)
        # For bots that call `random.choice` and the like. Not enough on Dask, which calls them too.
        random.seed(self._seed_for(number, "random"))
        bots = [
            load_bot(name, self._seed_for(number, f"seat {seat}"))
            for seat, name in enumerate(start.names)
        ]
        game, fault = _play_out(start.game, bots)
        record = str(Record(game, start.names)) if self.recorded else None
        return self.outcome(number, game, fault, record)

    def outcome(
        self, number: int, game: Game, fault: str | None = None, record: str | None = None
    ) -> Outcome:
        """Score a game that is over, or that the seat to move forfeited through `fault`."""
        result = game.result or _forfeited(game)
        seating = self.seating(number)
        return Outcome(
            number,
            scores=tuple(points for _, points in sorted(zip(seating, result.scores, strict=True))),
            winners=tuple(seating[seat] for seat in result.winners),
            forfeit=Forfeit(seating[game.turn], fault) if fault else None,
            record=record,
            rows=self._rows(number, game, result, seating),
        )

    def _rows(self, number: int, game: Game, result: Result, seating: list[int]) -> Rows:
        names, players = [self.names[entrant] for entrant in seating], ""
        if self.exports_players:
            deal, offender = number // len(names) + 1, None if game.is_over else game.turn
            more = [f"{deal},{one},{seat == offender:d}" for seat, one in enumerate(seating)]
            players = player_rows(number + 1, game, names, result, more)
        return Rows(players, turn_rows(number + 1, game, names) if self.exports_turns else "")

    def _seed_for(self, number: int, purpose: str) -> int:
        deal = number // len(self.names)
        return random.Random(f"{self.seed} {deal} {purpose}").getrandbits(64)


@cache
def possible_orders(names: tuple[str, ...]) -> tuple[Order, ...]:
    """The given order comes first. To swap two bots of one name makes no new order."""
    orders: dict[tuple[str, ...], Order] = {}
    for rest in permutations(range(1, len(names))):
        orders.setdefault(tuple(names[entrant] for entrant in rest), (0, *rest))
    return tuple(orders.values())


def _play_out(game: Game, bots: list[Bot]) -> tuple[Game, str | None]:
    """The game at its end, or as it stood when a bot failed, with the reason."""
    try:
        while not game.is_over:
            game = after_move(game, ask(bots[game.turn], game.view()))
    except BotError as error:
        return game, str(error)
    return game, None


def _forfeited(game: Game) -> Result:
    """The seat to move comes last: its rack counts on top of the highest at the table."""
    totals = [rack_total(rack, game.rules) for rack in game.racks]
    totals[game.turn] += max(totals) + 1
    return score_totals(totals, [len(rack) for rack in game.racks])
