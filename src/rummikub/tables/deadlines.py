"""Recomputes a table's deadlines and its host, at the end of each step that changes anything.

No handler starts or cancels a wait. One starts when its condition in `_waits_that_apply` becomes
true, keeps its deadline while that stays true, and is dropped when it becomes false.
"""

from collections.abc import Iterator

from rummikub.tables.live_state import (
    ALL_READY,
    CLOCK,
    COMPUTER,
    HAND_OVER,
    HOST_AWAY,
    MOVER_IDLE,
    NEXT_GAME,
    LiveState,
    Wait,
)


def with_deadlines_updated(live: LiveState) -> LiveState:
    live = _with_pause_tracked(live)
    deadlines = {
        wait: live.deadlines.get(wait, live.now + seconds)
        for wait, seconds in _waits_that_apply(live)
    }
    if deadlines != live.deadlines:
        shown = live.clock_seconds if CLOCK in deadlines else live.seconds_left
        live = live._replace(deadlines=deadlines, clock_seconds=shown)
    host = host_of(live)
    return live if host == live.host else live._replace(host=host)


def host_of(live: LiveState) -> int | None:
    """The host's seat: the first candidate or, after `HOST_AWAY`, the first who is connected."""
    candidates = _host_candidates(live)
    if live.has_expired(HOST_AWAY):
        candidates.sort(key=lambda number: live.state.seats[number].player not in live.present)
    return next(iter(candidates), None)


def _waits_that_apply(live: LiveState) -> Iterator[tuple[Wait, float]]:
    """Each wait with its length in seconds. No wait's condition depends on another wait."""
    state, waits, terms = live.state, live.waits, live.state.management

    if live.clock_seconds is not None and live.is_clock_running:
        yield CLOCK, live.clock_seconds + waits.late_move

    hosts = _host_candidates(live)
    if live.present and hosts and state.seats[hosts[0]].player not in live.present:
        yield HOST_AWAY, waits.absent_host

    # These two limit how long the mover can keep people on other devices waiting.
    is_timed = state.settings.rules.turn_seconds or state.settings.days_per_turn
    if not is_timed and _are_others_waiting(live) and not live.computer_to_move:
        yield MOVER_IDLE, max(waits.idle_player, terms.stand_in_seconds if terms else 0)
    turn_seconds = state.game and state.game.rules.turn_seconds
    if turn_seconds and live.awaits_hand_over and _are_others_waiting(live):
        yield HAND_OVER, turn_seconds

    for seat in state.seats:
        if seat.player and seat.covered and not live.is_covered(seat):
            yield Wait("reconnected", seat.player), waits.stable_connection

    if live.computer and live.computer.move:
        yield COMPUTER, live.computer.delay

    if terms and state.plays_unattended:
        playing = {seat.player for seat in state.seats if seat.player and not live.is_covered(seat)}
        for player in playing - live.present:
            yield Wait("absent", player), terms.stand_in_seconds
        if not state.game_in_play:
            yield NEXT_GAME, waits.between_games
            if live.ready and playing & live.present <= live.ready:
                yield ALL_READY, 0


def _are_others_waiting(live: LiveState) -> bool:
    return live.is_running and bool(len(live.state.players) > 1 or live.state.management)


def _with_pause_tracked(live: LiveState) -> LiveState:
    """After a pause, the clock waits for a mover who is away, and for a new hand-over."""
    is_paused = bool(live.pause)
    if is_paused or live.was_paused or live.absent_since_pause:
        absent = frozenset(live.state.players) if live.was_paused else live.absent_since_pause
        live = live._replace(was_paused=is_paused, absent_since_pause=absent - live.present)
    if live.revealed_version is not None and not live.is_running:
        live = live._replace(revealed_version=None)
    return live


def _host_candidates(live: LiveState) -> list[int]:
    """People's seats in order, less those covered by a computer, unless all of them are."""
    people = [] if live.state.management else live.state.possible_hosts
    return [number for number in people if not live.is_covered(live.state.seats[number])] or people
