"""All that is true of a table in memory: its stored state, who is connected, and its deadlines."""

from __future__ import annotations

from collections.abc import Mapping, Set
from math import inf
from types import MappingProxyType
from typing import Literal, NamedTuple

from rummikub.bots import DEFAULT_LEVEL
from rummikub.core.game import Game
from rummikub.core.moves import Move
from rummikub.tables.replies import Pause
from rummikub.tables.runtime import Waits
from rummikub.tables.seats import Seat
from rummikub.tables.state import TableState


class Wait(NamedTuple):
    """Something that has a deadline. `deadlines.py` says when each one runs, and for how long."""

    kind: Literal[
        "clock",
        "host_away",
        "mover_idle",
        "hand_over",
        "computer",
        "reconnected",
        "absent",
        "next_game",
        "all_ready",
    ]
    player: str = ""
    """Who has reconnected, or is absent."""


CLOCK = Wait("clock")
HOST_AWAY = Wait("host_away")
MOVER_IDLE = Wait("mover_idle")
HAND_OVER = Wait("hand_over")
COMPUTER = Wait("computer")
NEXT_GAME = Wait("next_game")
ALL_READY = Wait("all_ready")

EXPIRED = inf
"""Replaces a deadline once it has passed, so that its wait neither fires nor starts again."""


class Connection(NamedTuple):
    player: str
    ping_due: float = inf
    """When it has promised to ping again."""
    is_lingering: bool = False
    """Whether its screen still shows an ended game."""
    has_easy_mode: bool = False


class ComputerTurn(NamedTuple):
    """A computer's turn, from the start of its search until its move is stored or dropped."""

    state: TableState
    """For which the move is chosen."""
    began: float
    move: Move | None = None
    """None until the search has ended."""
    delay: float = 0
    """Seconds to hold the move back: for the table's pace, or after a failed save."""


