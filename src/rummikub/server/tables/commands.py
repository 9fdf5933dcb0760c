"""Who may do what at a table, and the state that results. Nothing here has side effects."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import assert_never

from rummikub.core.game import Game, refusal_in
from rummikub.core.moves import Play
from rummikub.core.refusal import IllegalMoveError, Reason
from rummikub.core.rules import PLAYERS
from rummikub.server import messages as m
from rummikub.server.devices import hashed
from rummikub.server.errors import RefusedError
from rummikub.server.tables.state import Seat, TableState


@dataclass(frozen=True, slots=True)
class Sender:
    device: str
    is_host: bool
    present: Set[str]
    """The devices at the table as the message arrives."""
    new_key: str = ""
    """The secret to use if the message asks for a seat key."""


def apply_command(state: TableState, sender: Sender, command: m.Command) -> TableState:
    if isinstance(command, m.Versioned):
        _require(command.version == state.version, "stale")
    if isinstance(command, m.TurnMessage):
        return _take_turn(state, sender, command)
    if isinstance(command, m.WaitingRoomMessage):
        return _arrange_room(state, sender, command)
    if isinstance(command, m.HostMessage):
        return _run_table(state, sender, command)
    return _use_seat(state, sender, command)


def seat_player(state: TableState, seat: Seat) -> TableState:
    _require(len(state.seats) < PLAYERS[-1], "table_full")
    return state.with_seating((*state.seats, seat))


def start(state: TableState) -> TableState:
    _require(len(state.seats) in PLAYERS, "too_few_players")
    return state.with_new_game()


def welcome_back(state: TableState, device: str) -> TableState:
    """A person who returns takes over from the computer that covered for them."""
    for number in state.seats_of(device):
        if state.seats[number].covered:
            state = state.with_seat(number, replace(state.seats[number], covered=False))
    return state


def _take_turn(state: TableState, sender: Sender, command: m.TurnMessage) -> TableState:
    game = _game_in_play(state)
    _require(state.seats[game.turn].device == sender.device, "not_your_turn")
    _require(not state.paused, "paused")
    match command:
        case m.Draft(table=table):
            refusal = refusal_in(game, table)
            if refusal and refusal.reason in (Reason.TABLE_TILE_TAKEN, Reason.TILE_NOT_ON_RACK):
                raise IllegalMoveError(refusal)
            return replace(state, draft=table)
        case m.PlayTable(table=table):
            return state.with_move(Play(table))
        case m.DrawTile():
            return state.with_move(game.view().draw_or_pass())
        case m.AskHint():
            _require(state.hints_allowed, "hints_off")
            return replace(state, hinted_turns=state.hinted_turns | {len(game.history)})
    assert_never(command)


def _arrange_room(state: TableState, sender: Sender, command: m.WaitingRoomMessage) -> TableState:
    own_seats = state.seats_of(sender.device)
    if isinstance(command, m.Join) and own_seats:
        return state
    _require(not state.game, "not_now")
    match command:
        case m.Join(name=name) | m.AddGuest(name=name):
            _require(isinstance(command, m.Join) or bool(own_seats), "not_your_seat")
            return seat_player(state, Seat(name, device=sender.device))
        case m.Remove(seat=number):
            _require(sender.is_host or number in own_seats, "not_host")
            _seat(state, number)
            return state.with_seating(state.seats[:number] + state.seats[number + 1 :])
    _require(sender.is_host, "not_host")
    match command:
        case m.AddComputer(level=level):
            return seat_player(state, Seat("", level=level))
        case m.SetLevel(seat=number, level=level):
            seat = _seat(state, number)
            _require(seat.level is not None, "not_now")
            return state.with_seat(number, replace(seat, level=level))
        case m.Configure(settings=settings):
            return replace(state, settings=settings)
        case m.Start():
            return start(state)
    assert_never(command)


def _run_table(state: TableState, sender: Sender, command: m.HostMessage) -> TableState:
    _require(sender.is_host, "not_host")
    if isinstance(command, m.SetPace):
        return replace(state, settings=state.settings.model_copy(update={"pace": command.pace}))
    _game_in_play(state)
    match command:
        case m.SetPaused():
            return replace(state, paused=command.type == "pause")
        case m.Cover(seat=number):
            seat = _seat(state, number)
            _require(bool(seat.device) and seat.device not in sender.present, "player_present")
            return state.with_seat(number, replace(seat, covered=True))
        case m.Abandon():
            version = state.base_version + 1
            return replace(state, abandoned=True, paused=False, draft=None, base_version=version)
    assert_never(command)


def _use_seat(state: TableState, sender: Sender, command: m.SeatMessage) -> TableState:
    match command:
        case m.Rename(seat=number, name=name):
            return state.with_seat(number, replace(_own_seat(state, sender, number), name=name))
        case m.AskSeatKey(seat=number):
            seat = _own_seat(state, sender, number)
            return state.with_seat(number, replace(seat, key=hashed(sender.new_key)))
        case m.Claim(key=key):
            for number, seat in enumerate(state.seats):
                if seat.key == hashed(key):
                    return state.with_seat(number, Seat(seat.name, device=sender.device))
            raise RefusedError("bad_key")
        case m.NextGame():
            _require(bool(state.seats_of(sender.device)), "not_your_seat")
            _require(state.status in ("between_games", "finished"), "not_now")
            return state.with_new_game()
    assert_never(command)


def _require(condition: bool, code: str) -> None:
    if not condition:
        raise RefusedError(code)


def _game_in_play(state: TableState) -> Game:
    if game := state.game_in_play:
        return game
    raise RefusedError("not_now")


def _seat(state: TableState, number: int) -> Seat:
    if number not in range(len(state.seats)):
        raise RefusedError("malformed", "There is no such seat.")
    return state.seats[number]


def _own_seat(state: TableState, sender: Sender, number: int) -> Seat:
    _require(number in state.seats_of(sender.device), "not_your_seat")
    return state.seats[number]
