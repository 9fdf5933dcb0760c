"""A game as text: its deal and its moves. The format is described in docs/records.md."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rummikub.core.deal import (
    Deal,
    PickRound,
    Start,
    calls_for_redeal,
    check_not_empty,
    check_racks,
    is_misdeal,
    is_whole_deal,
)
from rummikub.core.encoding import encoding_of
from rummikub.core.errors import RecordError, RummikubError
from rummikub.core.game import Game, dealt, last_drawn, replay, states
from rummikub.core.moves import Draw, Pass, Timeout
from rummikub.core.notation import (
    check_length,
    format_table,
    format_tiles,
    parse_table,
    parse_tiles,
)
from rummikub.core.rules import (
    PLAYERS,
    RACK_SIZE,
    Rules,
    box,
    check_players,
    format_options,
    parse_options,
)
from rummikub.core.sets import as_shown
from rummikub.core.tiles import Tile, Tiles, tiles_on, without

VERSION = 3
"""Only a game set up from a position needs it."""
_DEALT_VERSION = 2
_FIRST_RULING_VERSION = 1
"""The same format as 2, but its plays were judged by a looser ruling on jokers."""
MAX_RECORD_BYTES = 1_000_000

_TURN = re.compile(r"([1-9]) (times out and )?(plays|draws|passes)\b(.*)")
_PLAYER = re.compile(r"(?m)^player ([1-9]):.*")
_PICKED = re.compile(r"([1-9])=(\S+)")


@dataclass(frozen=True, slots=True)
class Record:
    """A game, finished or not, and its players' names. `str(record)` is the text to save."""

    game: Game
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        players = self.game.players
        names = tuple(self.names) or tuple(f"Player {seat + 1}" for seat in range(players))
        if len(names) != players:
            raise RummikubError(
                f"The game has {players} players, but there are {len(names)} names."
            )
        object.__setattr__(self, "names", names)

    def __str__(self) -> str:
        turns = map(turn_line, islice(states(self.game), 1, None))
        return "\n".join([header(self), *turns, "end", ""])

    @staticmethod
    def parse(text: str | bytes) -> Record:
        """Read a record and replay it. Raises `RecordError` with the line at fault."""
        reader = _Reader(_decode(text))
        try:
            return reader.read()
        except RecordError:
            raise
        except RummikubError as error:
            raise RecordError(reader.number, str(error)) from error


def header(record: Record) -> str:
    """The lines before the first turn."""
    deal, start, version = record.game.deal, record.game.start, _version_for(record.game)
    pick = " / ".join(" ".join(f"{s + 1}={tile}" for s, tile in picked) for picked in deal.pick)
    lines = [f"rummikub record {version}", f"rules: {' '.join(format_options(record.game.rules))}"]
    for number, (name, rack) in enumerate(zip(record.names, deal.racks, strict=True), 1):
        lines += [_player_line(number, name), f"rack {number}: {format_tiles(rack)}"]
    if version == VERSION:
        opened = " ".join(str(seat + 1) for seat in start.opened)
        lines += [f"table: {format_table(start.table)}".strip(), f"opened: {opened}".strip()]
    lines += [
        f"pool: {format_tiles(deal.pool)}",
        f"pick: {pick}".strip(),
        f"first: {deal.first + 1}",
    ]
    return "\n".join(lines)


def turn_line(game: Game) -> str:
    """The line for the latest turn."""
    turn = game.history[-1]
    who = f"{turn.seat + 1} times out and" if turn.timed_out else turn.seat + 1
    if turn.played:
        return f"{who} plays {format_table(turn.table)}"
    return f"{who} draws {format_tiles(last_drawn(game))}" if turn.drawn else f"{who} passes"


def with_player_names(text: str, names: Sequence[str]) -> str:
    """A record's text, without replaying it. With no `names`, the players go by their numbers."""

    def line(found: re.Match[str]) -> str:
        number = int(found[1])
        return _player_line(number, names[number - 1] if names else f"Player {number}")

    return _PLAYER.sub(line, text)


def _player_line(number: int, name: str) -> str:
    return f"player {number}: {json.dumps(name, ensure_ascii=not name.isprintable())}"


def _version_for(game: Game) -> int:
    """The oldest version of the format that can hold this game."""
    if not is_whole_deal(game.deal, game.start) or is_misdeal(game.deal, game.start, game.rules):
        return VERSION
    return _FIRST_RULING_VERSION if game.start.first_ruling else _DEALT_VERSION


def _decode(text: str | bytes) -> str:
    if len(text) > MAX_RECORD_BYTES:
        raise RecordError(1, f"The record is larger than {MAX_RECORD_BYTES:,} bytes.")
    if isinstance(text, str):
        return text.removeprefix("\ufeff")
    try:
        return text.decode(encoding_of(text))
    except UnicodeDecodeError as error:
        line = text.count(b"\n", 0, error.start) + 1
        raise RecordError(line, "This is not UTF-8 text.") from error


