"""Who may do what at a table, and the state that results. Nothing here has side effects."""

from dataclasses import replace
from typing import assert_never

from rummikub.core.game import Game, refusal_in
from rummikub.core.moves import Move, Play, Timeout
from rummikub.core.refusal import IllegalMoveError, Reason
from rummikub.tables import managed, seat_requests, seating, waiting_room
from rummikub.tables import messages as m
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.live_state import LiveState
from rummikub.tables.state import Dealer, TableState

_SENT_UNPROMPTED = (m.Reveal, m.SetPace)
"""A page sends these by itself, so they do not show that anyone is looking at it."""


def apply_command(live: LiveState, player: str, command: m.Command, deal: Dealer) -> TableState:
    """What comes of a player's command. Raises a `RummikubError` if it is refused."""
    if isinstance(command, m.Versioned):
        require(command.version == live.state.version, "stale")
    if not isinstance(command, _SENT_UNPROMPTED):
        live = _with_sender_back(live, player, command)
    state = _apply(live, player, command, deal)
    if not state.requests or isinstance(command, m.Draft):
        return state
    return seat_requests.with_requests_settled(live._replace(state=state))


def with_player_back(state: TableState, player: str) -> TableState:
    """A person takes over from the computers that covered for their device's absence."""
    absent = [n for n in state.seats_of(player) if not state.seats[n].stays_covered]
    return state.without_stand_ins(absent)


def _with_sender_back(live: LiveState, player: str, command: m.Command) -> LiveState:
    """On a shared device, only a seat's own turn shows that its player is back."""
    state, own = live.state, live.state.seats_of(player)
    if not any(state.seats[number].covered for number in own):
        return live
    if len(own) > 1:
        own = [n for n in own if n == state.turn and isinstance(command, m.TurnMessage)]
    return live._replace(state=with_player_back(state, player).without_stand_ins(own))


def _apply(live: LiveState, player: str, command: m.Command, deal: Dealer) -> TableState:
    if isinstance(command, m.TurnMessage):
        return _take_turn(live.state, player, command)
    if live.state.management:
        return managed.apply(live.state, player, command)
    if isinstance(command, m.WaitingRoomMessage):
        return waiting_room.arrange(live, player, command, deal)
    if isinstance(command, m.RunningMessage):
        return _run_table(live, player, command, deal)
    if isinstance(command, m.AskSeat):
        return seat_requests.ask(live, player, command)
    if isinstance(command, m.Answer):
        return seat_requests.answer(live, player, command)
    return seating.apply(live.state, player, command)


def time_out(live: LiveState, *, could_put_back: bool) -> TableState:
    """Judges the mover's last draft. An illegal one is ignored if they could not have undone it."""
    game, draft = _game_in_play(live.state), live.state.draft
    if draft is None or (refusal_in(game, draft) and not could_put_back):
        draft = game.table
    return _with_automatic_move(live, Timeout(draft))


def move_computer(live: LiveState, version: int, move: Move) -> TableState:
    """Changes nothing if the turn has gone by meanwhile, or is no longer the computer's."""
    before = live.state
    if version != before.version or not live.computer_to_move:
        return before
    state = _with_automatic_move(live, move)
    if before.management and before.mover and before.mover.player:
        return replace(state, stand_in_turns=before.stand_in_turns | {before.turns})
    return state


def _with_automatic_move(live: LiveState, move: Move) -> TableState:
    """Pauses the table if all its people keep timing out, so that no game ends unattended."""
    state = live.state.with_move(move)
    if state.management:
        return managed.after_automatic_move(live, state)
    playing = [seat for seat in state.people if not live.is_covered(state.seats[seat])]
    is_idle = state.people and all(_has_timed_out_twice(state, seat) for seat in playing)
    if state.game_in_play and is_idle:
        return state.with_pause(True, by_itself=True)
    return state


def _has_timed_out_twice(state: TableState, seat: int) -> bool:
    assert state.game
    recent = state.game.history[state.paused_itself :][-2 * len(state.seats) :]
    return sum(turn.timed_out for turn in recent if turn.seat == seat) == 2


def _take_turn(state: TableState, player: str, command: m.TurnMessage) -> TableState:
    game = _game_in_play(state)
    require(state.seats[game.turn].player == player, "not_your_turn")
    require(not state.paused, "paused")
    if isinstance(command, m.PlayTable | m.DrawTile) and state.requests:
        state = seat_requests.with_requests_declined(state, game.turn)
    match command:
        case m.Reveal():
            return state
        case m.Draft(table=table, edit=edit):
            require(edit is None or edit >= state.edit, "stale")
            refusal = refusal_in(game, table)
            if refusal and refusal.reason in (Reason.TABLE_TILE_TAKEN, Reason.TILE_NOT_ON_RACK):
                raise IllegalMoveError(refusal)
            return replace(state, draft=table, edit=state.edit + 1 if edit is None else edit)
        case m.PlayTable(table=table):
            return state.with_move(Play(table))
        case m.DrawTile():
            return state.with_move(game.view().draw_or_pass())
        case m.AskHint():
            require(state.hints_allowed, "hints_off")
            return replace(state, hinted_turns=state.hinted_turns | {state.turns})
    assert_never(command)


def _run_table(live: LiveState, player: str, command: m.RunningMessage, deal: Dealer) -> TableState:
    state, is_host = live.state, live.is_host(player)
    match command:
        case m.SetPace(pace=pace):
            require(is_host, "not_host")
            return replace(state, settings=replace(state.settings, pace=pace))
        case m.SetPaused():
            # The host may be the very one who has walked away.
            is_anyones = live.pause == "time_outs" and player in state.players
            require(is_host or is_anyones, "not_host")
            _game_in_play(state)
            if command.type == "resume":
                return state.with_pause(False)
            return state.with_pause(True) if is_host else state
        case m.Cover(seat=number):
            return _cover(live, player, number)
        case m.Abandon():
            require(is_host, "not_host")
            _game_in_play(state)
            return state.with_game_abandoned()
        case m.NextGame():
            # Where computers play alone, it is for whoever watches to ask.
            require(player in state.players or (state.game and not state.people), "not_your_seat")
            require(state.status in ("between_games", "finished"), "not_now")
            is_rematch = state.status == "finished"
            return waiting_room.rematch(state, deal) if is_rematch else state.with_new_game(deal)
        case m.Reopen():
            is_unscored = state.status == "between_games" and not state.result
            require(is_host, "not_host")
            require(is_unscored or state.status == "finished", "not_now")
            return waiting_room.reopen(state)
    assert_never(command)


def _cover(live: LiveState, player: str, number: int) -> TableState:
    state = live.state
    is_allowed = player in live.may_cover.get(number, ())
    require(live.is_host(player) or is_allowed, "not_host")
    _game_in_play(state)
    seat = seating.seat_at(state, number)
    if live.is_covered(seat):
        return state
    require(is_allowed, "player_present")
    is_connected = seat.player in live.present
    return state.with_seat(number, replace(seat, covered=True, stays_covered=is_connected))


def _game_in_play(state: TableState) -> Game:
    if game := state.game_in_play:
        return game
    raise RefusedError("not_now")
