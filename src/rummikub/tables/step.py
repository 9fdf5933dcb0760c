"""A live table as a pure state machine: (state, event, time) gives (next state, effects).

To add an event, declare it in `live_events.py`, give it a case in `_handle`, and have the host
call `LiveTable.post` with it. To add something to wait for, give it a kind in `Wait`, a condition
in `deadlines.py` and a case in `_on_deadline`.
"""

from collections.abc import Sequence
from math import inf
from typing import assert_never

from rummikub.core.moves import Move
from rummikub.tables import commands, days, managed, seat_requests
from rummikub.tables import live_events as e
from rummikub.tables import messages as m
from rummikub.tables.computers import seconds_for_move
from rummikub.tables.deadlines import host_of, with_deadlines_updated
from rummikub.tables.errors import ConflictError, RefusedError, refused_message, require
from rummikub.tables.events import GameEnded, TurnBegan
from rummikub.tables.live_state import (
    ALL_READY,
    CLOCK,
    COMPUTER,
    EXPIRED,
    HAND_OVER,
    MOVER_IDLE,
    NEXT_GAME,
    ComputerTurn,
    Connection,
    LiveState,
    Wait,
)
from rummikub.tables.replies import Reply
from rummikub.tables.runtime import Waits
from rummikub.tables.snapshot import draft_message, verdict_message
from rummikub.tables.state import Dealer, TableState

Transition = tuple[LiveState, Sequence[e.Effect]]

_SHOW_STATE = e.ShowState()
_SHOWS_ATTENTION = (m.Reveal, m.Draft, m.AskHint)
"""Commands that show the mover is at their screen, but do not end the turn."""


def initial(state: TableState, now: float, waits: Waits) -> LiveState:
    """A table that has just been loaded. The time that it spent unloaded counts as a pause."""
    live = LiveState(state, waits, now=now, loaded_at=now)
    was_paused = bool(state.game_in_play) or state.plays_unattended
    live = _with_full_clock(live._replace(host=host_of(live), was_paused=was_paused))
    return with_deadlines_updated(live) if state.plays_unattended else live


def step(live: LiveState, event: e.LiveEvent, now: float, date: float) -> Transition:
    """Raises a `RummikubError` if the event is refused, and then nothing has changed."""
    before = live._replace(now=now, date=date)
    live, effects = _handle(before, event)
    if live.is_skipping and not live.computer_to_move:
        live = live._replace(is_skipping=False)
    if not live.computer and (level := live.computer_to_move):
        live = live._replace(computer=ComputerTurn(live.state, began=now))
        effects = [*effects, e.Search(live.state, level)]
    return (live if live is before else with_deadlines_updated(live)), effects


def _handle(live: LiveState, event: e.LiveEvent) -> Transition:
    match event:
        case e.CommandReceived():
            return _on_command(live, event)
        case e.Saved():
            return _on_saved(live, event)
        case e.SaveFailed():
            return _on_save_failed(live, event)
        case e.Reloaded(stored):
            return _on_reloaded(live, stored)
        case e.MessageReceived():
            return _on_message(live, event)
        case e.ConnectionLost():
            return _on_connection_lost(live, event), [_SHOW_STATE]
        case e.Connected():
            return _on_connected(live, event)
        case e.Disconnected(connection):
            return live.without_connection(connection), [_SHOW_STATE]
        case e.GuestsCutOff():
            return _on_guests_cut_off(live)
        case e.DeadlinePassed(wait):
            return _on_deadline(live, wait) if wait in live.deadlines else (live, [])
        case e.MoveFound(move):
            return _on_move_found(live, move)
        case e.ComputerMoveDue():
            return _on_computer_move_due(live)
        case e.TimeOutDue():
            return _on_time_out_due(live)
        case e.TakeBackDue(player):
            return live, _save(live, commands.with_player_back(live.state, player), "request")
        case e.StandInDue(wait):
            return _on_stand_in_due(live, wait)
        case e.NextGameDue(deal):
            return _on_next_game_due(live, deal)
        case e.SeatRequestsDue():
            return live, _save(live, seat_requests.with_requests_settled(live), "deadline")
        case e.StateEdited(state):
            return live, _save(live, state, "request")
    assert_never(event)