class LiveState(NamedTuple):
    """Only `step.py` makes the next one. As a tuple, it is copied faster than a dataclass."""

    state: TableState
    waits: Waits = Waits()

    now: float = 0
    """`Time.now` at the latest step. Every time here is on that clock, except `date`."""
    date: float = 0
    """`Time.date` at the latest step."""
    loaded_at: float = 0
    deadlines: Mapping[Wait, float] = MappingProxyType({})
    """When each wait ends, for those that are running or `EXPIRED`."""

    connections: Mapping[int, Connection] = MappingProxyType({})
    """By id. A player may have several."""
    present: frozenset[str] = frozenset()
    """The players who have a connection, seated or not."""
    host: int | None = None
    """The seat that has the host's powers."""

    clock_seconds: float | None = None
    """What the clock showed when it last started or stopped. None if this turn has no clock."""
    was_paused: bool = False
    """At the end of the previous step."""
    absent_since_pause: frozenset[str] = frozenset()
    """The players who were away when play resumed or guests were cut off, and still are."""
    cut_off_date: float = -inf
    """When guests were last cut off. `date` stands still until they can come again."""
    ready: frozenset[str] = frozenset()
    """The players who have asked for a managed table's next game."""
    revealed_version: int | None = None
    """The version at which the mover was last handed their turn."""
    computer: ComputerTurn | None = None
    is_skipping: bool = False
    """Whether computers ignore the table's pace, until a person is to move or play stops."""
    cooldowns: Mapping[tuple[str, str], float] = MappingProxyType({})
    """When a player may next send a reaction or a nudge, by player and message type."""

    @classmethod
    def deserted(cls, state: TableState) -> LiveState:
        """The table with nobody connected, for questions about one that is not in memory."""
        return cls(state, host=next(iter(state.possible_hosts), None))

    @property
    def pause(self) -> Pause | None:
        """Why play has stopped, if it has. Computers play alone only while someone watches."""
        state = self.state
        if state.paused:
            return "time_outs" if state.is_self_paused else "host"
        players = state.players
        is_attended = self.present & players if players else self.present
        needs_nobody = state.settings.days_per_turn or state.management
        return None if is_attended or needs_nobody or not state.game_in_play else "deserted"

    @property
    def is_running(self) -> bool:
        return bool(self.state.game_in_play and not self.pause)

    @property
    def computer_to_move(self) -> str | None:
        """Its level."""
        if not (seat := self.state.mover):
            return None
        level = DEFAULT_LEVEL if self.is_covered(seat) else seat.level
        return level if level and self.is_running else None

    @property
    def waiting_for_computers(self) -> str | None:
        """While computers move, the player whose turn comes after theirs."""
        seats, turn = self.state.seats, self.state.turn
        if turn is None or not self.computer_to_move:
            return None
        in_order = (*seats[turn:], *seats[:turn])
        return next((s.player for s in in_order if s.player and not self.is_covered(s)), None)

    @property
    def awaited(self) -> Set[str]:
        """The players whose loss must be noticed soon.

        While play goes on, that is the mover, and anyone who has just come back to a covered seat.
        Otherwise it is everyone, since any of them may be the one to deal, answer or stand in.
        """
        state, mover = self.state, self.state.mover
        if not (mover and self.is_running) or state.requests or self.is_mover_idle:
            return state.players
        if mover.player and mover.player not in self.present and not mover.covered:
            return state.players
        return {s.player for s in state.seats if s.player and (s is mover or s.covered)}

    @property
    def awaits_hand_over(self) -> bool:
        """Whether the mover has yet to see their turn, on a shared device or behind the results."""
        state, mover = self.state, self.state.mover
        if not (mover and mover.player in self.present) or self.revealed_version == state.version:
            return False
        own = (one for one in self.connections.values() if one.player == mover.player)
        return len(state.seats_of(mover.player)) > 1 or all(one.is_lingering for one in own)

    @property
    def awaits_return(self) -> bool:
        """Whether the mover is in `absent_since_pause`. Days run on regardless."""
        if not self.absent_since_pause or self.state.turn_began is not None:
            return False
        mover = self.state.mover
        return bool(mover and mover.player in self.absent_since_pause and not mover.covered)

    @property
    def is_mover_idle(self) -> bool:
        """Whether the mover has done nothing for long, with no clock to end their turn."""
        state, mover = self.state, self.state.mover
        if not (mover and mover.player):
            return False
        if state.turn_began is None:
            return self.has_expired(MOVER_IDLE)
        is_unlimited = state.settings.days_per_turn == "unlimited"
        return is_unlimited and self.date - state.turn_began >= self.waits.idle_for_days

    @property
    def is_clock_running(self) -> bool:
        is_waiting = self.awaits_hand_over or self.awaits_return
        return self.is_running and not (self.computer_to_move or is_waiting)

    @property
    def seconds_left(self) -> float | None:
        """On the turn's clock, whose deadline is a little after it shows zero."""
        if self.clock_seconds is None or CLOCK not in self.deadlines:
            return self.clock_seconds
        if self.has_expired(CLOCK):
            return 0
        left = self.deadlines[CLOCK] - self.waits.late_move - self.now
        return max(0, min(left, self.clock_seconds))  # rounding could add a hair

    @property
    def next_deadline(self) -> tuple[float, Wait] | None:
        """The earliest, for which the table's one timer is set."""
        running = ((due, wait) for wait, due in self.deadlines.items() if due != EXPIRED)
        return min(running, default=None)

    @property
    def may_cover(self) -> dict[int, set[str]]:
        """Who may have a computer stand in, by seat.

        The host may cover anyone who holds up play, and anyone may cover a connected host who
        does. Whoever holds a shared device may cover the mover on it.
        """
        state, game = self.state, self.state.game_in_play
        if state.management or not game:
            return {}
        playing = {
            number: seat.player
            for number, seat in enumerate(state.seats)
            if seat.player and not self.is_covered(seat)
        }
        allowed: dict[int, set[str]] = {}
        for number in playing.keys() & self._holding_up_play(game):
            owner = playing[number]
            is_connected_host = number == self.host and owner in self.present
            others = state.players - {owner}
            allowed[number] = others if is_connected_host else set(filter(self.is_host, others))
        if (mover := playing.get(game.turn)) and [*playing.values()].count(mover) > 1:
            allowed.setdefault(game.turn, set()).add(mover)
        return dict(sorted(allowed.items()))

    def seconds_until(self, wait: Wait) -> float | None:
        """None if it is not running."""
        if wait not in self.deadlines:
            return None
        return 0 if self.has_expired(wait) else max(0, self.deadlines[wait] - self.now)

    def has_expired(self, wait: Wait) -> bool:
        return self.deadlines.get(wait) == EXPIRED

    def is_reachable(self, player: str | None) -> bool:
        """A connection can drop without closing, which shows only when a promised ping is late."""
        own = (one for one in self.connections.values() if one.player == player)
        return any(self.now - self.waits.late_ping <= one.ping_due for one in own)

    def is_covered(self, seat: Seat) -> bool:
        return seat.is_covered(self.present)

    def is_host(self, player: str) -> bool:
        return self.host in self.state.seats_of(player)

    def with_connections(self, connections: Mapping[int, Connection]) -> LiveState:
        present = frozenset(one.player for one in connections.values())
        return self._replace(connections=connections, present=present)

    def with_connection_updated(self, connection: int, updated: Connection) -> LiveState:
        return self._replace(connections={**self.connections, connection: updated})

    def without_connection(self, connection: int) -> LiveState:
        others = {key: one for key, one in self.connections.items() if key != connection}
        return self.with_connections(others)

    def with_wait_restarted(self, *waits: Wait) -> LiveState:
        """Drops their deadlines. The end of the step sets a new one for each that still applies."""
        if self.deadlines.keys().isdisjoint(waits):
            return self
        deadlines = {wait: due for wait, due in self.deadlines.items() if wait not in waits}
        return self._replace(deadlines=deadlines)

    def with_clock_at(self, seconds: float | None) -> LiveState:
        return self.with_wait_restarted(CLOCK)._replace(clock_seconds=seconds)

    def _holding_up_play(self, game: Game) -> set[int]:
        """The seats that are away, have just timed out, or are idle on their turn."""
        seats = self.state.seats
        numbers = {turn.seat for turn in game.history[-len(seats) :] if turn.timed_out}
        if not self.state.settings.days_per_turn:
            numbers.update(n for n, seat in enumerate(seats) if seat.player not in self.present)
        return numbers | {game.turn} if self.is_mover_idle else numbers
