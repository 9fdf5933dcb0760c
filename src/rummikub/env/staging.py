"""A turn in progress, and which actions it allows. Each search also answers for later steps."""

from rummikub.core.moves import Play
from rummikub.core.tiles import JOKER, NUMBERS, TILES, Table, Tile, Tiles, without
from rummikub.core.view import View
from rummikub.env.actions import COMMIT, DRAW
from rummikub.solver import Search, unplayable_tiles

_MOST_POINTS = [max(NUMBERS) if tile is JOKER else tile.number for tile in TILES]


class Staging:
    """Some legal play always holds all of `staged`."""

    def __init__(self, view: View, earlier: "Staging | None" = None) -> None:
        """`earlier` is the same seat's last turn. On the same table, its plays are still open."""
        self.view = view
        self.staged: Tiles = ()
        self._most_points = 0
        """What the staged tiles are worth with every joker as a 13."""
        self._points_due = 1 if view.has_opened else max(1, view.rules.opening_points)
        uses_table = view.has_opened or view.rules.opening_turn == "play_on"
        self._table: Table = view.table if uses_table else ()
        unplayable = self._unplayable(view.rack)
        self._hopeful: list[Tile] = [tile for tile in view.rack if tile not in unplayable]
        self._candidates = self._hopeful[:]
        """Staging more never brings back a tile that no play has room for."""
        self._endings: list[Tiles] = []
        """Each is known to make a legal play of what is staged."""
        if earlier and earlier._table == self._table:
            self._endings = earlier._plays[:]
            if earlier._hopeful == self._hopeful:  # the tile drawn fits nothing
                playable = set().union(*self._endings)
                self._candidates = [tile for tile in self._hopeful if tile in playable]
        self.legal_actions = self._find_actions()
        self._plays: list[Tiles] = self._endings

    @property
    def rack(self) -> Tiles:
        return without(self.view.rack, self.staged)

    def stage(self, tile: Tile) -> None:
        self.staged += (tile,)
        self._most_points += _MOST_POINTS[tile]
        self._candidates.remove(tile)
        self._endings = [_less(ending, tile) for ending in self._endings if tile in ending]
        self.legal_actions = self._find_actions()

    def commit(self) -> Play:
        table = self._search().any_table()
        assert table is not None
        return Play(table)

    def _find_actions(self) -> set[int]:
        stageable = set().union(*self._endings)
        while doubtful := set(self._candidates) - stageable:
            if ending := self._ending_with_any(doubtful):
                self._endings.append(ending)
                stageable.update(ending)
            else:
                self._candidates = [tile for tile in self._candidates if tile in stageable]
        return {*stageable, COMMIT, DRAW} if self._can_commit() else {*stageable, DRAW}

    def _ending_with_any(self, wanted: set[Tile]) -> Tiles:
        """Each of them outweighs all other tiles together, so one search settles it."""
        worth = [1] * len(TILES)
        for tile in wanted:
            worth[tile] = len(self._candidates) + 1
        play = self._search(tuple(self._candidates), worth).best_tiles()
        ending = without(play, self.staged) if self.staged else play
        return () if wanted.isdisjoint(ending) else ending

    def _can_commit(self) -> bool:
        if () in self._endings:
            return True
        if self._most_points < self._points_due or self._unplayable(self.staged):
            return False
        return bool(self._search().best_tiles())

    def _unplayable(self, tiles: Tiles) -> Tiles:
        return unplayable_tiles(tiles, self._table, self.view.rules)

    def _search(self, optional: Tiles = (), worth: list[int] | None = None) -> Search:
        view, staged = self.view, self.staged
        return Search(staged + optional, view.table, view.has_opened, view.rules, worth, staged)


def _less(tiles: Tiles, tile: Tile) -> Tiles:
    place = tiles.index(tile)
    return tiles[:place] + tiles[place + 1 :]