# Events from clients


def _on_connected(live: LiveState, event: e.Connected) -> Transition:
    state, player = live.state, event.player
    if not (state.seats_of(player) or state.seats_lost_by(player)):
        watchers = sum(not state.seats_of(one.player) for one in live.connections.values())
        if watchers >= event.most_watchers:
            raise RefusedError("too_fast", "Too many people are watching this table.")
    live = live.with_connections({**live.connections, event.connection: Connection(player)})
    # If the table was loaded long ago, only this client was cut off, and the clock here is right.
    if event.resume_point and live.now - live.loaded_at <= live.waits.stable_connection:
        live = _resumed(live, event.resume_point)
    return live, [_SHOW_STATE]


def _resumed(live: LiveState, point: e.ResumePoint) -> LiveState:
    """Another process has taken the table over, so the clock continues without a pause."""
    if not live.state.management:  # there, a wait for someone's return ends by itself
        live = live._replace(was_paused=bool(live.pause), absent_since_pause=frozenset())
    seconds = live.seconds_left
    if point.version != live.state.version or point.seconds_left is None or seconds is None:
        return live
    return live.with_clock_at(min(seconds, max(point.seconds_left, live.waits.after_takeover)))


def _on_guests_cut_off(live: LiveState) -> Transition:
    """The clock waits as after a pause. It starts afresh, since the loss took time to notice."""
    absent = frozenset(live.state.players) - live.present
    live = live._replace(absent_since_pause=absent, cut_off_date=live.date)
    return _with_full_clock(live) if live.awaits_return else live, [_SHOW_STATE]


def _on_command(live: LiveState, event: e.CommandReceived) -> Transition:
    state = commands.apply_command(live, event.player, event.command, event.deal)
    effects: list[e.Effect] = []
    if isinstance(event.command, _SHOWS_ATTENTION):
        if live.awaits_hand_over:
            live, effects = live._replace(revealed_version=live.state.version), [_SHOW_STATE]
        elif live.is_mover_idle:
            effects = [_SHOW_STATE]
        live = live.with_wait_restarted(MOVER_IDLE)
    if state.management and isinstance(event.command, m.NextGame):
        live, effects = live._replace(ready=live.ready | {event.player}), [_SHOW_STATE]
    if not isinstance(event.command, m.Draft):
        return live, effects + _save(live, state, "request")

    if state.seats != live.state.seats:  # the mover has taken their seat back from a computer
        effects += _save(live, state, "request")
    else:
        effects.append(e.Save(state, "draft"))
    effects.append(e.Send(event.connection, verdict_message(state)))
    effects.append(e.SendToAll(draft_message(state), but=event.connection))
    return live, effects


def _on_connection_lost(live: LiveState, event: e.ConnectionLost) -> LiveState:
    """The clock waits for that player, at the time that it showed when they were last heard."""
    player = live.connections[event.connection].player
    live, mover = live.without_connection(event.connection), live.state.mover
    if player in live.present:
        return live
    live = live._replace(absent_since_pause=live.absent_since_pause | {player})
    shown = live._replace(now=event.last_heard).seconds_left
    if shown is None or not (mover and mover.player == player):
        return live
    return live.with_clock_at(max(shown, live.waits.after_takeover))


def _on_message(live: LiveState, event: e.MessageReceived) -> Transition:
    match message := event.message:
        case m.Ping(next_in=seconds):
            if own := live.connections.get(event.connection):
                own = own._replace(ping_due=inf if seconds is None else live.now + seconds)
                live = live.with_connection_updated(event.connection, own)
            return live, [e.Send(event.connection, {"type": "pong"})]
        case m.GoOn():
            require(event.player in live.state.players, "not_your_seat")
            require(not live.state.management, "no_host")
            return live._replace(absent_since_pause=frozenset()), [_SHOW_STATE]
        case m.SkipWait():
            return _on_skip_wait(live, event.player)
        case m.Linger(lingering=is_lingering):
            return _on_linger(live, event.connection, is_lingering)
        case m.SetEasyMode(is_on=is_on):
            return _on_easy_mode(live, event.connection, is_on)
        case m.React() | m.Nudge():
            return _on_reaction(live, event.player, message)
    assert_never(message)


