"""Scoring a game played with real tiles, from what people note down of each rack."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rummikub.core.errors import NotationError, RummikubError
from rummikub.core.notation import parse_tiles
from rummikub.core.rules import Rules, box
from rummikub.core.scoring import Result, rack_total, score_totals

_COLOURLESS = re.compile(r"(?<![a-z0-9-])(?=[0-9])")
_COLOUR_NAMED = re.compile(r"[kbory]")


class SheetError(RummikubError):
    """Racks that cannot be scored. `code` names the cause, and `seats` whose racks they are."""

    def __init__(self, code: str, message: str, seats: Sequence[int]) -> None:
        super().__init__(message)
        self.code = code
        self.seats = tuple(seats)


@dataclass(frozen=True, slots=True)
class Entry:
    """A rack as its total (`23`), its numbers (`5+7+j`) or its tiles (`r5 b7 j`); blank if empty.

    A total does not say how many tiles made it, so a tie needs `count` as well.
    """

    rack: str
    count: int | None = None


def score_entries(entries: Sequence[Entry], rules: Rules) -> Result:
    racks = [_read(entry, seat, rules) for seat, entry in enumerate(entries)]
    totals, counts = zip(*racks, strict=True)
    if len(empty := [seat for seat, count in enumerate(counts) if count == 0]) > 1:
        raise SheetError("two_out", "Only one player can go out.", empty)
    lowest = [seat for seat, total in enumerate(totals) if total == min(totals)]
    if len(lowest) > 1 and (untold := [seat for seat in lowest if counts[seat] is None]):
        raise SheetError("tied_totals", "A tie goes to the rack with fewer tiles.", untold)
    return score_totals(totals, [count or 0 for count in counts])


def _read(entry: Entry, seat: int, rules: Rules) -> tuple[int, int | None]:
    """The rack's total, and how many tiles it has if that is known."""
    text = unicodedata.normalize("NFKC", entry.rack).lower().replace("+", " ").strip()
    # People who keep score write a rack as the loss that it stands for.
    if re.fullmatch("[-\u2212]?[0-9]+", text):
        total = int(text.lstrip("-\u2212"))
        if total > rack_total(box(rules), rules):
            raise SheetError("total_too_high", "No rack is worth that much.", [seat])
        return total, entry.count if total else 0
    if not _COLOUR_NAMED.search(text.replace("joker", "j")):
        text = _COLOURLESS.sub("k", text)
    try:
        tiles = parse_tiles(text)
    except NotationError as error:
        raise SheetError("unreadable_rack", str(error), [seat]) from error
    return rack_total(tiles, rules), len(tiles)
