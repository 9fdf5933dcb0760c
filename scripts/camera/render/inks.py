"""The four inks of a box."""

import numpy as np

from scripts.camera.arrays import Rgb, Rng

Swatch = tuple[int, int, int]

# Each in the order of `Colour`.
_TRAINING: list[list[Swatch]] = [
    [(15, 15, 15), (35, 33, 34), (55, 55, 60), (22, 26, 42), (42, 32, 28)],
    [(15, 85, 175), (25, 55, 150), (20, 125, 205), (70, 165, 225), (10, 100, 160), (0, 150, 165)],
    [
        (245, 140, 35),
        (240, 115, 25),
        (215, 95, 25),
        (245, 165, 70),
        (240, 195, 30),
        (205, 145, 30),
        (235, 215, 50),
    ],
    [(205, 25, 35), (165, 20, 35), (230, 45, 40), (220, 40, 80), (230, 75, 85), (190, 35, 25)],
]
_HELD_OUT: list[list[Swatch]] = [
    [(34, 48, 44), (48, 36, 52)],
    [(20, 130, 135), (55, 95, 200), (35, 175, 195)],
    [(250, 180, 0), (222, 128, 50), (225, 180, 65)],
    [(185, 30, 65), (240, 20, 20), (200, 60, 55)],
]
_GREENS: list[Swatch] = [(20, 130, 70), (40, 160, 90), (10, 120, 105)]
_HELD_OUT_RADIUS = 12
"""No ink in training comes this near to one that is held out, in 8-bit RGB."""


def any_inks(rng: Rng, *, held_out: bool = False) -> Rgb:
    if held_out:
        return np.float32([rng.choice(swatches) for swatches in _HELD_OUT]) / 255
    choices = list(_TRAINING)
    if rng.random() < 0.06:  # some boxes have green for blue
        choices[1] = _GREENS
    return np.float32([_near(rng, swatches) for swatches in choices]) / 255


def _near(rng: Rng, swatches: list[Swatch]) -> Rgb:
    one, other = rng.choice(swatches, 2)
    ink = np.clip(one + (other - one) * rng.uniform(0, 0.6) + rng.normal(0, 6, 3), 0, 255)
    is_held_out = np.linalg.norm(np.concatenate(_HELD_OUT) - ink, axis=1).min() < _HELD_OUT_RADIUS
    return _near(rng, swatches) if is_held_out else ink
