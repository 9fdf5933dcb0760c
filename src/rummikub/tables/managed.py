"""Tables that no player hosts. One deals its own games and replaces whoever is absent.

At an event, a computer stands in until the player returns. Among strangers, they have left.
"""

from dataclasses import replace

from rummikub.core.game import Game, dealt
from rummikub.core.rules import Rules
from rummikub.tables import messages as m
from rummikub.tables import seating
from rummikub.tables.errors import require
from rummikub.tables.live_state import LiveState
from rummikub.tables.management import Management
from rummikub.tables.runtime import deal_at_random
from rummikub.tables.seats import Seat, with_computers_named
from rummikub.tables.settings import Settings
from rummikub.tables.state import Dealer, TableState
from rummikub.tables.tokens import hashed

MOST_MISSED_TURNS = 2
"""After so many in a row, a computer takes over."""


def new_managed_table(
    code: str,
    seats: tuple[Seat, ...],
    settings: Settings,
    management: Management,
    deal: Dealer = deal_at_random,
) -> TableState:
    """A table with its first game dealt. `deal` is not used if there is a seed."""
    settings = replace(settings, rounds=None, hints=False, days_per_turn=None)
    state = TableState(code, with_computers_named(seats), settings, management=management)
    return with_next_game(state, deal)


def with_next_game(state: TableState, deal: Dealer) -> TableState:
    """At an event the start passes round the table. Strangers pick for it, by the rulebook."""
    assert state.management
    seed = state.management.seed

    def deal_in_rotation(players: int, rules: Rules, number: int) -> Game:
        if seed is None:
            game = deal(players, rules, number)
        else:  # hashed, so that no deal gives away the seed, and with it another deal
            game = Game.new(
                players, rules=rules, seed=int(hashed(f"{seed} {number} {players}"), 16)
            )
        return dealt(replace(game.deal, first=(number - 1) % players, pick=()), game.rules)

    return state.with_new_game(deal if state.is_among_strangers else deal_in_rotation)


def with_seat_given(state: TableState, number: int, player: str) -> TableState:
    """The organiser gives it, so that voids nothing and cannot be taken back."""
    seat = seating.seat_at(state, number)
    if seat.player == player:
        return state
    state = seating.with_new_owner(state, number, player, ())
    return state.with_notice("reassigned", state.seats[number], seat.player)


def stopped(state: TableState) -> TableState:
    """The organiser has ended it. A game in play is abandoned, and no more are dealt."""
    assert state.management
    if state.status == "finished":
        return state
    state = replace(state, management=replace(state.management, is_stopped=True))
    return state.with_game_abandoned() if state.game_in_play else state


def apply(state: TableState, player: str, command: m.Command) -> TableState:
    """Any command but a turn's. `next_game` stores nothing: the table notes who is ready."""
    match command:
        case m.NextGame():
            require(player in state.players, "not_your_seat")
            require(state.status == "between_games", "not_now")
            return state
        case m.Leave(seat=number):
            require(number in state.seats_of(player), "not_your_seat")
            return _with_stand_in(state, number, until_asked=True)
        case m.TakeBack():
            return seating.apply(state, player, command)
    require(isinstance(command, m.Join) and player in state.players, "no_host")
    return state


def without_absentee(live: LiveState, player: str) -> TableState:
    """If no stranger has come back since the server's own outage, none is to blame."""
    state = live.state
    if state.is_among_strangers and state.players <= live.absent_since_pause:
        return state.with_game_abandoned()
    for number in state.seats_of(player):
        if not state.seats[number].covered:
            state = _with_stand_in(state, number, until_asked=False)
    return state


def without_idle_mover(live: LiveState) -> TableState:
    assert live.state.turn is not None
    return _with_stand_in(live.state, live.state.turn, until_asked=True)


def after_automatic_move(live: LiveState, state: TableState) -> TableState:
    """`state` follows that move. At an event, an absent mover gets the organiser's whole wait."""
    number, mover = live.state.turn, live.state.mover
    assert number is not None
    assert mover
    is_due = state.is_among_strangers or mover.player in live.present
    if mover.player and is_due and missed_turns(state, number) == MOST_MISSED_TURNS:
        return _with_stand_in(state, number, until_asked=True)
    return state


def seats_stood_in_for(state: TableState) -> list[int]:
    """Those that a computer has now, or at which it has taken most of this game's turns."""
    leads = [0] * len(state.seats)
    for number, turn in enumerate(state.game.history if state.game else ()):
        leads[turn.seat] += 1 if number in state.stand_in_turns else -1
    return [
        n for n, seat in enumerate(state.seats) if seat.covered or seat.has_left or leads[n] > 0
    ]


def missed_turns(state: TableState, seat: int) -> int:
    """How many of the seat's latest turns ran out with no tile played and no set disturbed."""
    history = state.game.history[-MOST_MISSED_TURNS * len(state.seats) :] if state.game else ()
    missed = 0
    for turn in history:
        if turn.seat == seat:
            missed = missed + 1 if turn.timed_out and not turn.played and turn.drawn <= 1 else 0
    return missed


def _with_stand_in(state: TableState, number: int, *, until_asked: bool) -> TableState:
    """Unless `until_asked`, it stops as soon as the player is connected."""
    if state.status == "finished":
        return state
    if state.is_among_strangers:
        return seating.vacated(state, number)
    seat = replace(state.seats[number], covered=True, stays_covered=until_asked)
    return state.with_seat(number, seat)
