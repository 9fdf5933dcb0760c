"""A database that holds a family's games, stored as the server stores them."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from benchmarks.server.serving import table_codes
from rummikub import Game
from rummikub.people.circles.circle import Circle
from rummikub.server.storage.database import database_url, open_database
from rummikub.server.storage.games import circles, tables
from rummikub.tables.events import GameEnded
from rummikub.tables.seats import Seat
from rummikub.tables.settings import DAY
from rummikub.tables.state import TableState
from rummikub.tables.tokens import hashed, new_secret

GAMES_AN_EVENING = 3
TOKENS = {name: new_secret() for name in ("Ann", "Ben", "Cy", "Di")}


def fill(database: Path, games: Sequence[Game]) -> None:
    """The hardest case: Ann has played every game, each at a table of its own.

    Those of four players are the circle's, and the others are hers against computers.
    """
    family = tuple(Seat(name, hashed(token)) for name, token in TOKENS.items())
    circle, now = Circle("family", "Family", {}, 0), int(time.time())
    for seat in family:
        circle.join(seat.player, seat.name, now)
    with open_database(database_url(str(database))) as engine, engine.begin() as connection:
        circles.save(connection, circle)
        for number, (code, game) in enumerate(zip(table_codes(len(games)), games, strict=True)):
            state = TableState(code, family, game_number=1, game=game, circle=circle.id)
            if game.players < len(family):
                computers = [Seat("Pixel", level="level3")] * (game.players - 1)
                state = replace(state, seats=(family[0], *computers), circle=None)
            days_ago = (len(games) - number) // GAMES_AN_EVENING
            with patch("time.time", return_value=now - days_ago * DAY):
                tables.save(connection, state.with_events(GameEnded), None)
