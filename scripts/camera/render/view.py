"""A pinhole camera above the table, and a canvas that draws what it sees."""

import cv2
import numpy as np

from scripts.camera.arrays import UNIT_SQUARE, Floats, Quad, Rgb, Rng, turned
from scripts.camera.render.textures import blend

_SHIFT = 4
"""OpenCV takes fractions of a pixel as this many low bits."""


class View:
    """A tile in the middle of the picture is `pixels` wide. `focal` is in pixels too."""

    def __init__(
        self, size: tuple[int, int], pixels: float, slant: float, focal: float, roll: float
    ) -> None:
        self.size, self._pixels, self._slant = size, pixels, slant
        self._focal, self._roll = focal, roll
        self._to_table = cv2.getPerspectiveTransform(self.project(UNIT_SQUARE), UNIT_SQUARE)

    def project(self, points: Floats, z: float = 0) -> Floats:
        x, y = points.T
        cos, sin = np.cos(self._slant), np.sin(self._slant)
        depth = np.maximum(self._focal / self._pixels - y * sin - z * cos, 0.5)
        flat = np.stack([x, y * cos - z * sin], 1) * (self._focal / depth)[:, None]
        return np.float32(turned(flat, self._roll) + np.divide(self.size, 2))

    def anywhere(self, rng: Rng) -> Floats:
        """A point on the table that is in view."""
        pixel = np.float32(rng.random((1, 1, 2)) * self.size)
        return cv2.perspectiveTransform(pixel, self._to_table)[0, 0]

    def shows(self, quad: Quad) -> bool:
        corners = self.project(quad)
        return bool((corners > 0).all() and (corners < self.size).all())


class Canvas:
    """Besides the picture it keeps, for each pixel, the `label` of what was drawn there last."""

    def __init__(self, image: Rgb) -> None:
        self.image = image
        self.labels = np.full(image.shape[:2], -1, np.int16)

    def fill(
        self, polygon: Floats, colour: Rgb, opacity: float = 1, blur: float = 0, label: int = -1
    ) -> None:
        if window := self._window(polygon, 3 * blur):
            area, origin = window
            mask = np.zeros(self.labels[area].shape, np.uint8)
            points = np.int32((polygon - origin - 0.5) * 2**_SHIFT)
            cv2.fillPoly(mask, [points], 255, cv2.LINE_AA, _SHIFT)
            alpha = mask * np.float32(opacity / 255)
            if blur:
                alpha = cv2.blur(
                    alpha, (int(2 * blur) * 2 + 1,) * 2, borderType=cv2.BORDER_REPLICATE
                )
            elif opacity == 1:
                self.labels[area][mask > 127] = label
            blend(self.image[area], colour, alpha)

    def paste(self, rgba: Floats, quad: Quad, label: int = -1) -> None:
        if window := self._window(quad, 0):
            area, origin = window
            source = np.float32(UNIT_SQUARE * rgba.shape[1::-1] - 0.5)
            matrix = cv2.getPerspectiveTransform(source, np.float32(quad - origin - 0.5))
            size = self.labels[area].shape[::-1]
            colours = cv2.warpPerspective(
                rgba[..., :3], matrix, size, borderMode=cv2.BORDER_REPLICATE
            )
            alpha = cv2.warpPerspective(rgba[..., 3], matrix, size)
            blend(self.image[area], colours, alpha)
            self.labels[area][alpha > 0.5] = label

    def _window(self, points: Floats, margin: float) -> tuple[tuple[slice, slice], Floats] | None:
        left, top = low = np.maximum(points.min(0) - margin - 1, 0).astype(int)
        right, bottom = np.minimum(points.max(0) + margin + 2, self.labels.shape[::-1]).astype(int)
        return (np.s_[top:bottom, left:right], low) if left < right and top < bottom else None
