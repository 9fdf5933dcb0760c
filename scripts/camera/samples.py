"""What the detector's patches and the classifier's crops have in common."""

import cv2
import numpy as np
import torch
from torch import Tensor

from scripts.camera.arrays import Pixels, Rng
from scripts.camera.labelled import Labelled, LabelledTile
from scripts.camera.render import optics

UNKNOWN = -100
"""A label that PyTorch's cross entropy skips."""
READABLE, HIDDEN = 0.6, 0.15
"""How much of a numeral is in sight. For a tile between these, any answer is right."""


def recoloured(rng: Rng, pixels: Pixels, strength: float) -> Pixels:
    """In another light. Green's curve decides how red an orange looks."""
    ramp = np.linspace(0, 1, 256)[:, None]
    curves = ramp ** np.exp(rng.normal(0, [0.05, 0.2, 0.1]) * strength)
    gain = (optics.any_cast(rng) * rng.uniform(0.65, 1.15)) ** strength
    return cv2.LUT(pixels, np.uint8(np.minimum(curves * gain, 1) * 255)[:, None])


def varied(rng: Rng, picture: Labelled, pixels: Pixels) -> Pixels:
    """The photos are few, and so are varied more."""
    if picture.blur is None:
        return optics.develop(rng, recoloured(rng, pixels, 1))
    return recoloured(rng, pixels, 0.6)


def quads_of(tiles: list[LabelledTile]) -> Tensor:
    return torch.from_numpy(np.float32([one.quad for one in tiles]).reshape(-1, 4, 2))


def visibility_of(tiles: list[LabelledTile]) -> Tensor:
    return torch.tensor([0.0 if one.tile is None else one.visible for one in tiles])
