"""All that is stored of a table. It is frozen: a change makes a new state."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from rummikub.core.game import Game, final_totals
from rummikub.core.match import Match
from rummikub.core.moves import Move
from rummikub.core.rules import Rules
from rummikub.core.scoring import Result, score_totals
from rummikub.core.tiles import Table
from rummikub.tables.events import GameBegan, GameEnded, TableEvent, TurnBegan, TurnEnded
from rummikub.tables.management import Management
from rummikub.tables.names import distinct_names
from rummikub.tables.seats import Notice, NoticeKind, Seat, SeatRequest, with_computers_named
from rummikub.tables.settings import DEFAULT_SETTINGS, Settings

Status = Literal["waiting", "playing", "between_games", "finished"]

Dealer = Callable[[int, Rules, int], Game]
"""Deals for so many players, under these rules, the table's game with this number."""

_NOTICES_KEPT = 12


@dataclass(frozen=True, slots=True)
class TableState:
    code: str
    seats: tuple[Seat, ...]
    settings: Settings = DEFAULT_SETTINGS
    revision: int = 0
    """Counts the writes to the store. `version`, which clients send, counts only some of them."""
    base_version: int = 0
    """The version, less this game's turns: so a turn is stored without rewriting the table."""
    paused: bool = False
    paused_itself: int | None = None
    """The turn at which it last paused itself, because everyone kept timing out."""
    is_self_paused: bool = False
    earlier_results: tuple[Result, ...] = ()
    """This match's results before the present game."""
    game_number: int = 0
    game: Game | None = None
    """None in the waiting room."""
    abandoned: bool = False
    void_games: frozenset[int] = frozenset()
    """By number. A stranger has held a rack in these, so they count for nothing."""
    hinted_turns: frozenset[int] = frozenset()
    stand_in_turns: frozenset[int] = frozenset()
    """Those that a computer took for a person. Only a table with no host notes them."""
    draft: Table | None = None
    edit: int = 0
    """Which of this turn's drafts that is."""
    turn_began: float | None = None
    """By `Time.date`, in a game over days."""
    circle: str | None = None
    management: Management | None = None
    """None if a player hosts it."""
    requests: tuple[SeatRequest, ...] = ()
    notices: tuple[Notice, ...] = ()
    events: tuple[type[TableEvent], ...] = field(default=(), compare=False)
    """What has happened since it was last stored."""

    @property
    def version(self) -> int:
        return self.base_version + self.turns

    @property
    def turns(self) -> int:
        return len(self.game.history) if self.game else 0

    @property
    def game_in_play(self) -> Game | None:
        return None if not self.game or self.abandoned or self.game.is_over else self.game

    @property
    def is_void(self) -> bool:
        return self.game_number in self.void_games

    @property
    def is_among_strangers(self) -> bool:
        return self.management is not None and self.management.event is None

    @property
    def plays_unattended(self) -> bool:
        """Whether it has more to play, and will do so with nobody connected."""
        return self.management is not None and self.status != "finished"

    @property
    def forfeits(self) -> list[int]:
        """The seats that lose, however their computers play: among strangers, those who left."""
        left = [number for number, seat in enumerate(self.seats) if seat.has_left and seat.level]
        return left if self.is_among_strangers else []

    @property
    def totals(self) -> list[int]:
        """What each rack counts at the end. A forfeited one counts one more than the worst."""
        assert self.game
        totals, forfeits = final_totals(self.game), self.forfeits
        return [max(totals) + 1 if n in forfeits else total for n, total in enumerate(totals)]

    @property
    def result(self) -> Result | None:
        """The present game's result, if it has ended and counts."""
        if not (self.game and self.game.is_over) or self.is_void:
            return None
        if len(self.forfeits) == len(self.seats):
            return Result((0,) * len(self.seats), ())
        return score_totals(self.totals, [len(rack) for rack in self.game.racks])

    @property
    def turn(self) -> int | None:
        game = self.game_in_play
        return game.turn if game else None

    @property
    def mover(self) -> Seat | None:
        game = self.game_in_play
        return self.seats[game.turn] if game else None

    @property
    def match(self) -> Match:
        result = self.result
        results = (*self.earlier_results, result) if result else self.earlier_results
        length = self.management.games if self.management else None
        return Match(len(self.seats), self.settings.rounds, self.settings.rules, results, length)

    @property
    def status(self) -> Status:
        if not self.game:
            return "waiting"
        if self.game_in_play:
            return "playing"
        match, is_stopped = self.match, self.management and self.management.is_stopped
        return "finished" if match.games == 1 or match.is_over or is_stopped else "between_games"

    @property
    def names(self) -> list[str]:
        """The seats' names as they are shown: a rename elsewhere may have made two alike."""
        return distinct_names(seat.name for seat in self.seats)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player]

    @property
    def possible_hosts(self) -> list[int]:
        """A program hosts only where no person sits."""
        return [
            number for number in self.people if not self.seats[number].is_program
        ] or self.people

    @property
    def players(self) -> set[str]:
        return {seat.player for seat in self.seats if seat.player}

    @property
    def hints_allowed(self) -> bool:
        return not self.management and (self.settings.hints or len(self.people) == 1)

    def seats_of(self, player: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def seats_lost_by(self, player: str) -> list[int]:
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.displaced and any(one.player == player for one in seat.displaced)
        ]

    def with_events(self, *events: type[TableEvent]) -> TableState:
        return replace(self, events=(*self.events, *events))

    def with_seat(self, number: int, seat: Seat) -> TableState:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_seating(self, seats: tuple[Seat, ...]) -> TableState:
        """Seats come and go in the waiting room."""
        return replace(self, seats=with_computers_named(seats), base_version=self.base_version + 1)

    def without_stand_ins(self, numbers: Iterable[int]) -> TableState:
        state = self
        for number in numbers:
            if (seat := self.seats[number]).covered:
                state = state.with_seat(number, replace(seat, covered=False, stays_covered=False))
        return state

    def with_levels(self, levels: Mapping[int, str], *, is_suited: bool) -> TableState:
        """`levels` are by seat."""
        seats = list(self.seats)
        for number, level in levels.items():
            seats[number] = Seat("", level=level, is_suited=is_suited)
        return replace(self, seats=with_computers_named(tuple(seats)))

    def with_notice(self, kind: NoticeKind, about: Seat, player: str | None) -> TableState:
        notice = Notice(self.revision + 1, kind, about.name, player, about.owner)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])

    def with_earlier_results(self, count: int) -> TableState:
        """Keeps only the first `count`. Taking a seat back cannot then restore more than those."""
        seats = (
            replace(
                seat,
                displaced=tuple(
                    replace(one, results_before=min(count, one.results_before))
                    for one in seat.displaced
                ),
            )
            for seat in self.seats
        )
        return replace(self, seats=tuple(seats), earlier_results=self.earlier_results[:count])

    def without_request_of(self, player: str) -> TableState:
        return replace(self, requests=tuple(one for one in self.requests if one.player != player))

    def with_request_ended(self, request: SeatRequest, how: NoticeKind) -> TableState:
        """Ends it without giving a seat, and leaves the asker a notice."""
        seat = request.seat
        about = Seat(request.name, request.player) if seat is None else self.seats[seat]
        return self.without_request_of(request.player).with_notice(how, about, request.player)

    def with_requests_ended(self, seats: Container[int], how: NoticeKind) -> TableState:
        state = self
        for request in self.requests:
            if request.seat is not None and request.seat in seats:
                state = state.with_request_ended(request, how)
        return state

    def with_no_game(self) -> TableState:
        """Back in the waiting room."""
        return TableState(
            code=self.code,
            seats=self.seats,
            settings=self.settings,
            revision=self.revision,
            base_version=self.version,
            game_number=self.game_number,
            void_games=self.void_games,
            circle=self.circle,
            management=self.management,
            requests=self.requests,
            notices=self.notices,
            events=self.events,
        )

    def with_new_game(self, deal: Dealer) -> TableState:
        """Deal the match's next game, or the first of a new one."""
        number = self.game_number + 1
        return replace(
            self.with_no_game(),
            base_version=self.version + 1,
            earlier_results=self.match.results if self.status == "between_games" else (),
            game_number=number,
            game=deal(len(self.seats), self.settings.rules_in_force, number),
        ).with_events(GameBegan, TurnBegan)

    def with_move(self, move: Move) -> TableState:
        assert self.game
        game = self.game.apply(move)
        events = (*self.events, TurnEnded, GameEnded if game.is_over else TurnBegan)
        state = replace(self, game=game, draft=None, edit=0, events=events)
        return state._after_game() if game.is_over else state

    def with_game_abandoned(self) -> TableState:
        version = self.base_version + 1
        state = replace(self, abandoned=True, draft=None, base_version=version)
        return state.with_pause(False).with_events(GameEnded)._after_game()

    def with_pause(self, paused: bool, *, by_itself: bool = False) -> TableState:
        return replace(
            self,
            paused=paused,
            is_self_paused=by_itself,
            paused_itself=self.turns if by_itself else self.paused_itself,
            turn_began=None if paused else self.turn_began,
        )

    def _after_game(self) -> TableState:
        """A managed table has no rematch, and its result must show who had a stand-in."""
        is_done = self.status == "finished" and not self.management
        return self.without_stand_ins(self.people) if is_done else self
