"""The work that `speed.py` gives both the native Python and the app's. It imports no library."""

import time
from collections.abc import Iterator
from typing import Any

import rummikub
from rummikub.bots.roster import LEVELS
from rummikub.core.game import View
from rummikub.core.rules import box, for_players
from rummikub.solver import is_compiled
from rummikub.tables.move_search import MoveSearch

LINE_UPS = (
    ["master", "master"],
    ["master", "hard", "medium"],
    ["master", "master", "master", "master"],
    ["master", "master", "hard", "easy", "master", "master"],
)


def solve_all(cases: list[dict[str, Any]]) -> dict[str, Any]:
    """Each position's best plays by both objectives, and the seconds that they all took."""
    answers, seconds = [], 0.0
    for case in cases:
        rack, table = _tiles_of(case)
        options = {"opened": case["opened"], "rules": rummikub.Rules(**case["rules"])}
        start = time.perf_counter()
        plays = [rummikub.solve(rack, table, objective=o, **options) for o in ("tiles", "points")]
        seconds += time.perf_counter() - start
        answers.append([play and rummikub.format_table(play.table) for play in plays])
    return {"answers": answers, "seconds": seconds, "is_compiled": is_compiled()}


def slowest_turns(games: int, worst: list[dict[str, Any]]) -> dict[str, float]:
    """The seconds of each level's slowest turn, in whole games and in the solver's worst cases."""
    slowest: dict[str, float] = {}

    def timed_move(level: str, view: View, name: str) -> rummikub.Move:
        start = time.perf_counter()
        move = MoveSearch(level, 0, view)()
        slowest[name] = max(slowest.get(name, 0), time.perf_counter() - start)
        return move

    for seed in range(games):
        levels = LINE_UPS[seed % len(LINE_UPS)]
        game = rummikub.Game.new(len(levels), seed=seed)
        while not game.is_over:
            game = game.apply(timed_move(levels[game.turn], game.view(), levels[game.turn]))
    for view in _views_of(worst):
        for level in LEVELS:
            timed_move(level, view, "any, on the worst positions")
    return slowest


def _views_of(cases: list[dict[str, Any]]) -> Iterator[View]:
    for case in cases:
        rack, table = _tiles_of(case)
        rules = for_players(rummikub.Rules(**case["rules"]), 2)
        unseen = len(box(rules)) - len(rack) - sum(map(len, table))
        for pool in (0, unseen // 2) if unseen else ():
            sizes, opened = (len(rack), unseen - pool), (case["opened"], True)
            yield View(0, rack, rules, table, 0, sizes, opened, pool, 0, ())


def _tiles_of(case: dict[str, Any]) -> tuple[Any, Any]:
    return rummikub.parse_tiles(case["rack"]), tuple(map(rummikub.parse_tiles, case["table"]))
