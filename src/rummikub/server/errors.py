"""What the server says when it will not do something."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from starlette.responses import Response

from rummikub.core.errors import NotationError, PositionError, RecordError, RulesError
from rummikub.core.position import TooManyCopiesError
from rummikub.core.refusal import IllegalMoveError, Refusal
from rummikub.solver import TooHardError

_REFUSALS = {
    "malformed": (400, "The request cannot be understood."),
    "forbidden": (403, "This request did not come from the game's own page."),
    "not_your_turn": (403, "It is not your turn."),
    "not_your_seat": (403, "That is not your seat."),
    "not_host": (403, "Only the host can do that."),
    "bad_key": (403, "That seat link has been used or replaced."),
    "hints_off": (403, "Hints are off at this table."),
    "no_table": (404, "No table has that code."),
    "no_game": (404, "No game with that number has ended at this table."),
    "not_found": (404, "There is nothing at this address."),
    "stale": (409, "The table has changed since then."),
    "not_now": (409, "That cannot be done at this stage."),
    "paused": (409, "The game is paused."),
    "table_full": (409, "The table is full."),
    "too_few_players": (409, "A game needs at least two players."),
    "player_present": (409, "That player is here."),
    "too_large": (413, "That is too large."),
    "too_hard": (422, "That position takes too long to solve."),
    "too_fast": (429, "Too many requests. Wait a little and try again."),
    "busy": (503, "The server is busy. Try again in a moment."),
    "not_saved": (503, "The server cannot reach its database, so nothing changed. Try again."),
}


class RefusedError(Exception):
    """A request that changed nothing. Pages word the `code`; programs can show the message."""

    def __init__(
        self, code: str, message: str | None = None, details: Mapping[str, Any] | None = None
    ) -> None:
        self.status, usual_message = _REFUSALS.get(code, (400, ""))
        self.code = code
        self.message = message or usual_message
        self.details = details or {}
        super().__init__(self.message)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, "details": self.details}

    def as_response(self, status: int | None = None) -> Response:
        # As ASCII, because a refusal may quote half a surrogate pair, which UTF-8 cannot carry.
        text = json.dumps(self.as_json())
        return Response(text, status or self.status, media_type="application/json")


def refusal_json(refusal: Refusal) -> dict[str, Any]:
    return {
        "reason": refusal.reason,
        "message": refusal.message,
        "sets": refusal.sets,
        "details": refusal.details,
    }


def as_refused(error: Exception) -> RefusedError:
    """The library's errors, under the codes that pages know."""
    match error:
        case RefusedError():
            return error
        case IllegalMoveError():
            return RefusedError("illegal_move", str(error), refusal_json(error.refusal))
        case NotationError():
            return RefusedError("unreadable", str(error), {"word": error.word})
        case TooManyCopiesError():
            return RefusedError("too_many_copies", str(error), {"tiles": error.tiles})
        case PositionError():
            return RefusedError("impossible_position", str(error), {"tiles": error.tiles})
        case RecordError():
            return RefusedError("bad_record", str(error), {"line": error.line})
        case TooHardError():
            return RefusedError("too_hard")
        case RulesError():
            return RefusedError("bad_rules", str(error))
    return RefusedError("malformed", str(error))


def malformed(problems: Iterable[Mapping[str, Any]]) -> RefusedError:
    """The first of Pydantic's complaints, as a refusal."""
    problem = next(iter(problems))
    if isinstance(cause := problem.get("ctx", {}).get("error"), NotationError | RulesError):
        return as_refused(cause)
    place = ".".join(map(str, problem["loc"]))
    message = f"{place}: {problem['msg']}" if place else problem["msg"]
    return RefusedError("malformed", message[:300])
