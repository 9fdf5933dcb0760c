"""A player's record over all their games."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import accumulate, groupby, takewhile
from typing import Any

from rummikub.core.scoring import Place, places
from rummikub.tables.history import EndedGame

_MOST_CHARTED = 100

_Key = tuple[str | None, str | None]


@dataclass(slots=True)
class _Rivalry:
    name: str
    level: str | None
    games: int = 0
    ahead: int = 0
    behind: int = 0


def career_as_json(games: Iterable[EndedGame], player: str) -> dict[str, Any]:
    """`games` come oldest first. Those abandoned do not count."""
    played = [(g, seat) for g in games if g.scores and (seat := g.seat_of(player)) is not None]
    wins = [seat in game.winners for game, seat in played]
    totals = [0, *accumulate(game.scores[seat] for game, seat in played)]
    return {
        "games": len(played),
        "wins": sum(wins),
        "points": totals[-1],
        "streak": sum(takewhile(bool, reversed(wins))),
        "best_streak": max((sum(run) for _, run in groupby(wins)), default=0),
        "totals": totals[-_MOST_CHARTED - 1 :],
        "opponents": [asdict(rivalry) for rivalry in _rivalries(played, player)],
    }


def _rivalries(played: list[tuple[EndedGame, int]], player: str) -> list[_Rivalry]:
    rivalries: dict[_Key, _Rivalry] = {}
    for game, own in played:
        ends = places(game.scores, game.winners)
        best_ends: dict[_Key, Place] = {}  # several computers of a level count as one
        for number, seat in enumerate(game.seats):
            if number == own:
                continue
            # Computers go by their level, and people with no device of their own by their name.
            is_guest = seat.player in (None, player) or game.seat_of(seat.player or "") != number
            key = (seat.level, None if seat.level else seat.name if is_guest else seat.player)
            rivalries.setdefault(key, _Rivalry(seat.name, seat.level)).name = seat.name
            best_ends[key] = max(ends[number], best_ends.get(key, ends[number]))
        for key, end in best_ends.items():
            rivalries[key].games += 1
            rivalries[key].ahead += ends[own] > end
            rivalries[key].behind += ends[own] < end
    return sorted(rivalries.values(), key=lambda rivalry: -rivalry.games)