def _on_skip_wait(live: LiveState, player: str) -> Transition:
    """It is ignored rather than refused, since the wait may have just ended by itself."""
    if live.is_skipping or live.waiting_for_computers != player:
        return live, []
    live = live._replace(is_skipping=True)
    is_held_back = COMPUTER in live.deadlines and not live.has_expired(COMPUTER)
    return _on_deadline(live, COMPUTER) if is_held_back else (live, [])


def _on_easy_mode(live: LiveState, connection: int, is_on: bool) -> Transition:
    own = live.connections.get(connection)
    if not own or own.has_easy_mode == is_on:
        return live, []
    own = own._replace(has_easy_mode=is_on)
    return live.with_connection_updated(connection, own), [_SHOW_STATE]


def _on_linger(live: LiveState, connection: int, is_lingering: bool) -> Transition:
    own = live.connections.get(connection)
    if not own or (is_lingering and live.state.game_in_play):
        return live, []
    own = own._replace(is_lingering=is_lingering)
    after = live.with_connection_updated(connection, own)
    return after, [_SHOW_STATE] if after.awaits_hand_over != live.awaits_hand_over else []


def _on_reaction(live: LiveState, player: str, sent: m.React | m.Nudge) -> Transition:
    state, seats = live.state, live.state.seats_of(player)
    require(seats, "not_your_seat")
    message: Reply
    if isinstance(sent, m.React):
        seconds = live.waits.between_reactions
        message = {"type": "reaction", "seat": seats[0], "reaction": sent.reaction}
    else:
        mover = state.mover
        require(mover and mover.player not in (None, player) and not state.paused, "not_now")
        assert state.turn is not None
        seconds = live.waits.between_nudges
        message = {"type": "nudge", "seat": seats[0], "to": state.turn}
    require(live.now >= live.cooldowns.get((player, sent.type), -inf), "too_fast")
    cooldowns = {**live.cooldowns, (player, sent.type): live.now + seconds}
    return live._replace(cooldowns=cooldowns), [e.SendToAll(message)]


# Deadlines


def _on_deadline(live: LiveState, wait: Wait) -> Transition:
    live = live._replace(deadlines={**live.deadlines, wait: EXPIRED})
    match wait.kind:
        case "absent" | "mover_idle" if live.state.management:
            return live, [e.Enqueue(e.StandInDue(wait))]
        case "next_game" | "all_ready":
            return live, [e.Deal()]
        case "host_away" | "mover_idle" | "absent":
            return live, [_SHOW_STATE]
        case "hand_over":
            return live._replace(revealed_version=live.state.version), [_SHOW_STATE]
        case "clock":
            return live, [e.Enqueue(e.TimeOutDue())]
        case "computer":
            return live, [e.Enqueue(e.ComputerMoveDue())]
        case "reconnected":
            return live, [e.Enqueue(e.TakeBackDue(wait.player))]
    assert_never(wait.kind)


def _on_time_out_due(live: LiveState) -> Transition:
    state, mover = live.state, live.state.mover
    is_out_of_days = days.seconds_left(state, live.date) == 0
    if not (mover and live.is_clock_running and (live.has_expired(CLOCK) or is_out_of_days)):
        return live, []
    could_put_back = not is_out_of_days and live.is_reachable(mover.player)
    return live, _save(live, commands.time_out(live, could_put_back=could_put_back), "deadline")


