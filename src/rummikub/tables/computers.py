"""A computer's move: finding it, and how long it is made to take."""

import logging

from rummikub.bots import DEFAULT_LEVEL
from rummikub.bots.custom import is_custom
from rummikub.core.game import View
from rummikub.core.moves import Move, Play
from rummikub.solver import sets_broken
from rummikub.tables.move_search import MoveSearch
from rummikub.tables.runtime import BotSeat, Runtime, Waits
from rummikub.tables.state import TableState

_log = logging.getLogger(__name__)

_SLOWER_FOR_EACH_SET = 0.15
_MOST_SLOWER = 0.6


async def find_move(state: TableState, level: str, runtime: Runtime) -> Move:
    """Always a legal one: a bot that fails or overruns draws."""
    assert state.game
    view = state.game.view()
    try:
        move = await _search(state, level, view, runtime)
        state.game.apply(move)
    except Exception:
        _log.exception("The %s computer failed to move, so it draws.", level)
        move = view.draw_or_pass()
    return move


async def _search(state: TableState, level: str, view: View, runtime: Runtime) -> Move:
    """A stored table may name a user's bot that has since gone. A computer then stands in."""
    if runtime.custom_bots and level in runtime.custom_levels:
        seat = BotSeat(level, state.code, state.game_number, view.seat, runtime.bot_seed)
        return await runtime.custom_bots.move(seat, view)
    built_in = DEFAULT_LEVEL if is_custom(level) else level
    return await runtime.search(MoveSearch(built_in, runtime.bot_seed, view))


def seconds_for_move(state: TableState, move: Move, waits: Waits) -> float:
    """Longer for each set that it breaks up, but never as long as at the next slower pace."""
    assert state.game
    broken = sets_broken(state.game.table, move.table) if isinstance(move, Play) else 0
    slowness = 1 + min(broken * _SLOWER_FOR_EACH_SET, _MOST_SLOWER)
    return waits.computer[state.settings.pace] * slowness
