"""A review as JSON, for the page and for `rummikub review --json`. See docs/coach.md."""

import json
from itertools import islice
from typing import Any

from rummikub.coach.review.turns import ReviewedTurn, review_turns
from rummikub.coach.review.verdicts import Verdict, count_misses, key_moments, verdicts_on
from rummikub.core.errors import RummikubError
from rummikub.core.game import Game
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.record import Record
from rummikub.core.rules import rules_as_json

_VERDICTS_AT_A_TIME = 12
"""Few enough that a phone soon has something to show."""


def review_json(record: Record) -> dict[str, Any]:
    """What was played and what could have been, which is quickly told."""
    game, result = record.game, record.game.result
    return {
        "names": record.names,
        "rules": rules_as_json(game.rules),
        "turns": [_turn_json(reviewed) for reviewed in review_turns(game)],
        "end": _position_json(game)
        | {"scores": result and result.scores, "winners": result.winners if result else []},
    }


def review_file(content: bytes) -> str:
    """A record file's review as JSON text, since a long game's is slow to encode."""
    return json.dumps(review_json(Record.parse(content)))


def player_json(game: Game, seat: int) -> dict[str, Any]:
    verdicts = list(verdicts_on(game, seat))
    return {
        "seat": seat,
        "verdicts": [_verdict_json(verdict) for verdict in verdicts],
        "moments": [verdict.turn for verdict in key_moments(verdicts)],
        "misses": dict(count_misses(verdicts).most_common()),
    }


def some_verdicts(content: bytes, seat: int, start: int) -> dict[str, Any]:
    """Those on a seat's turns in a record file, from its `start`th. It had `count` turns in all."""
    game = Record.parse(content).game
    if seat not in range(game.players) or start < 0:
        raise RummikubError(f"The seats are 0 to {game.players - 1}, and turns count from 0.")
    verdicts = islice(verdicts_on(game, seat, start), _VERDICTS_AT_A_TIME)
    return {
        "verdicts": [_verdict_json(verdict) for verdict in verdicts],
        "count": sum(turn.seat == seat for turn in game.history),
    }


def _verdict_json(verdict: Verdict) -> dict[str, Any]:
    other = verdict.other
    return {
        "turn": verdict.turn,
        "chance": verdict.chance and round(verdict.chance, 3),
        "chance_before": verdict.chance_before and round(verdict.chance_before, 3),
        "mark": verdict.mark,
        "pattern": verdict.pattern,
        "tiles": format_tiles(verdict.missed_tiles),
        "is_lesson": verdict.is_lesson,
        "stake": round(verdict.stake, 3),
        "weight": round(verdict.weight, 4),
        "other": other
        and {
            "played": format_tiles(other.played),
            "broken": other.broken,
            "chance": round(other.chance.mean, 3),
        },
    }


def _turn_json(reviewed: ReviewedTurn) -> dict[str, Any]:
    turn = reviewed.turn
    return {
        "seat": turn.seat,
        **_position_json(reviewed.before),
        "opened": reviewed.before.opened[turn.seat],
        "played": format_tiles(turn.played),
        "drawn": format_tiles(reviewed.drawn),
        "timed_out": turn.timed_out,
        "best": None if reviewed.best is None else format_tiles(reviewed.best),
        "missed": reviewed.missed,
        "broken": reviewed.broken,
    }


def _position_json(game: Game) -> dict[str, Any]:
    return {
        "racks": [format_tiles(rack) for rack in game.racks],
        "table": format_sets(game.table),
        "pool": len(game.pool),
    }