def _on_stand_in_due(live: LiveState, wait: Wait) -> Transition:
    """The wait starts again first, so that a failed save leads to another attempt."""
    terms = live.state.management
    if not (terms and live.has_expired(wait)):
        return live, []
    live = live.with_wait_restarted(wait)
    if live.date - live.cut_off_date < terms.stand_in_seconds:
        return live, [_SHOW_STATE]
    if wait == MOVER_IDLE:
        return live, _save(live, managed.without_idle_mover(live), "deadline")
    return live, _save(live, managed.without_absentee(live, wait.player), "deadline")


def _on_next_game_due(live: LiveState, deal: Dealer) -> Transition:
    """The wait starts again first, so that a failed save leads to another attempt."""
    if not (live.has_expired(NEXT_GAME) or live.has_expired(ALL_READY)):
        return live, []
    live = live._replace(ready=frozenset()).with_wait_restarted(NEXT_GAME)
    return live, _save(live, managed.with_next_game(live.state, deal), "deadline")


def _on_move_found(live: LiveState, move: Move) -> Transition:
    turn = live.computer
    assert turn
    delay = turn.began + seconds_for_move(turn.state, move, live.waits) - live.now
    live = live._replace(computer=turn._replace(move=move, delay=delay))
    return (live, []) if delay > 0 and not live.is_skipping else _on_deadline(live, COMPUTER)


def _on_computer_move_due(live: LiveState) -> Transition:
    turn = live.computer
    if not (turn and turn.move and live.has_expired(COMPUTER)):
        return live, []
    state = commands.move_computer(live, turn.state.version, turn.move)
    if not (effects := _save(live, state, "computer")):
        return live._replace(computer=None), []
    # Set the retry now, so that any failure leads to another attempt. `Saved` cancels it.
    retrying = turn._replace(delay=live.waits.failed_save)
    return live._replace(computer=retrying).with_wait_restarted(COMPUTER), effects


# Saving and reloading


def _save(live: LiveState, state: TableState, reason: e.SaveReason) -> list[e.Effect]:
    """`live.state` stays as it is until `Saved`, so nobody sees a change that is not stored."""
    return [] if state == live.state else [e.Save(days.with_turn_dated(state, live.date), reason)]


def _on_saved(live: LiveState, event: e.Saved) -> Transition:
    state, game_events = event.state, event.game_events
    live = live._replace(state=state)
    if event.reason == "draft":
        return live, []
    if event.reason == "computer":
        live = live._replace(computer=None)
    has_mover_left = state.mover and state.mover.has_left
    if TurnBegan in game_events or GameEnded in game_events or has_mover_left:
        live = _with_new_turn(live)
    return live, [_SHOW_STATE, *(e.Publish(kind(), state) for kind in game_events)]


def _on_save_failed(live: LiveState, event: e.SaveFailed) -> Transition:
    effects: list[e.Effect] = []
    if event.reason != "draft" and not isinstance(event.error, ConflictError):
        live = _with_full_clock(live)  # nobody loses time to a fault that is not theirs
        effects.append(_SHOW_STATE)
    if event.reason in ("deadline", "computer"):  # there is no sender to tell, so all are told
        effects.append(e.SendToAll(refused_message(None, event.error)))
    if event.reason == "computer":
        live = live.with_wait_restarted(COMPUTER)
    return live, effects


def _on_reloaded(live: LiveState, stored: TableState) -> Transition:
    before, live = live.state, live._replace(state=stored)
    if stored.version != before.version:
        live = _with_new_turn(live)
    elif live.seconds_left == 0:  # the time-out conflicted with that write, and is not retried
        live = _with_full_clock(live)
    if stored.draft is None or stored.draft == before.draft:
        return live, [_SHOW_STATE]
    return live, [_SHOW_STATE, e.SendToAll(draft_message(stored))]


def _with_new_turn(live: LiveState) -> LiveState:
    live = live._replace(ready=frozenset()) if live.ready else live
    return _with_full_clock(live).with_wait_restarted(MOVER_IDLE, HAND_OVER)


def _with_full_clock(live: LiveState) -> LiveState:
    settings, mover = live.state.settings, live.state.mover
    is_timed = mover and mover.player and not settings.days_per_turn
    return live.with_clock_at(settings.rules.turn_seconds if is_timed else None)
