"""A table as it is at this moment: its stored state, and what is true only while it is live."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Literal

from rummikub.bots import DEFAULT_LEVEL
from rummikub.tables.seats import Seat
from rummikub.tables.state import TableState


@dataclass(frozen=True, slots=True)
class Scene:
    state: TableState
    present: Set[str]
    """The players at the table, seated or not."""
    host: int | None
    date: float = 0
    awaits_hand_over: bool = False
    """Whether the mover's screen has yet to show them their turn."""
    awaits_return: bool = False
    """Whether the mover was away when play resumed, and still is."""
    is_mover_idle: bool = False
    """Whether they have done nothing for long, with no clock to end their turn."""

    @classmethod
    def deserted(cls, state: TableState) -> "Scene":
        return cls(state, present=frozenset(), host=next(iter(state.people), None))

    @property
    def pause(self) -> Literal["host", "time_outs", "deserted"] | None:
        """Why play has stopped, if it has. Computers alone need a watcher."""
        state = self.state
        if state.paused:
            return "time_outs" if state.is_self_paused else "host"
        is_attended = self.present & state.players if state.people else self.present
        goes_on = is_attended or state.settings.days_per_turn or not state.game_in_play
        return None if goes_on else "deserted"

    @property
    def is_running(self) -> bool:
        return bool(self.state.game_in_play and not self.pause)

    @property
    def computer_to_move(self) -> str | None:
        """Its level."""
        if not ((seat := self.state.mover) and self.is_running):
            return None
        return DEFAULT_LEVEL if self.is_covered(seat) else seat.level

    @property
    def is_clock_running(self) -> bool:
        is_waiting = self.awaits_hand_over or self.awaits_return
        return self.is_running and not (self.computer_to_move or is_waiting)

    def is_covered(self, seat: Seat) -> bool:
        return seat.is_covered(self.present)

    def is_host(self, player: str) -> bool:
        return self.host in self.state.seats_of(player)

    def coverable_by(self, player: str) -> list[int]:
        """The host may put a computer in for another, and any other for a host who dawdles.

        Whoever holds a shared device may do so for the one who should be taking it.
        """
        state = self.state
        if not (state.game_in_play and player in state.players):
            return []
        own = [n for n in state.seats_of(player) if not self.is_covered(state.seats[n])]

        def may_cover(number: int, seat: Seat) -> bool:
            if seat.player == player:
                return len(own) > 1 and number == state.turn
            is_dawdling_host = number == self.host and seat.player in self.present
            return (self.is_host(player) or is_dawdling_host) and self._holds_up_play(number)

        return [
            number
            for number, seat in enumerate(state.seats)
            if seat.player and not self.is_covered(seat) and may_cover(number, seat)
        ]

    def _holds_up_play(self, number: int) -> bool:
        state, game = self.state, self.state.game
        assert game
        is_missed = not (state.seats[number].player in self.present or state.settings.days_per_turn)
        last_round = game.history[-len(state.seats) :]
        has_timed_out = any(turn.timed_out for turn in last_round if turn.seat == number)
        return is_missed or has_timed_out or (self.is_mover_idle and number == game.turn)
