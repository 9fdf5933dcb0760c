"""Made-up jokers: faces, jesters and emblems."""

import cv2
import numpy as np

from scripts.camera.arrays import Mask, Rng
from scripts.camera.render import fonts

_EMBLEMS = "☺☻☼☀★✪♛♚♔❀✿☘🃏🃟🎭🌞🌝😀😁😊😎😈👑🐱🐵👹👺🎃🎅🌟"
_SIZE = 128


def any_joker(rng: Rng, photographed: list[Mask]) -> Mask:
    kind = rng.random()
    if kind < 0.35 and photographed:
        return photographed[rng.integers(len(photographed))]
    if kind < 0.7:
        return _face(rng)
    if kind < 0.94:
        return fonts.glyph(fonts.symbol_font(), rng.choice(list(_EMBLEMS)))
    return fonts.glyph(fonts.any_font(rng), "J")


def _face(rng: Rng) -> Mask:
    image = np.zeros((_SIZE, _SIZE), np.uint8)
    pen = int(rng.integers(2, 8))

    def arc(x: float, y: float, a: float, b: float, start: int, end: int, width: int = pen) -> None:
        centre, axes = np.int32(np.array([[x + 0.5, y + 0.5], [a, b]]) * _SIZE).tolist()
        cv2.ellipse(image, centre, axes, 0, start, end, 255, width, cv2.LINE_AA)

    u = rng.uniform
    if rng.random() < 0.85:
        arc(0, 0, 0.46, 0.46, 0, 360)
    apart, up, wide, high = u(0.14, 0.22), u(0.06, 0.17), u(0.04, 0.12), u(0.03, 0.07)
    has_brows, has_cheeks = rng.random(2) < 0.6
    for x in (-apart, apart):
        arc(x, -up, wide, high, 0, 360)
        arc(x, -up, 0.035, 0.035, 0, 360, cv2.FILLED)
        if has_brows:
            arc(x, -up - 0.06, wide + 0.03, 0.07, 200, 340)
        if has_cheeks:
            arc(x * 1.5, 0.14, 0.06, 0.05, 180, 360)
    arc(0, u(0, 0.06), u(0.02, 0.08), u(0.03, 0.12), -30, 210)
    mouth, down = u(0.14, 0.3), u(0.1, 0.2)
    for _ in range(rng.integers(1, 4)):
        arc(0, down, mouth, u(0.03, 0.17), 0, 180, pen if rng.random() < 0.8 else cv2.FILLED)
    return np.float32(image) / 255
