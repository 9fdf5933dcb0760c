"""Names for the arrays that the renderer and the training pass about."""

import numpy as np
from numpy.typing import NDArray

Rng = np.random.Generator
Floats = NDArray[np.float32]
Mask = Floats
"""Height by width, from 0 to 1."""
Rgb = Floats
"""A colour, or height by width of them, from 0 to 1."""
Pixels = NDArray[np.uint8]
"""Height by width by RGB."""
Quad = Floats
"""Four corners, clockwise from the top left of a tile held upright. A pixel's centre is at +0.5."""

UNIT_SQUARE: Quad = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]])


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def turned(points: Floats, angle: float) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return points @ np.float32([[cos, sin], [-sin, cos]])
