"""Games over days. Their deadlines are stored, so they fall due with nobody at the table."""

from dataclasses import replace

from rummikub.tables import seat_requests
from rummikub.tables.events import TurnBegan
from rummikub.tables.settings import DAY
from rummikub.tables.state import TableState


def with_turn_dated(state: TableState, date: float) -> TableState:
    """Each turn has its whole time, and has it afresh after a pause, which clears the date."""
    if not (state.settings.days_per_turn and state.game_in_play) or state.paused:
        return state
    is_new = state.turn_began is None or TurnBegan in state.events
    return replace(state, turn_began=date) if is_new else state


def deadline(state: TableState, turn: int | None) -> float | None:
    """When the seat whose `turn` it is must have moved, if it has a limit."""
    days = state.settings.days_per_turn
    if turn is None or state.turn_began is None or not isinstance(days, int) or state.paused:
        return None
    return state.turn_began + days * DAY if state.seats[turn].player else None


def seconds_left(state: TableState, date: float) -> float | None:
    """The time until the mover's deadline, if there is one."""
    due = deadline(state, state.turn)
    return None if due is None else max(0, due - date)


def due_date(state: TableState) -> float | None:
    """When the table must be woken, if nobody comes: to move, to time out or to give a seat."""
    if state.plays_unattended:  # always, so that some process keeps it in memory
        return 0
    mover = state.mover
    is_computers = mover and (mover.level or mover.covered) and not state.paused
    dates = [state.turn_began if is_computers else deadline(state, state.turn)]
    dates += seat_requests.due_dates(state)
    return min((date for date in dates if date is not None), default=None)
