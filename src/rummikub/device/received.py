"""Checking a game that a friend's device has sent, which may say anything."""

import time
from dataclasses import replace

from rummikub.bots import LEVELS
from rummikub.core.record import Record
from rummikub.device.rows import GameAndRecord, is_own_table
from rummikub.operations.app_only import DEVICE, ReceivedGame
from rummikub.people.games import EndedGame, Participant
from rummikub.tables.errors import require
from rummikub.tables.names import read_name


def checked(sent: ReceivedGame) -> GameAndRecord:
    """The referee replays its record, and the scores come from that alone."""
    game = Record.parse(sent.record).game
    require(len(sent.seats) == game.players and sent.number > 0, "malformed")
    require(not is_own_table(sent.code), "malformed")
    seats = tuple(_checked_seat(seat, sent) for seat in sent.seats)
    result = None if sent.is_void else game.result
    ended = EndedGame(
        code=sent.code,
        number=sent.number,
        ended=max(0, min(sent.ended, int(time.time()))),
        seats=seats,
        scores=result.scores if result else (),
        winners=result.winners if result else (),
        turns=len(game.history),
        hinted=sent.hinted,
        is_void=sent.is_void,
    )
    return ended, str(Record(game, tuple(seat.name for seat in seats)))


def _checked_seat(seat: Participant, sent: ReceivedGame) -> Participant:
    """A level that only a later version knows is left out."""
    player = {sent.you: DEVICE, DEVICE: sent.host}.get(seat.player or "", seat.player)
    level = seat.level if seat.level in LEVELS else None
    return replace(seat, name=read_name(seat.name), player=player, level=level)