class _Reader:
    """Reads a record from top to bottom, keeping the number of the line in hand."""

    def __init__(self, text: str) -> None:
        lines = enumerate(re.split(r"\r\n?|\n", text), 1)
        self._lines = [(number, line.strip()) for number, line in lines if line.strip()]
        self._unread: Iterator[tuple[int, str]] = iter(self._lines)
        self.number = 1
        self._line = ""

    def read(self) -> Record:
        version = self._version()
        self._advance()
        rules = parse_options(self._field("rules").split())
        names, racks = self._players(rules, is_dealt=version <= _DEALT_VERSION)
        start = Start(first_ruling=version == _FIRST_RULING_VERSION)
        if version > _DEALT_VERSION:
            start = self._start(racks, rules)
        pool = self._pool((*racks, *start.table), box(rules, len(racks)))
        pick = self._pick(len(racks))
        deal = Deal(racks, pool, self._seat(self._field("first"), len(racks)), pick)
        game = dealt(deal, rules, start)
        while self._advance() != "end":
            game = self._turn(game)
        if self._advance():
            raise RummikubError("The record goes on after its closing line.")
        return Record(game, names)

    def _version(self) -> int:
        """Checks the first line and the last."""
        self.number, title = self._lines[0] if self._lines else (1, "")
        version = re.fullmatch("rummikub record ([1-9][0-9]{0,8})", title)
        if not version:
            raise RummikubError("This is not a game record, which begins 'rummikub record'.")
        if int(version[1]) > VERSION:
            raise RummikubError(
                f"The record has version {version[1]}. Upgrade rummikub to read it."
            )
        if all(line != "end" for _, line in self._lines):
            self.number = self._lines[-1][0]
            raise RummikubError("The record is cut off here: its closing line, 'end', is missing.")
        return int(version[1])

    def _advance(self) -> str:
        self.number, self._line = next(self._unread, (self.number, ""))
        return self._line

    def _field(self, name: str) -> str:
        self._advance()
        return self._value(name)

    def _value(self, name: str) -> str:
        label, _, value = self._line.partition(":")
        if " ".join(label.split()) != name:
            raise RummikubError(f"Expected '{name}:' but found {self._line[:40]!r}.")
        return value.strip()

    def _players(
        self, rules: Rules, *, is_dealt: bool
    ) -> tuple[tuple[str, ...], tuple[Tiles, ...]]:
        names: list[str] = []
        racks: list[Tiles] = []
        while self._advance().startswith("player") or not names:
            check_players(max(len(names) + 1, PLAYERS[0]))  # before a seventh is read
            names.append(_unquote(self._value(f"player {len(names) + 1}")))
            racks.append(parse_tiles(self._field(f"rack {len(names)}")))
            if is_dealt and len(racks[-1]) != RACK_SIZE:
                raise RummikubError(f"A rack is dealt {RACK_SIZE} tiles, not {len(racks[-1])}.")
            if is_dealt and calls_for_redeal(racks[-1], rules):
                raise RummikubError("This rack has three pairs, so the rules call for a redeal.")
            check_not_empty(racks[-1])
        check_players(len(names))
        return tuple(names), tuple(racks)

    def _start(self, racks: tuple[Tiles, ...], rules: Rules) -> Start:
        table = parse_table(self._value("table"))
        check_racks(racks, table, rules)
        opened = {self._seat(number, len(racks)) for number in self._field("opened").split()}
        self._advance()
        return Start(as_shown(table, rules), tuple(sorted(opened)))

    def _pool(self, elsewhere: tuple[Tiles, ...], wanted: Tiles) -> Tiles:
        pool = parse_tiles(self._value("pool"))
        found = tiles_on((*elsewhere, pool))
        for fault, tiles in (
            ("lack", without(wanted, found)),
            ("have too many", without(found, wanted)),
        ):
            if tiles:
                raise RummikubError(f"The racks and the pool {fault}: {format_tiles(tiles[:10])}.")
        return pool

    def _pick(self, players: int) -> tuple[PickRound, ...]:
        check_length(text := self._field("pick"))
        rounds = (part.split() for part in text.split("/") if part.strip())
        return tuple(tuple(self._picked(word, players) for word in words) for words in rounds)

    def _picked(self, word: str, players: int) -> tuple[int, Tile]:
        match = _PICKED.fullmatch(word)
        if not match or len(tiles := parse_tiles(match[2])) != 1:
            raise RummikubError(f"A pick is a player and a tile, such as 1=r7, not {word[:40]!r}.")
        return self._seat(match[1], players), tiles[0]

    def _seat(self, number: str, players: int) -> int:
        if number not in [str(seat + 1) for seat in range(players)]:
            raise RummikubError(f"The players are 1 to {players}, not {number[:40]!r}.")
        return int(number) - 1

    def _turn(self, game: Game) -> Game:
        match = _TURN.fullmatch(" ".join(self._line.split()))
        if not match or bool(match[4]) == (match[3] == "passes"):
            raise RummikubError(f"Expected a turn, such as '1 draws r7', not {self._line[:40]!r}.")
        player, timed_out, verb, tiles = match.groups()
        if int(player) != game.turn + 1 and not game.is_over:
            raise RummikubError(f"It is player {game.turn + 1}'s turn, not player {player}'s.")
        if verb == "plays":
            return replay(game, parse_table(tiles), timed_out=bool(timed_out))
        drawn = parse_tiles(tiles)
        after = game.apply(Draw() if drawn else Pass())
        if timed_out:
            # A record does not keep the unfinished table. An empty one earns the same penalty.
            after = game.apply(Timeout(() if len(drawn) > 1 else game.table))
        if last_drawn(after) != drawn:
            given = format_tiles(last_drawn(after))
            raise RummikubError(f"The pool gives {given} here, not {format_tiles(drawn[:10])}.")
        return after


def _unquote(quoted: str) -> str:
    try:
        name = json.loads(quoted) if quoted.startswith('"') else None
    except ValueError:
        name = None
    if not isinstance(name, str):
        raise RummikubError(f"A name goes in double quotes, not as {quoted[:40]!r}.")
    return name
