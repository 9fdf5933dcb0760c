"""The table at which strangers are seated, and the names that they see."""

import hashlib
from collections.abc import Mapping
from random import SystemRandom
from statistics import fmean

from rummikub.coach.rating import Rating
from rummikub.people.strangers.matching import Group
from rummikub.tables.managed import new_managed_table
from rummikub.tables.management import Management
from rummikub.tables.seats import Seat
from rummikub.tables.settings import DEFAULT_SETTINGS
from rummikub.tables.state import Dealer, TableState

_TERMS = Management(games=1, stand_in_seconds=60)

_STARS = (
    *("Altair", "Antares", "Ara", "Atlas", "Capella", "Castor", "Cygnus", "Deneb"),
    *("Dorado", "Draco", "Electra", "Fornax", "Hadar", "Izar", "Kochab", "Lynx"),
    *("Lyra", "Merak", "Mizar", "Naos", "Orion", "Pavo", "Polaris", "Pollux"),
    *("Procyon", "Rigel", "Sabik", "Sirius", "Spica", "Tucana", "Vega", "Volans"),
)
"""Stars and constellations, which need no translation."""


def generated_name(player: str) -> str:
    """Always the same for a player, so that others can know them again."""
    number = int.from_bytes(hashlib.sha256(f"generated name {player}".encode()).digest())
    rest, star = divmod(number, len(_STARS))
    return f"{_STARS[star]} {10 + rest % 90}"


def table_for(code: str, group: Group, names: Mapping[str, str], deal: Dealer) -> TableState:
    """One game by the rulebook, in a random order, with computers of the people's mean rating."""
    level = Rating(fmean(one.rating for one in group.people)).level
    seats = [Seat(names[one.player], one.player) for one in group.people]
    seats += [Seat("", level=level)] * group.computers
    SystemRandom().shuffle(seats)
    return new_managed_table(code, tuple(seats), DEFAULT_SETTINGS, _TERMS, deal)
