"""The classifier's samples: roughly straightened crops, of tiles and of what is no tile."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from scripts.camera import geometry
from scripts.camera.arrays import Pixels, Rng, log_uniform
from scripts.camera.labelled import Labelled
from scripts.camera.networks import STRIDE, Detector
from scripts.camera.samples import HIDDEN, READABLE, UNKNOWN, quads_of, varied, visibility_of

_TURNS = (0.68, 0.03, 0.26, 0.03)
"""How often a crop is upright, or turned by one, two or three quarters."""
_MOST_CROPS = 18
_SEARCHED = 192
"""The side of the square in which the detector's mistakes are looked for."""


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


def tile_crops(rng: Rng, picture: Labelled, *, aligned: bool = False) -> tuple[Tensor, Crops]:
    """The frames to cut, as roughly placed as the detector's unless `aligned`, and their labels."""
    readable = [one for one in picture.tiles if one.tile is not None and one.visible >= READABLE]
    tiles = [
        readable[i] for i in rng.permutation(len(readable))[: None if aligned else _MOST_CROPS]
    ]
    count, quads = len(tiles), quads_of(tiles)
    turn = torch.tensor(rng.choice(4, count, p=(1, 0, 0, 0) if aligned else _TURNS))
    quads = quads[torch.arange(count)[:, None], (torch.arange(4) - turn[:, None]) % 4]
    frames = geometry.frames_of(quads)
    frames[turn % 2 == 1, 1:] *= torch.tensor([[0.82], [1.22]])
    roughness = np.where(aligned | ((turn == 0).numpy() & (rng.random(count) < 0.55)), 0.35, 1)
    frames = _jittered(rng, frames, roughness * rng.choice([1, 1.7], count, p=(0.85, 0.15)))
    blur = np.nan if picture.blur is None else picture.blur
    colours = [UNKNOWN if one.tile.is_joker else int(one.tile.colour) for one in tiles]
    inks = np.float32([[np.nan] * 3 if one.ink is None else one.ink for one in tiles])
    return frames, Crops(
        pixels=torch.empty(0),
        is_tile=torch.ones(count),
        face=torch.tensor([one.tile.number for one in tiles]).long(),
        colour=torch.tensor(colours).long(),
        turn=turn,
        corners=(geometry.in_frame(frames, quads) - geometry.CORNERS).flatten(1),
        ink=torch.from_numpy(inks).view(-1, 3),
        blur=(blur / geometry.size_of(frames)).log()[:, None],
    )


def any_crops(rng: Rng, picture: Labelled, pixels: Pixels, detector: Detector) -> Crops:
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
    return Crops(cut(varied(rng, picture, pixels), torch.cat([frames, wrong])).byte(), *padded)


def cut(pixels: Pixels, frames: Tensor) -> Tensor:
    return geometry.crops(torch.from_numpy(pixels).permute(2, 0, 1)[None].float(), frames)


def _wrong_frames(rng: Rng, picture: Labelled) -> Tensor:
    """Face-down tiles, the gaps between tiles, parts of them, and several at once."""
    frames, visible = geometry.frames_of(quads_of(picture.tiles)), visibility_of(picture.tiles)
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
    rank = cells[likely, 0] + 2 * torch.randn(likely.sum())
    return frames[likely][rank.argsort(descending=True)]


def _not_tiles(candidates: Tensor, picture: Labelled) -> Tensor:
    real = geometry.frames_of(quads_of(picture.tiles))[visibility_of(picture.tiles) > HIDDEN]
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
