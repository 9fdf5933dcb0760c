"""Training samples from a labelled picture: patches for the detector, crops for the classifier."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from scripts.camera import geometry
from scripts.camera.arrays import Pixels, Rng, log_uniform
from scripts.camera.labelled import Labelled, LabelledTile
from scripts.camera.networks import STRIDE, Detector
from scripts.camera.render import optics

UNKNOWN = -100
"""A label that PyTorch's cross entropy skips."""
PATCH = 128
_CELLS = geometry.cell_centres(PATCH // STRIDE, PATCH // STRIDE)
_FOUND_PIXELS, _IGNORED_PIXELS = (8, 42), (6, 56)
"""Tiles of the first widths are to be found, and those outside the second are not."""
_READABLE, _HIDDEN = 0.6, 0.15
"""How much of a numeral is in sight. Between these, a tile is neither to be found nor not."""
_TURNS = (0.68, 0.03, 0.26, 0.03)
_MOST_CROPS = 18
_SEARCHED = 192


class Patches(NamedTuple):
    pixels: Tensor
    is_centre: Tensor
    """For each cell, 1, 0 or `UNKNOWN`."""
    code: Tensor


class Crops(NamedTuple):
    """Labels as in `networks.Read`. A number that is not known is NaN."""

    pixels: Tensor
    is_tile: Tensor
    face: Tensor
    colour: Tensor
    turn: Tensor
    corners: Tensor
    ink: Tensor
    blur: Tensor


def recoloured(rng: Rng, pixels: Pixels, strength: float) -> Pixels:
    """In another light. Green's curve decides how red an orange looks."""
    ramp = np.linspace(0, 1, 256)[:, None]
    curves = ramp ** np.exp(rng.normal(0, [0.05, 0.2, 0.1]) * strength)
    gain = (optics.any_cast(rng) * rng.uniform(0.65, 1.15)) ** strength
    return cv2.LUT(pixels, np.uint8(np.minimum(curves * gain, 1) * 255)[:, None])


def patch(rng: Rng, picture: Labelled, pixels: Pixels) -> Patches:
    quads = _quads(picture.tiles)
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
    return Patches(torch.from_numpy(_varied(rng, picture, cut))[None], *(x[None] for x in labels))


def _cell_labels(tiles: list[LabelledTile], frames: Tensor) -> tuple[Tensor, Tensor]:
    is_centre, code = torch.zeros(len(_CELLS)), torch.zeros(len(_CELLS), 7)
    visible, sizes = _visible(tiles), geometry.size_of(frames)
    kept = (visible > _HIDDEN) & (sizes == sizes.clamp(*_IGNORED_PIXELS))
    if kept.any():
        frames, visible, sizes = frames[kept], visible[kept], sizes[kept]
        pixels, nearest = torch.cdist(_CELLS, frames[:, 0]).min(1)
        size = sizes[nearest]
        is_wanted = (visible[nearest] >= _READABLE) & (size == size.clamp(*_FOUND_PIXELS))
        is_centre[pixels < (0.45 * size).clamp(min=7)] = UNKNOWN
        is_centre[is_wanted & (pixels < (0.28 * size).clamp(min=5.7))] = 1
        code = geometry.encode(frames[nearest], _CELLS)
    return is_centre, code


def tile_crops(rng: Rng, picture: Labelled, *, aligned: bool = False) -> tuple[Tensor, Crops]:
    """The frames to cut, as roughly placed as the detector's unless `aligned`, and their labels."""
    readable = [one for one in picture.tiles if one.tile is not None and one.visible >= _READABLE]
    tiles = [
        readable[i] for i in rng.permutation(len(readable))[: None if aligned else _MOST_CROPS]
    ]
    count, quads = len(tiles), _quads(tiles)
    turn = torch.tensor(rng.choice(4, count, p=(1, 0, 0, 0) if aligned else _TURNS))
    quads = quads[torch.arange(count)[:, None], (torch.arange(4) - turn[:, None]) % 4]
    frames = geometry.frames_of(quads)
    frames[turn % 2 == 1, 1:] *= torch.tensor([[0.82], [1.22]])
    roughness = np.where(aligned | ((turn == 0).numpy() & (rng.random(count) < 0.55)), 0.35, 1)
    frames = _jittered(rng, frames, roughness * rng.choice([1, 1.7], count, p=(0.85, 0.15)))
    blur = np.nan if picture.blur is None else picture.blur
    return frames, Crops(
        torch.empty(0),
        torch.ones(count),
        torch.tensor([one.tile.number for one in tiles]).long(),
        torch.tensor(
            [UNKNOWN if one.tile.is_joker else int(one.tile.colour) for one in tiles]
        ).long(),
        turn,
        (geometry.in_frame(frames, quads) - geometry.CORNERS).flatten(1),
        torch.tensor(np.float32([[np.nan] * 3 if t.ink is None else t.ink for t in tiles])).view(
            -1, 3
        ),
        (blur / geometry.size_of(frames)).log()[:, None],
    )


def crops(rng: Rng, picture: Labelled, pixels: Pixels, detector: Detector) -> Crops:
    """Those that are not tiles are mostly what `detector` takes for tiles."""
    frames, labels = tile_crops(rng, picture)
    wrong = _wrong_frames(rng, picture)
    if rng.random() < 0.45:
        wrong = torch.cat([wrong, _not_tiles(_detected(rng, pixels, detector), picture)])
    wrong = wrong[_is_inside(wrong, pixels, 0.25)][:7]
    # Small scenes cut far more of their tiles than a photo does.
    kept = _is_inside(frames, pixels, 0.5) | torch.from_numpy(rng.random(len(frames)) < 0.3)
    frames, labels = frames[kept], [label[kept] for label in labels[1:]]
    fillers = (0, UNKNOWN, UNKNOWN, UNKNOWN, np.nan, np.nan, np.nan)
    padded = (
        torch.cat([label, label.new_full((len(wrong), *label.shape[1:]), filler)])
        for label, filler in zip(labels, fillers, strict=True)
    )
    return Crops(cut(_varied(rng, picture, pixels), torch.cat([frames, wrong])).byte(), *padded)


def cut(pixels: Pixels, frames: Tensor) -> Tensor:
    return geometry.crops(torch.from_numpy(pixels).permute(2, 0, 1)[None].float(), frames)


def _wrong_frames(rng: Rng, picture: Labelled) -> Tensor:
    """Face-down tiles, the gaps between tiles, parts of them, and several at once."""
    frames, visible = geometry.frames_of(_quads(picture.tiles)), _visible(picture.tiles)
    wrong = [frames[visible == 0][:1]]
    if len(frames):
        near = frames[rng.integers(len(frames))].clone()
        near[0] += torch.tensor(rng.uniform(-1, 1, 2)).float() @ near[1:]
        near[1:] *= rng.choice([-1, 1]) * rng.choice([0.2, 0.4, 1, 1, 2.3, 4])
        wrong.append(near[None])
    return _not_tiles(_jittered(rng, torch.cat(wrong), 1), picture)


@torch.no_grad()
def _detected(rng: Rng, pixels: Pixels, detector: Detector) -> Tensor:
    """Its finds in a part of the picture, with the likelier ones tending to come first."""
    zoom = log_uniform(rng, 0.35, 1.3)
    origin = rng.random(2) * np.maximum(np.subtract(pixels.shape[1::-1], _SEARCHED / zoom), 0)
    part = cv2.warpAffine(pixels, np.c_[np.eye(2), -origin] * zoom, (_SEARCHED, _SEARCHED))
    cells = detector(torch.from_numpy(part)[None].permute(0, 3, 1, 2).float())[0].flatten(1).T
    frames = geometry.decode(cells[:, 1:], geometry.cell_centres(*[_SEARCHED // STRIDE] * 2)) / zoom
    frames[:, 0] += torch.from_numpy(origin)
    likely = cells[:, 0] > -3.5
    return frames[likely][
        (cells[likely, 0] + 2 * torch.randn(likely.sum())).argsort(descending=True)
    ]


def _not_tiles(candidates: Tensor, picture: Labelled) -> Tensor:
    real = geometry.frames_of(_quads(picture.tiles))[_visible(picture.tiles) > _HIDDEN]
    sizes = geometry.size_of(real)
    is_near = torch.cdist(candidates[:, 0], real[:, 0]) < 0.5 * sizes
    is_alike = (geometry.size_of(candidates)[:, None] / sizes).log().abs() < 0.6
    return candidates[~(is_near & is_alike).any(1)]


def _is_inside(frames: Tensor, pixels: Pixels, reach: float) -> Tensor:
    corners = geometry.in_picture(frames, geometry.CORNERS * 2 * reach)
    return ((corners > 0) & (corners < geometry.pair(*pixels.shape[1::-1]))).all((1, 2))


def _jittered(rng: Rng, frames: Tensor, roughness: np.ndarray | float) -> Tensor:
    noise = rng.normal(0, 1, (8, len(frames))) * roughness
    x, y, zoom, angle, *rest = torch.tensor(noise).float()
    change = (
        torch.stack(rest, 1).view(-1, 2, 2) * 0.05
        + torch.eye(2) * (zoom * 0.07).exp()[:, None, None]
    )
    change += (angle * 0.09)[:, None, None] * torch.tensor([[0, 1.4], [-0.7, 0]])
    centre = geometry.in_picture(frames, torch.stack([x, y], 1)[:, None] * 0.07)
    return torch.cat([centre, change @ frames[:, 1:]], 1)


def _varied(rng: Rng, picture: Labelled, pixels: Pixels) -> Pixels:
    """The photos are few, and so are varied more."""
    if picture.blur is None:
        return optics.develop(rng, recoloured(rng, pixels, 1))
    return recoloured(rng, pixels, 0.6)


def _quads(tiles: list[LabelledTile]) -> Tensor:
    return torch.from_numpy(np.float32([one.quad for one in tiles]).reshape(-1, 4, 2))


def _visible(tiles: list[LabelledTile]) -> Tensor:
    return torch.tensor([0.0 if one.tile is None else one.visible for one in tiles])
