"""Where tiles lie: in rows, in a heap, or on a rack. Lengths are in tile widths."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from rummikub.core.tiles import JOKER, TILES, Colour, Tile, Tiles, holds, without
from scripts.camera.arrays import UNIT_SQUARE, Floats, Quad, Rng, turned
from scripts.camera.render.editions import Edition

_TRIES = 40


@dataclass(frozen=True)
class Block:
    """A tile, or a rack's shelf. Blocks are drawn in order."""

    quad: Quad
    tile: Tile | None = None
    """None if it lies face down."""
    row: int | None = None
    """None on a rack or in a cluster, where rows are not kept track of."""
    is_shelf: bool = False


class Layout:
    """Blocks are added at random places that are free. `anywhere` gives a point that is in view."""

    def __init__(
        self, rng: Rng, edition: Edition, anywhere: Callable[[], Floats], copies: int = 2
    ) -> None:
        self.blocks: list[Block] = []
        self._rng, self._edition, self._anywhere = rng, edition, anywhere
        self._box = TILES * copies
        self._taken: list[Quad] = []
        self._heading = rng.uniform(-np.pi, np.pi) if rng.random() < 0.5 else 0
        self._disorder = rng.choice([0.04, 0.15, 0.4, 3])

    @property
    def face_up(self) -> int:
        return sum(block.tile is not None for block in self.blocks)

    def add_row(self, fits: Callable[[Quad], bool] = lambda _: True) -> None:
        rng, tiles = self._rng, self._any_row()
        untidy = rng.choice([0.2, 0.5, 1])
        blocks, x = [], 0.0
        for tile in tiles:
            upside_down = np.pi * (rng.random() < 0.04)
            quad = self._quad(
                x, rng.normal(0, 0.05 * untidy), rng.normal(0, 0.03 * untidy) + upside_down
            )
            blocks.append(Block(quad, tile, len(self._taken)))
            x += 1.01 + rng.uniform(0, 0.12) * untidy
        self._place(blocks, self._heading + rng.normal(0, self._disorder), 0.3, fits)

    def add_loose(self, *, face_up: bool, fits: Callable[[Quad], bool] = lambda _: True) -> None:
        tile = self._any_tiles(1)[0] if face_up else None
        angle = self._rng.uniform(-np.pi, np.pi)
        margin = self._rng.choice([-0.06, 0, 0.1]) if face_up else 0.15
        self._place([Block(self._quad(0, 0, 0), tile, len(self._taken))], angle, margin, fits)

    def add_cluster(self) -> None:
        """Tiles pushed together on all sides."""
        rng, blocks = self._rng, []
        for line in range(rng.integers(2, 5)):
            start = rng.uniform(0, 1.5)
            for i, tile in enumerate(self._any_tiles(rng.integers(2, 6))):
                y = line * (self._edition.height + 0.05)
                quad = self._quad(start + i * 1.03, y, np.pi * (rng.random() < 0.2))
                blocks.append(Block(quad, tile))
        self._place(blocks, self._heading + rng.normal(0, 0.3), 0.1)

    def add_rack(self) -> None:
        """Each shelf hides the foot of the tiles behind it."""
        rng, height = self._rng, self._edition.height
        places, blocks = rng.integers(5, 12), []
        pitch = height * rng.uniform(min(self._edition.numeral_span[1] + 0.03, 1), 1.15)
        filled = rng.uniform(0.3, 1)
        for shelf in range(rng.integers(1, 5)):
            y = shelf * pitch
            board = UNIT_SQUARE * (places + 1, pitch) + (-1, y - height * rng.uniform(0.1, 0.5))
            blocks.append(Block(np.float32(board), is_shelf=True))
            x = rng.uniform(-0.4, 0.3)
            for tile in self._any_tiles(places):
                if x < places - 0.5 and rng.random() < filled:
                    blocks.append(Block(self._quad(x, y, 0), tile))
                x += 1.01 + rng.exponential(0.12) * (rng.random() < 0.4)
        lip = UNIT_SQUARE * (places + 1, rng.uniform(0.2, 0.7)) + (
            -1,
            y + min(pitch, height) - height / 2,
        )
        blocks.append(Block(np.float32(lip), is_shelf=True))
        self._place(blocks, self._heading + rng.normal(0, 0.15), 0.2)

    def _any_row(self) -> Tiles:
        """Nine in ten are sets."""
        rng = self._rng
        for _ in range(_TRIES if rng.random() < 0.9 else 0):
            if rng.random() < 0.5:
                size = min(3 + int(rng.exponential(1.8)), 13)
                colour, first = rng.integers(4), rng.integers(1, 15 - size)
                row = [Tile.of(colour, first + i) for i in range(size)]
            else:
                number = rng.integers(1, 14)
                row = [Tile.of(c, number) for c in rng.permutation(Colour)[: rng.integers(3, 5)]]
            if rng.random() < 0.2:
                row[rng.integers(len(row))] = JOKER
            if holds(self._box, row):
                return tuple(row)
        return self._any_tiles(rng.integers(2, 5))

    def _any_tiles(self, count: int) -> Tiles:
        choice = self._box + (JOKER,) * (2 * self._box.count(JOKER) * (count == 1))
        return tuple(choice[i] for i in self._rng.permutation(len(choice))[:count])

    def _quad(self, x: float, y: float, angle: float) -> Quad:
        return np.float32(turned((UNIT_SQUARE - 0.5) * (1, self._edition.height), angle) + (x, y))  # noqa: RUF005

    def _place(
        self,
        blocks: list[Block],
        angle: float,
        margin: float,
        fits: Callable[[Quad], bool] = lambda _: True,
    ) -> None:
        points = np.concatenate([block.quad for block in blocks])
        low, high = points.min(0) - margin, points.max(0) + margin
        middle = (low + high) / 2
        outline = turned(low + UNIT_SQUARE * (high - low) - middle, angle)
        for _ in range(_TRIES):
            where = self._anywhere()
            placed = np.float32(outline + where)
            if fits(placed) and not any(_overlap(placed, other) for other in self._taken):
                self._taken.append(placed)
                self._box = without(self._box, (b.tile for b in blocks if b.tile is not None))
                self.blocks += [
                    replace(block, quad=np.float32(turned(block.quad - middle, angle) + where))
                    for block in blocks
                ]
                return


def _overlap(one: Quad, other: Quad) -> bool:
    return cv2.intersectConvexConvex(one, other)[0] > 0
