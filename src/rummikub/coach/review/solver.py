"""The solver with which a turn is reviewed."""

from dataclasses import dataclass, field

from rummikub.bots.table_solver import TableSolver
from rummikub.core.tiles import Tiles


@dataclass(frozen=True, slots=True)
class CachingSolver(TableSolver):
    """Each choice asks again for the rack's best play. Under strict joker rules that is costly."""

    cache: dict[object, Tiles] = field(default_factory=dict)

    def best_tiles(self, rack: Tiles, objective: str = "tiles") -> Tiles:
        key = (self.table, self.opened, tuple(sorted(rack)), objective)
        if key not in self.cache:
            self.cache[key] = TableSolver.best_tiles(self, rack, objective)
        return self.cache[key]
