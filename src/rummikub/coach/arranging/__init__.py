"""Legal sets from rows of tiles as they lie. docs/solver.md describes the method."""

from rummikub.coach.arranging.matching import match_rows
from rummikub.coach.arranging.search import Arrangement, arrange

__all__ = ["Arrangement", "arrange", "match_rows"]
