"""The detector's samples: a square of a picture, at any zoom, with a label for each cell."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from scripts.camera import geometry
from scripts.camera.arrays import Pixels, Rng, log_uniform
from scripts.camera.labelled import Labelled, LabelledTile
from scripts.camera.networks import STRIDE
from scripts.camera.samples import HIDDEN, READABLE, UNKNOWN, quads_of, varied, visibility_of

PATCH = 128
_CELLS = geometry.cell_centres(PATCH // STRIDE, PATCH // STRIDE)
_FOUND_PIXELS, _IGNORED_PIXELS = (8, 42), (6, 56)
"""Tiles of the first widths are to be found, and those outside the second are not."""


class Patches(NamedTuple):
    pixels: Tensor
    is_centre: Tensor
    """For each cell, 1, 0 or `UNKNOWN`."""
    code: Tensor


def any_patch(rng: Rng, picture: Labelled, pixels: Pixels) -> Patches:
    quads = quads_of(picture.tiles)
    usual = float(geometry.size_of(geometry.frames_of(quads)).median()) if len(quads) else 40
    wanted = log_uniform(rng, *rng.choice([(3, 9), (10, 42), (42, 250)], p=(0.04, 0.76, 0.2)))
    small, zoom = pixels, wanted / usual
    while zoom < 0.6:
        small, zoom = cv2.resize(small, None, fx=0.5, fy=0.5), zoom * 2
    scale = np.divide(small.shape[1::-1], pixels.shape[1::-1])
    spare = np.maximum(np.subtract(small.shape[1::-1], PATCH * 0.8 / zoom), 0)
    middle = np.divide(small.shape[1::-1], 2) + spare * rng.uniform(-0.5, 0.5, 2)
    if len(quads) and rng.random() < 0.5:
        middle = quads[rng.integers(len(quads))].mean(0).numpy() * scale + rng.normal(0, 20, 2)
    angle = rng.uniform(0, 360) if rng.random() < 0.3 else 90 * rng.integers(4)
    matrix = cv2.getRotationMatrix2D(middle, float(angle), zoom)
    matrix[:, 2] += PATCH / 2 - middle
    cut = cv2.warpAffine(small, matrix, (PATCH, PATCH), borderValue=small[0, 0].tolist())
    moved = (quads.numpy() * scale - 0.5) @ matrix[:, :2].T + matrix[:, 2] + 0.5
    labels = _cell_labels(picture.tiles, geometry.frames_of(torch.tensor(moved).float()))
    return Patches(torch.from_numpy(varied(rng, picture, cut))[None], *(x[None] for x in labels))


def _cell_labels(tiles: list[LabelledTile], frames: Tensor) -> tuple[Tensor, Tensor]:
    is_centre, code = torch.zeros(len(_CELLS)), torch.zeros(len(_CELLS), 7)
    visible, sizes = visibility_of(tiles), geometry.size_of(frames)
    kept = (visible > HIDDEN) & (sizes == sizes.clamp(*_IGNORED_PIXELS))
    if kept.any():
        frames, visible, sizes = frames[kept], visible[kept], sizes[kept]
        pixels, nearest = torch.cdist(_CELLS, frames[:, 0]).min(1)
        size = sizes[nearest]
        is_wanted = (visible[nearest] >= READABLE) & (size == size.clamp(*_FOUND_PIXELS))
        is_centre[pixels < (0.45 * size).clamp(min=7)] = UNKNOWN
        is_centre[is_wanted & (pixels < (0.28 * size).clamp(min=5.7))] = 1
        code = geometry.encode(frames[nearest], _CELLS)
    return is_centre, code
