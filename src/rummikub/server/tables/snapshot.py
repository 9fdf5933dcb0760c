"""The `state` message. It lists what may be seen, so nothing secret gets in by being forgotten."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from rummikub.core.game import Game
from rummikub.core.match import Match
from rummikub.core.notation import format_sets, format_tiles
from rummikub.server.tables.state import TableState

LOG_LENGTH = 18


@dataclass(frozen=True, slots=True)
class Scene:
    """What is true of a table only while it is live."""

    present: Set[str]
    host: int | None
    seconds_left: float | None


class Snapshot:
    """The public part is encoded once, however many sockets it goes to."""

    def __init__(self, state: TableState, scene: Scene) -> None:
        self._state = state
        self._public = encode(_public(state, scene)).removesuffix("}")

    def for_device(self, device: str) -> str:
        return f'{self._public},"you":{encode(_private(self._state, device))}}}'


def encode(message: dict[str, Any]) -> str:
    return to_json(message).decode()


def _private(state: TableState, device: str) -> dict[str, Any]:
    seats, game = state.seats_of(device), state.game
    if not (seats and game):
        return {"seats": seats, "seat": seats[0] if seats else None, "rack": ""}
    view = game.view(game.turn if game.turn in seats else seats[0])
    return {"seats": seats, "seat": view.seat, "rack": format_tiles(view.rack)}


def _public(state: TableState, scene: Scene) -> dict[str, Any]:
    return {
        "type": "state",
        "code": state.code,
        "version": state.version,
        "settings": state.settings,
        "seats": [
            {
                "name": seat.name,
                "level": seat.level,
                "present": not seat.device or seat.device in scene.present,
                "covered": seat.covered and seat.device not in scene.present,
            }
            for seat in state.seats
        ],
        "host": scene.host,
        "watchers": len(scene.present - {seat.device for seat in state.seats}),
        "paused": state.paused,
        "hints": state.hints_allowed,
        "match": state.game and match_json(state.match),
        "game": state.game and _game(state, state.game, scene),
    }


def match_json(match: Match) -> dict[str, Any]:
    return {
        "games": match.games,
        "results": [{"scores": r.scores, "winners": r.winners} for r in match.results],
        "wins": match.wins,
        "points": match.points,
        "leaders": match.leaders,
        "over": match.is_over,
    }


def _game(state: TableState, game: Game, scene: Scene) -> dict[str, Any]:
    turns = len(game.history)
    first_logged = max(0, turns - LOG_LENGTH)
    return {
        "number": state.game_number,
        "rules": game.rules,
        "pick": [[{"seat": s, "tile": str(t)} for s, t in picked] for picked in game.deal.pick],
        "first": game.deal.first,
        "turn": game.turn,
        "turns": turns,
        "table": format_sets(game.table),
        "rack_sizes": [len(rack) for rack in game.racks],
        "opened": game.opened,
        "pool": len(game.pool),
        "draft": None if state.draft is None else format_sets(state.draft),
        "seconds_left": scene.seconds_left and round(scene.seconds_left, 2),
        "hinted": turns in state.hinted_turns,
        "log": [
            {
                "seat": turn.seat,
                "action": turn.action,
                "played": format_tiles(turn.played),
                "drawn": turn.drawn,
                "timed_out": turn.timed_out,
                "hinted": number in state.hinted_turns,
            }
            for number, turn in enumerate(game.history[first_logged:], first_logged)
        ],
        "end": None if state.game_in_play else _end(game),
    }


def _end(game: Game) -> dict[str, Any]:
    result = game.result
    return {
        "racks": [format_tiles(rack) for rack in game.racks],
        "abandoned": result is None,
        "scores": result.scores if result else [],
        "winners": result.winners if result else [],
    }
