"""A picture with the truth about its tiles, whether it was rendered or photographed."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from rummikub.core.tiles import Tile
from scripts.camera.arrays import Pixels, Quad, Rgb


@dataclass(frozen=True)
class LabelledTile:
    tile: Tile | None
    """None if it lies face down."""
    quad: Quad
    visible: float = 1
    """How much of its numeral is in sight."""
    ink: Rgb | None = None


@dataclass(frozen=True)
class Labelled:
    jpeg: bytes
    tiles: list[LabelledTile]
    rows: list[list[Tile]] = field(default_factory=list)
    blur: float | None = None
    """A standard deviation, in pixels."""

    def pixels(self) -> Pixels:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)


def as_jpeg(pixels: Pixels, quality: int) -> bytes:
    return cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
