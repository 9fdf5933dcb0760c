"""Scoring a game played with real tiles, from what people note down of each rack."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rummikub.core import typed
from rummikub.core.errors import NotationError, RummikubError
from rummikub.core.fields import MAX_TILES, RoundsField, RulesField
from rummikub.core.match import Match, MatchJson, match_as_json
from rummikub.core.notation import parse_tiles
from rummikub.core.rules import DEFAULT_RULES, PLAYERS, Rules, box, for_players
from rummikub.core.scoring import Result, final_total, rack_total, score_totals
from rummikub.core.tiles import JOKER, Tile, Tiles

MAX_RACK_TEXT = 200
_MAX_GAMES = 1000
"""A match to a high target can be long."""

_DASH = re.compile(r"\s*[-\u2010-\u2015\u2212]\s*")
_BETWEEN_TILES = re.compile(r"[\s,;]+")
_TOTAL = re.compile("[-\u2212]?[0-9]+")
"""People who keep score may write a rack as the loss that it stands for."""
_NUMBERS = re.compile("[0-9]+(?:-[0-9]+)?")
_COLOURLESS = re.compile(r"(?:[\W\d_]|joker|j)*")


class SheetError(RummikubError):
    """Racks that cannot be scored. `code` names the cause, and `seats` whose racks they are."""

    game = 1
    """Which of a sheet's games they ended."""

    def __init__(self, code: str, message: str, seats: Sequence[int]) -> None:
        super().__init__(message)
        self.code = code
        self.seats = tuple(seats)


@dataclass(frozen=True, slots=True)
class RackEntry:
    """A rack as its total (`23`), its numbers (`5+7+j`) or its tiles (`r5 b7 j`); blank if empty.

    A total does not say how many tiles made it, so a tie needs `count` as well. The last two
    are for `unopened_penalty`, under which the rack of a player who never opened may be left blank.
    """

    rack: str
    count: int | None = None
    opened: bool = True
    could_open: bool = False

    def __post_init__(self) -> None:
        if len(self.rack) > MAX_RACK_TEXT:
            raise ValueError(f"a rack is noted in at most {MAX_RACK_TEXT} characters")
        if self.count is not None and not 1 <= self.count <= MAX_TILES:
            raise ValueError(f"a rack has 1 to {MAX_TILES} tiles")


@dataclass(frozen=True, slots=True)
class Sheet:
    players: int
    games: list[list[RackEntry]]
    rounds: RoundsField = None
    rules: RulesField = DEFAULT_RULES
    already_scored: list[int] = field(default_factory=list)
    """The indexes of the games that were accepted when the sheet was stored. They stay accepted."""

    def __post_init__(self) -> None:
        if len(self.games) > _MAX_GAMES:
            raise ValueError(f"a sheet has at most {_MAX_GAMES} games")
        if any(len(entries) not in PLAYERS for entries in self.games):
            raise ValueError(f"a game has {PLAYERS[0]} to {PLAYERS[-1]} racks")


def tally(sheet: Sheet) -> MatchJson:
    """The match so far, as JSON data."""
    match = Match(sheet.players, sheet.rounds, for_players(sheet.rules, sheet.players))
    already_scored = set(sheet.already_scored)
    for number, entries in enumerate(sheet.games, 1):
        try:
            if number - 1 in already_scored:
                result = score_entries(entries, match.rules, is_stored=True)
            else:
                result = score_game(entries, match.rules)
        except SheetError as error:
            error.game = number
            raise
        if match.rules.match_target and len(entries) == match.players:
            # A correction may put an earlier game past the target. Those after it still count.
            match = replace(match, results=(*match.results, result))
        else:
            match = match.add(result)
    return match_as_json(match)


def score_game(entries: Sequence[RackEntry], rules: Rules) -> Result:
    """Scores racks that have just been entered, and checks them more than stored ones."""
    result = score_entries(entries, rules)
    _check_jokers(entries, rules)
    return result


def score_entries(entries: Sequence[RackEntry], rules: Rules, *, is_stored: bool = False) -> Result:
    racks = [_counted(entry, seat, rules, is_stored) for seat, entry in enumerate(entries)]
    totals, counts = zip(*racks, strict=True)
    if len(empty := [seat for seat, count in enumerate(counts) if count == 0]) > 1:
        raise SheetError("two_out", "Only one player can go out.", empty)
    lowest = [seat for seat, total in enumerate(totals) if total == min(totals)]
    if len(lowest) > 1 and (untold := [seat for seat in lowest if counts[seat] is None]):
        raise SheetError("tied_totals", "A tie goes to the rack with fewer tiles.", untold)
    return score_totals(totals, [count or 0 for count in counts])


def _check_jokers(entries: Sequence[RackEntry], rules: Rules) -> None:
    held = [_tiles_in(_normalized(entry)).count(JOKER) for entry in entries]
    if sum(held) > box(rules).count(JOKER):
        seats = [seat for seat, count in enumerate(held) if count]
        raise SheetError("too_many_jokers", "That is more jokers than the box holds.", seats)


def _counted(entry: RackEntry, seat: int, rules: Rules, is_stored: bool) -> tuple[int, int | None]:
    total, count = _read(entry, seat, rules, is_stored)
    if entry.opened or rules.unopened_penalty is None:
        return total, count
    penalty = final_total(total, rules, opened=False, could_open=entry.could_open)
    return penalty, count or entry.count


def _read(entry: RackEntry, seat: int, rules: Rules, is_stored: bool) -> tuple[int, int | None]:
    """The rack's total, and how many tiles it has if that is known."""
    text = _normalized(entry)
    if _TOTAL.fullmatch(text):
        total = int(text.lstrip("-\u2212"))
        if total > rack_total(box(rules), rules):
            raise SheetError("total_too_high", "No rack is worth that much.", [seat])
        return total, entry.count if total else 0
    try:
        tiles = _stored_tiles_in(text) if is_stored else _tiles_in(text)
    except NotationError as error:
        raise SheetError("unreadable_rack", str(error), [seat]) from error
    return rack_total(tiles, rules), len(tiles)


def _normalized(entry: RackEntry) -> str:
    return unicodedata.normalize("NFKC", entry.rack).lower().replace("+", " ").strip()


def _tiles_in(text: str) -> Tiles:
    """No tiles, if the text is a total."""
    if _TOTAL.fullmatch(text):
        return ()
    return _read_colourless(text) if _COLOURLESS.fullmatch(text) else parse_tiles(text)


def _stored_tiles_in(text: str) -> Tiles:
    """A stored sheet may hold text that would be refused as ambiguous, such as `4bb`."""
    try:
        return _tiles_in(text)
    except NotationError:
        if _COLOURLESS.fullmatch(text):
            raise
        return typed.read_tiles_literally(text)


def _read_colourless(text: str) -> Tiles:
    """Numbers and jokers, a word at a time: notation would take `1.5` or `5-7-9` for tiles too.

    `5-12` is a run, as on sheets already stored. The page asks before it sends a new one.
    """
    tiles: list[Tile] = []
    for word in filter(None, _BETWEEN_TILES.split(_DASH.sub("-", text))):
        if re.search("[0-9]", word) and not _NUMBERS.fullmatch(word):
            raise NotationError(f"{word[:40]!r} is not a tile's number.", word[:40])
        tiles += parse_tiles(f"k{word}" if _NUMBERS.fullmatch(word) else word)
    return tuple(tiles)
