"""A player's rating, and the level that suits it. Neither is stored: they follow from the games."""

from collections.abc import Iterable, Iterator
from typing import Any

from rummikub.coach.rating import LEVEL_RATINGS, Rating, result_against
from rummikub.core.scoring import places
from rummikub.tables.history import EndedGame
from rummikub.tables.runtime import Runtime
from rummikub.tables.state import TableState

ROUNDS_UNDER_WAY = 6
"""After so many, to abandon a game is to lose it."""

_MOST_CHARTED = 100


def ratings_after(games: Iterable[EndedGame], player: str) -> Iterator[tuple[EndedGame, Rating]]:
    """`games` come oldest first. Only those played alone against computers count."""
    rating = Rating()
    for game in games:
        if results := _results(game, player):
            after = rating.after(results)
            rating = rating if game.hinted and after.mean > rating.mean else after
            yield game, rating


def progress_as_json(games: Iterable[EndedGame], player: str) -> dict[str, Any]:
    rated = list(ratings_after(games, player))
    ratings = [Rating(), *(rating for _, rating in rated)]
    last = rated[-1][0] if rated else None
    return {
        "games": len(rated),
        "ratings": [round(rating.mean) for rating in ratings[-_MOST_CHARTED - 1 :]],
        "deviation": round(ratings[-1].deviation),
        "level": ratings[-1].level,
        "last": last and {"code": last.code, "number": last.number, "hinted": last.hinted},
    }


async def with_suited_levels(state: TableState, runtime: Runtime) -> TableState:
    """For a game that has just been dealt, and so owes nothing to the level."""
    suited = [number for number, seat in enumerate(state.seats) if seat.is_suited]
    player = next((seat.player for seat in state.seats if seat.player), None)
    if not (suited and player):
        return state
    ratings = [Rating(), *(r for _, r in ratings_after(await runtime.games_of(player), player))]
    return state.with_levels(dict.fromkeys(suited, ratings[-1].level), is_suited=True)


def _results(game: EndedGame, player: str) -> list[tuple[float, float]]:
    own = game.seat_of(player)
    rivals = {number: seat.level for number, seat in enumerate(game.seats) if seat.level}
    if own is None or len(rivals) + 1 < len(game.seats):
        return []
    if game.turns < (1 if game.scores else ROUNDS_UNDER_WAY * len(game.seats)):
        return []
    ends = places(game.scores, game.winners)
    return [
        (LEVEL_RATINGS[level], result_against(ends[own], ends[number]) if ends else 0)
        for number, level in rivals.items()
    ]
