"""A made-up edition of the game: the shape, material, lettering and inks of its tiles."""

import string
from functools import cache

import cv2
import numpy as np

from rummikub.core.tiles import Tile
from scripts.camera.arrays import Floats, Mask, Rgb, Rng
from scripts.camera.render import fonts, textures
from scripts.camera.render.inks import any_inks
from scripts.camera.render.jokers import any_joker

_MARKS = "♥●◆★○▲■♣♠•"


class Edition:
    """Lengths are in tile widths. `pixels` is how wide a face is drawn."""

    def __init__(self, rng: Rng, pixels: int, jokers: list[Mask], *, held_out: bool) -> None:
        u = rng.uniform
        self.rng, self.pixels = rng, pixels
        self.height, self.thickness = u(1.28, 1.55), u(0.1, 0.3)
        self.inks = any_inks(rng, held_out=held_out)
        self._shape = (round(pixels * self.height), pixels)
        self._font = fonts.any_font(rng, held_out=held_out)
        self._joker = any_joker(rng, jokers)

        is_large = rng.random() < 0.35
        self._numeral_height = u(0.6, 0.92) if is_large else u(0.38, 0.6)
        self._squeeze, self._widest = u(0.78, 1.15), u(0.8, 0.93) if is_large else u(0.6, 0.82)
        self._tracking, self._least_stroke = u(0.01, 0.13), u(0.1, 0.21)
        self._plain_one = rng.random() < 0.12
        is_centred = rng.random() < 0.12
        top = u(0.08, max(0.12, 0.58 - self._numeral_height / 2))
        self._middle = self.height / 2 if is_centred else top + self._numeral_height / 2
        self._six_mark = rng.choice(["▬", "●"]) if is_centred or rng.random() < 0.2 else ""
        self._is_wood = rng.random() < 0.15
        self.colour = self._material()
        self._outline = self._rounded(u(0.03, 0.14))
        self._blank = self.colour * self._relief(has_dish=not is_large)[..., None]
        self._print = self._small_print(is_centred)
        self._engraving, self._wear = u(0, 0.25) * (rng.random() < 0.6), rng.random() < 0.2
        self._numeral = cache(self._draw_numeral)

    @property
    def numeral_span(self) -> tuple[float, float]:
        """Its top and bottom, as shares of the tile's height."""
        half = self._numeral_height / 2
        return (self._middle - half) / self.height, (self._middle + half) / self.height

    def face(self, tile: Tile | None) -> Floats:
        """RGBA. With no tile, the back."""
        face = self._blank.copy()
        if self._is_wood:
            face *= (
                textures.wood(self.rng, *self._shape[::-1], np.float32([1])).swapaxes(0, 1) ** 0.6
            )
        if tile is not None:
            ink = self.inks[self.rng.choice([0, 0, 3, 3, 1, 2]) if tile.is_joker else tile.colour]
            mask = self._numeral(tile.number)
            if self._wear:
                scuffs = textures.noise(self.rng, *self._shape, 25, 18)
                mask = mask * np.clip(3.5 - scuffs * 2, self.rng.uniform(0.2, 0.9), 1)
            textures.blend(face, ink, np.maximum(mask, self._print))
            face += (self._slope(mask) * self._engraving)[..., None]
        elif self.rng.random() < 0.5:
            textures.blend(
                face, self.inks[0], self._placed(self._word(), self.height / 2, 0.16, 0.8)
            )
        return np.dstack([face, self._outline])

    def _material(self) -> Rgb:
        u = self.rng.uniform
        if self._is_wood:
            return np.float32(u(0.72, 0.92) * np.cumprod([1, u(0.8, 0.92), u(0.68, 0.85)]))
        cream = self.rng.random()
        return np.float32(u(0.86, 0.97) * np.array([1, 1 - 0.07 * cream, 1 - u(0.1, 0.3) * cream]))

    def _rounded(self, radius: float) -> Mask:
        y, x = (np.indices(self._shape, np.float32) + 0.5) / self.pixels
        past_x = np.maximum(np.abs(x - 0.5) - 0.5 + radius, 0)
        past_y = np.maximum(np.abs(y - self.height / 2) - self.height / 2 + radius, 0)
        return np.clip((radius - np.hypot(past_x, past_y)) * self.pixels + 0.5, 0, 1)

    def _relief(self, has_dish: bool) -> Floats:
        """The light and shade of the bevel, the dish, the frame and the moulded name."""
        u = self.rng.uniform
        y, x = (np.indices(self._shape, np.float32) + 0.5) / self.pixels
        inside = np.minimum(0.5 - np.abs(x - 0.5), self.height / 2 - np.abs(y - self.height / 2))
        shade = 1 - np.exp(-inside / u(0.01, 0.04)) * u(0, 0.35)
        if has_dish and self.rng.random() < 0.7:
            dish = np.clip((u(0.36, 0.45) - np.hypot(x - 0.5, y - self._middle)) * 40, 0, 1)
            shade += dish * ((x - 0.5) * u(-0.2, 0.2) + (y - self._middle) * u(-0.2, 0.2))
            shade += self._slope(dish) * u(-0.12, 0.12)
        if self.rng.random() < 0.4:
            shade -= np.exp(-(((inside - u(0.06, 0.1)) * 60) ** 2)) * u(0, 0.12)
        if self.rng.random() < 0.7:
            name = self._placed(
                self._word(), self.height - u(0.17, 0.28), u(0.1, 0.18), u(0.6, 0.85)
            )
            shade += self._slope(name) * u(0, 0.2) - name * u(0, 0.12)
        return shade

    def _small_print(self, is_centred: bool) -> Mask:
        """A mark or a name below the numeral."""
        u, kind = self.rng.uniform, self.rng.random()
        below = self._middle + self._numeral_height / 2 + 0.1
        if is_centred or kind > 0.3 or self.height - below < 0.3:
            return np.zeros(self._shape, np.float32)
        middle = (below + self.height) / 2
        if kind < 0.1:
            return self._placed(self._word(), middle, u(0.1, 0.16), 0.75)
        mark = fonts.glyph(fonts.symbol_font(), self.rng.choice(list(_MARKS)))
        return self._placed(mark, middle, u(0.12, 0.28), 0.4)

    def _draw_numeral(self, number: int) -> Mask:
        if not number:
            size = self.rng.uniform(0.6, 0.84)
            return self._placed(self._joker, max(self._middle, size / 2 + 0.08), size, 0.86)
        digits = [self._digit(digit) for digit in str(number)]
        gap = np.zeros((len(digits[0]), round(len(digits[0]) * self._tracking)), np.float32)
        text = np.hstack([part for digit in digits for part in (gap, digit)][1:])
        mask = self._placed(text, self._middle, self._numeral_height, self._widest, self._squeeze)
        if number in (6, 9) and self._six_mark:
            mark = fonts.glyph(fonts.symbol_font(), self._six_mark)
            below = self._middle + self._numeral_height / 2 + 0.09
            mask += self._placed(mark, below, 0.07, 0.35, 1 if self._six_mark == "●" else 3)
        return np.minimum(mask, 1)

    def _digit(self, digit: str) -> Mask:
        ink = fonts.glyph(self._font, "l" if digit == "1" and self._plain_one else digit)
        ink = cv2.resize(ink, (max(2, round(ink.shape[1] * 96 / len(ink))), 96))
        # A light font is made bolder. A bold one is left alone, or its 5 would close into a 6.
        zero = fonts.glyph(self._font, "0")
        stroke = zero[len(zero) // 2].sum() / 2 / len(zero)
        extra = round(max(0, self._least_stroke - stroke) * 96 / 2)
        pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * extra + 1, 2 * extra + 1))
        return cv2.dilate(np.pad(ink, extra), pen)

    def _word(self) -> Mask:
        letters = "".join(self.rng.choice(list(string.ascii_lowercase), self.rng.integers(5, 9)))
        return fonts.glyph.__wrapped__(self._font, letters.title())

    def _placed(
        self, ink: Mask, middle: float, height: float, widest: float, squeeze: float = 1
    ) -> Mask:
        width = min(widest, height * squeeze * ink.shape[1] / len(ink))
        size = max(1, round(width * self.pixels)), max(1, round(height * self.pixels))
        left, top = (self.pixels - size[0]) / 2, middle * self.pixels - size[1] / 2
        small = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
        return cv2.warpAffine(small, np.float32([[1, 0, left], [0, 1, top]]), self._shape[::-1])

    def _slope(self, mask: Mask) -> Floats:
        step = max(1, self.pixels // 50)
        return np.roll(mask, (step, step), (0, 1)) - mask
