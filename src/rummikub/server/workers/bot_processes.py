"""Users' bots at tables. They run in processes of their own, which can be stopped at any time.

A process is given views alone, so a bot can neither see a hidden tile nor harm its table.
"""

import logging
import multiprocessing
import os
import random
import sys
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import cycle

from rummikub.bots import Bot
from rummikub.bots.custom import BotError, after_move, ask, load_bot
from rummikub.core.errors import RummikubError
from rummikub.core.game import View
from rummikub.core.moves import Draw, Move, Pass, Play
from rummikub.server.workers.pool import Workers
from rummikub.tables.errors import RefusedError
from rummikub.tables.limits import BOT_SECONDS
from rummikub.tables.runtime import BotSeat

_log = logging.getLogger(__name__)

_PROCESSES_FOR_EACH_BOT = 4
_SECONDS_TO_LOAD = 30
_MOST_STALLS = 2
"""In one game. After that the bot is not asked again, so nobody waits for it every turn."""
_MOST_SEATS = 1024
"""How many seats are remembered. A bot that is forgotten is made afresh."""


@dataclass
class _Stalls:
    count: int = 0


class BotProcesses:
    """A table keeps to one process, where each seat has one instance for each game."""

    def __init__(self, levels: Iterable[str], seconds: float = BOT_SECONDS) -> None:
        self.levels = tuple(dict.fromkeys(levels))
        self._seconds = seconds
        self._processes = {
            level: [Workers(1, most_waiting=100) for _ in range(_PROCESSES_FOR_EACH_BOT)]
            for level in self.levels
        }
        in_turn = {level: cycle(processes) for level, processes in self._processes.items()}
        self._process_for = lru_cache(_MOST_SEATS)(lambda level, code: next(in_turn[level]))
        self._stalls_of = lru_cache(_MOST_SEATS)(lambda seat: _Stalls())

    async def move(self, seat: BotSeat, view: View, seconds: float | None = None) -> Move:
        """Always a legal one: a bot that fails draws, and the log says why."""
        process, stalls = self._process_for(seat.level, seat.code), self._stalls_of(seat)
        if stalls.count >= _MOST_STALLS:
            return view.draw_or_pass()
        limit: float = _SECONDS_TO_LOAD
        try:
            await process.run(partial(_load, seat), limit)
            limit = seconds or self._seconds
            return await process.run(partial(_choose, seat, view), limit)
        except RefusedError as error:
            stalls.count += 1
            is_slow = error.code == "too_hard"
            fault = (
                f"It took over {limit:.3g} s." if is_slow else "Its process died, or is too busy."
            )
            if stalls.count == _MOST_STALLS:
                fault += " It will not be asked again in this game."
        except RummikubError as error:
            fault = str(error)
        _log.warning("%s plays nothing this turn. %s", seat.level, fault)
        return view.draw_or_pass()

    def close(self) -> None:
        for processes in self._processes.values():
            for process in processes:
                process.close()


# The rest runs in a bot's process.


def _load(seat: BotSeat) -> None:
    _set_up_process()
    _instance(seat)


def _choose(seat: BotSeat, view: View) -> Move:
    game = view.sample(0)  # before the bot can tamper with its view
    move = _as_plain_move(ask(_instance(seat), view))
    after_move(game, move)
    return move


def _as_plain_move(move: Move) -> Move:
    """To unpickle a subclass of the bot's own, the table's process would have to import it."""
    if not isinstance(move, Play):
        return Draw() if isinstance(move, Draw) else Pass()
    try:
        return Play(move.table)
    except (TypeError, AttributeError) as error:
        raise BotError("Its play holds no table.") from error


@lru_cache(_MOST_SEATS // _PROCESSES_FOR_EACH_BOT)
def _instance(seat: BotSeat) -> Bot:
    seed = random.Random(None if seat.seed is None else f"{seat.seed} {seat.game} {seat.seat}")
    random.seed(seed.getrandbits(64))  # for bots that call `random.choice` and the like
    return load_bot(seat.level, seed.getrandbits(64), tidy=True)


@lru_cache
def _set_up_process() -> None:
    """A bot that never returns must not outlive a parent that is killed."""
    sys.stdout = sys.stderr
    multiprocessing.current_process().daemon = False  # or the bot could start no processes

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
