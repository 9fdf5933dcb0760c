"""A computer's turn at a live table."""

import asyncio
import logging
from functools import partial

from rummikub.core.game import Game
from rummikub.core.moves import Move
from rummikub.server import jobs
from rummikub.server.fields import Pace
from rummikub.server.workers import Workers

PACE_SECONDS: dict[Pace, float] = {"slow": 3.5, "normal": 1.5, "fast": 0.25}

_log = logging.getLogger(__name__)


async def computer_move(workers: Workers, game: Game, level: str, pace: Pace) -> Move:
    """A legal move, after a pause that lets people follow. A bot that fails or overruns draws."""
    view = game.view()
    pause = asyncio.create_task(asyncio.sleep(PACE_SECONDS[pace]))
    try:
        move = await workers.run(partial(jobs.computer_move, level, view))
        game.apply(move)
    except Exception:
        _log.exception("The %s computer failed to move, so it draws.", level)
        move = view.draw_or_pass()
    await pause
    return move
