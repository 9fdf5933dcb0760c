"""What a client is told when something will not be done."""

from collections.abc import Mapping
from typing import Any

from rummikub.coach.puzzles import NoPuzzleError
from rummikub.coach.sheet import SheetError
from rummikub.core.errors import (
    NotationError,
    PositionError,
    RecordError,
    RulesError,
    RummikubError,
)
from rummikub.core.position import TooManyCopiesError
from rummikub.core.refusal import IllegalMoveError, refusal_as_json
from rummikub.solver import TooHardError
from rummikub.tables.replies import ErrorJson, RefusedMessage

_MESSAGES = {
    "malformed": "The request cannot be understood.",
    "forbidden": "This request did not come from the game's own page.",
    "not_your_turn": "It is not your turn.",
    "not_your_seat": "That is not your seat.",
    "not_host": "Only the host can do that.",
    "no_host": "This table runs by itself, so no player can do that.",
    "bad_name": "A name must have something in it that can be seen, other than a question mark.",
    "nobody_to_ask": "No other person sits at this table, so nobody can give that seat back.",
    "bad_key": "That seat link has been used or replaced.",
    "hints_off": "Hints are off at this table.",
    "no_table": "No table has that code.",
    "no_game": "No game with that number has ended at this table.",
    "no_circle": "That circle does not exist, or you are not in it.",
    "unknown_key": "That key is mistyped, has been replaced, or was an invitation that is used up.",
    "bad_link": "That link has been used or replaced, or is too old.",
    "not_organiser": "Only the organiser can do that.",
    "name_taken": "Someone in the circle has that name.",
    "same_person": "Two of the players are the same person.",
    "have_met": "Those two have played in the same game, so they are not one person.",
    "joined_later": "You joined after that request was made, so you cannot grant it.",
    "circle_full": "The circle is full.",
    "unbalanced": "A game's scores must add up to zero.",
    "no_event": "There is no event at this address.",
    "no_entrant": "There is no such player in the event.",
    "event_full": "The event is full.",
    "event_over": "The event is over.",
    "event_closed": "Only the organiser adds names to this event.",
    "already_entered": "This device has another name in the event.",
    "already_seated": "That player has a seat in this round.",
    "no_device": "That player has not opened the event on a device.",
    "has_played": "That player has had a seat, so they can leave but cannot be removed.",
    "has_results": "Results have been entered there. Clear them first.",
    "has_rounds": "That cannot be changed once a round is seated.",
    "too_many_rounds": "The event has as many rounds as it can.",
    "round_in_play": "That round is being played, or has yet to be.",
    "after_the_final": "Only a smaller final can follow a final.",
    "not_at_table": "Only the players at that table, and the organiser, can enter its results.",
    "seats_changed": "Those are no longer the players at that table.",
    "from_event": "That game belongs to an event. Correct it there.",
    "needs_server": "That needs a server, and the app has none.",
    "deal_in_use": "Another table has yet to finish that deal.",
    "unknown_push_service": "That is not the address of a known push service.",
    "not_found": "There is nothing at this address.",
    "stale": "The table has changed since then.",
    "not_now": "That cannot be done at this stage.",
    "paused": "The game is paused.",
    "table_full": "The table is full.",
    "too_few_players": "A game needs at least two players.",
    "player_present": "That player is here.",
    "too_large": "That is too large.",
    "too_hard": "That position takes too long to solve.",
    "too_fast": "Too many requests. Wait a little and try again.",
    "busy": "The server is busy. Try again in a moment.",
    "not_saved": "The server cannot reach its database, so nothing changed. Try again.",
    "storage_full": "The browser's storage is full, so nothing changed.",
    "not_a_download": "That file is not a player's download, or has been changed.",
    "link_replaced": "The host has replaced that link.",
    "not_a_backup": "That file is not a backup.",
    "backup_damaged": "That backup has been changed or cut short.",
    "backup_too_new": "That backup was made by a newer version.",
}


class RefusedError(RummikubError):
    """A request that changed nothing. Pages word the `code`; programs can show the message."""

    def __init__(
        self, code: str, message: str | None = None, details: Mapping[str, Any] | None = None
    ) -> None:
        self.code = code
        self.message = message or _MESSAGES[code]
        self.details = details or {}
        super().__init__(self.message)

    def as_json(self) -> ErrorJson:
        return {"code": self.code, "message": self.message, "details": self.details}


class ConflictError(RefusedError):
    """A write that does not follow the stored revision: someone else has written since."""

    def __init__(self) -> None:
        super().__init__("stale")


def require(condition: object, code: str) -> None:
    if not condition:
        raise RefusedError(code)


def as_refused(error: Exception) -> RefusedError:
    """The library's errors, under the codes that pages know."""
    match error:
        case RefusedError():
            return error
        case IllegalMoveError():
            return RefusedError("illegal_move", str(error), refusal_as_json(error.refusal))
        case NotationError():
            why = {"cause": error.cause, "readings": error.readings} if error.cause else {}
            return RefusedError("unreadable", str(error), {"word": error.word, **why})
        case TooManyCopiesError():
            return RefusedError("too_many_copies", str(error), {"tiles": error.tiles})
        case PositionError():
            return RefusedError("impossible_position", str(error), {"tiles": error.tiles})
        case RecordError():
            return RefusedError("bad_record", str(error), {"line": error.line})
        case SheetError():
            return RefusedError(error.code, str(error), {"game": error.game, "seats": error.seats})
        case NoPuzzleError():
            return RefusedError("not_found")
        case TooHardError():
            return RefusedError("too_hard")
        case RulesError():
            return RefusedError("bad_rules", str(error))
    return RefusedError("malformed", str(error))


def refused_message(request: str | None, error: Exception) -> RefusedMessage:
    """`request` is the type of the message that is refused, if it is known."""
    return {"type": "refused", "request": request, **as_refused(error).as_json()}
