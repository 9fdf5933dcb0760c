"""Jonas Bühler's photos of a classic set (github.com/jnsbhlr/rummikub, CC BY 4.0).

A folder holds them with `labels.jsonl`, which docs/camera.md describes.
"""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from rummikub.core.notation import parse_tiles
from scripts.camera.arrays import UNIT_SQUARE, Floats, Mask, Pixels, Quad
from scripts.camera.labelled import Labelled, LabelledTile

TRAINING_SHOOTS = ("rummy", "rummy3", "rummyBackground")
"""All others are held out."""


def labels_in(folder: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]


def training_photos(folder: Path) -> list[Labelled]:
    labels = [one for one in labels_in(folder) if one["shoot"] in TRAINING_SHOOTS]
    return [_labelled((folder / one["photo"]).read_bytes(), one["tiles"]) for one in labels]


def joker_masks(photos: list[Labelled]) -> list[Mask]:
    """The ink of the larger jokers, to print on rendered tiles."""
    masks = []
    for photo in photos:
        for one in photo.tiles:
            if one.tile.is_joker and one.visible == 1 and cv2.contourArea(one.quad) > 4500:
                ink = _ink(photo.pixels(), one.quad)[:100]
                x, y, width, height = cv2.boundingRect(np.uint8(ink > 0.5))
                masks.append(ink[y : y + height, x : x + width])
    return masks


def _labelled(jpeg: bytes, tiles: list[dict[str, Any]]) -> Labelled:
    pixels = Labelled(jpeg, []).pixels()
    return Labelled(jpeg, [_tile(pixels, one["tile"], np.float32(one["outline"])) for one in tiles])


def _tile(pixels: Pixels, name: str, outline: Floats) -> LabelledTile:
    hull = cv2.convexHull(outline)
    quad = cv2.approxPolyN(hull, 4)[0] if len(hull) > 4 else hull[:, 0]
    if cv2.contourArea(quad, oriented=True) < 0:
        quad = quad[::-1]
    # The outlines do not say which side is the top. It is the one that the ink is nearest to.
    turns = [np.roll(quad, turn, 0) for turn in range(4)]
    upright = min(turns, key=lambda one: _height_of_ink(_ink(pixels, one)))
    is_cut = (outline < 2).any() or (outline > np.subtract(pixels.shape[1::-1], 3)).any()
    return LabelledTile(parse_tiles(name)[0], upright, 0.4 if is_cut else 1)


def _ink(pixels: Pixels, quad: Quad) -> Mask:
    matrix = cv2.getPerspectiveTransform(np.float32(quad), np.float32(UNIT_SQUARE * (100, 140)))
    face = np.float32(cv2.warpPerspective(pixels, matrix, (100, 140))[12:-12, 9:-9])
    darkness = (1 - face / np.median(face, (0, 1))).max(2)
    return np.clip((darkness / np.percentile(darkness, 98) - 0.3) / 0.55, 0, 1, dtype=np.float32)


def _height_of_ink(ink: Mask) -> float:
    return float(np.average(np.arange(len(ink)), weights=(ink**2).sum(1)))
