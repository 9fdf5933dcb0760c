"""Games as CSV: a row for each player, and a row for each turn. docs/records.md has the columns.

Rows are made as text where the game was played. The `csv` module would take longer over a turn's
row than a quick bot takes over the turn, and only a name can need quoting.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rummikub.bots.custom import is_custom
from rummikub.core.game import Game
from rummikub.core.notation import format_table, format_tiles
from rummikub.core.scoring import Result
from rummikub.core.tiles import TILES, without
from rummikub.people.spreadsheet import ZERO_WIDTH_SPACE, kept_as_text

PLAYER_COLUMNS = "game,seat,bot,score,won,win_share,turn_order,follows,opened,tiles_left,turns"
TURN_COLUMNS = (
    "game,turn,seat,bot,opened,pool,rack_size,rack,table,action,played_count,played,drawn,timed_out"
)

_NO_FORMULA_OR_DATE = re.compile(r"(level|Player |Computer )[0-9]+|[\w./\\].*\.txt")
_NOT_TEXT_TO_PANDAS = re.compile("n/?a|nan|null|none|inf|infinity", re.IGNORECASE)
_TEXTS = tuple(map(str, TILES))


class Rows(NamedTuple):
    """One game's lines for each file. Either is empty if it was not asked for."""

    players: str = ""
    turns: str = ""


@lru_cache(maxsize=256)
def text_cell(text: str) -> str:
    """Text that a spreadsheet or pandas would take for something else is marked as text."""
    if _NOT_TEXT_TO_PANDAS.fullmatch(text):
        text = ZERO_WIDTH_SPACE + text
    elif not (is_custom(text) or _NO_FORMULA_OR_DATE.fullmatch(text)):
        text = str(kept_as_text(text))
    return '"' + text.replace('"', '""') + '"'


def player_rows(
    number: int, game: Game, names: Sequence[str], result: Result | None, more: Sequence[str]
) -> str:
    """`more` has each seat's further cells. A game with no result has no scores."""
    cells, rows = [*map(text_cell, names)], []
    for seat, name in enumerate(cells):
        outcome = ",,"
        if result:
            won = seat in result.winners
            outcome = f"{result.scores[seat]},{won:d},{won / len(result.winners)}"
        rows.append(
            f"{number},{seat},{name},{outcome},{(seat - game.deal.first) % game.players},"
            f"{cells[seat - 1]},{game.opened[seat]:d},{len(game.racks[seat])},"
            f"{len(game.history)},{more[seat]}\n"
        )
    return "".join(rows)


def turn_rows(number: int, game: Game, names: Sequence[str]) -> str:
    """It follows the racks itself, since `states` would cost a third as much as the game did."""
    who = [f"{seat},{text_cell(name)}" for seat, name in enumerate(names)]
    racks, pool, rows = list(game.deal.racks), game.deal.pool, []
    rack_texts = [*map(format_tiles, racks)]
    opened = ["1" if seat in game.start.opened else "0" for seat in range(game.players)]
    table, taken = format_table(game.start.table), 0
    for count, turn in enumerate(game.history, 1):
        seat = turn.seat
        before = (
            f"{number},{count},{who[seat]},{opened[seat]},{len(pool) - taken},"
            f"{len(racks[seat])},{rack_texts[seat]},{table}"
        )
        if turn.played:
            move = f"play,{len(turn.played)},{format_tiles(turn.played)},"
            racks[seat] = without(racks[seat], turn.played)
            rack_texts[seat], opened[seat] = format_tiles(racks[seat]), "1"
            table = " / ".join(map(_set_text, turn.table))
        elif turn.drawn:
            drawn = pool[taken : taken + turn.drawn]
            text = _TEXTS[drawn[0]] if turn.drawn == 1 else format_tiles(drawn)
            move = f"draw,0,,{text}"
            racks[seat] += drawn
            rack_texts[seat] += f" {text}"
            taken += turn.drawn
        else:
            move = "pass,0,,"
        rows.append(f"{before},{move},{'1' if turn.timed_out else '0'}\n")
    return "".join(rows)


_set_text = lru_cache(maxsize=4096)(format_tiles)
