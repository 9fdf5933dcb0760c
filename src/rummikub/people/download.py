"""Reading a player's download back in. Anyone can edit one, so it gives no seat and no circle."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rummikub.bots import LEVELS
from rummikub.bots.custom import is_custom
from rummikub.core.record import Record
from rummikub.core.rules import PLAYERS
from rummikub.people import preferences
from rummikub.people.games import HIGHEST_SCORE, EndedGame, ExportedGameJson, Participant
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.names import NO_NAME, read_name

_LATEST_DATE = 2**32


class DownloadedGame(NamedTuple):
    game: EndedGame
    own_seat: int
    record: str


class Download(NamedTuple):
    preferences: preferences.Preferences
    games: list[DownloadedGame]


def read_download(file: bytes) -> Download:
    """It replays every game that they played themselves, and so takes a while."""
    try:
        contents = json.loads(file)
        chosen = contents["preferences"]
        own = (one for one in contents["games"] if one["your_seat"] is not None)
        games = [_read_game(one) for one in own if one["record"] != ""]
        kept = {
            name: value for name, value in chosen.items() if preferences.is_sendable({name: value})
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RefusedError("not_a_download") from error
    return Download(kept, games)


def _read_game(listed: ExportedGameJson) -> DownloadedGame:
    """The type is only what the file claims: the caller turns any error into a refusal."""
    event, record = listed.get("event", ""), listed["record"]
    if event:
        is_source = re.fullmatch("event-([0-9a-f]{16})(-[0-9]{1,2}){3}", record)
        players, turns = len(listed["names"]), 0
        require(is_source and is_source[1] == event and players in PLAYERS, "not_a_download")
    else:
        played = Record.parse(record).game
        players, turns, record = played.players, len(played.history), str(Record(played))
    seats = range(players)
    own, levels, left = listed["your_seat"], listed["levels"], listed["left"]
    assert own is not None
    # A circle may have corrected the scores, so they need not be the record's.
    scores, winners = tuple(listed["scores"]), tuple(listed["winners"])
    require(
        _are_within([own, *winners], seats)
        and _are_within([listed["ended"]], range(_LATEST_DATE))
        and _are_within(scores, range(-HIGHEST_SCORE, HIGHEST_SCORE + 1))
        and len(scores) in (0, players)
        and sum(scores) == 0
        and all(level is None or level in LEVELS or is_custom(level) for level in levels)
        and not levels[own],
        "not_a_download",
    )
    participants = tuple(
        Participant(_name(name), None, level, has_left=seat in left)
        for seat, name, level in zip(seats, listed["names"], levels, strict=True)
    )
    game = EndedGame("", 1, listed["ended"], participants, scores, winners, turns)
    game = replace(game, hinted=bool(listed.get("hinted")), is_void=bool(listed.get("void")))
    game = replace(game, is_among_strangers=bool(listed.get("among_strangers")))
    return DownloadedGame(replace(game, event=event, source=record if event else ""), own, record)


def _are_within(numbers: Iterable[object], allowed: range) -> bool:
    return all(type(number) is int and number in allowed for number in numbers)


def _name(text: object) -> str:
    try:
        return read_name(text)
    except ValueError:
        return NO_NAME
