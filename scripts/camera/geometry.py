"""A tile's place in a picture, and the crops cut from it.

A frame is three vectors: the tile's centre, its width from left to right, and its height from top
to bottom. Everything here takes many at once.
"""

import torch
from torch import Tensor
from torch.nn import functional

from scripts.camera.networks import CROP, CROP_REACH, STRIDE

CORNERS = torch.tensor([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
_USUAL_HEIGHT = 1.4
_USUAL_PIXELS = 20


def pair(x: int, y: int) -> Tensor:
    """Unlike `torch.tensor`, it leaves sizes free to vary in an exported graph."""
    return torch.cat([torch.full((1,), size, dtype=torch.float32) for size in (x, y)])


def frames_of(quads: Tensor) -> Tensor:
    return torch.cat([quads.mean(1, keepdim=True), CORNERS.T @ quads], 1)


def in_picture(frames: Tensor, points: Tensor) -> Tensor:
    return frames[:, :1] + points @ frames[:, 1:]


def in_frame(frames: Tensor, points: Tensor) -> Tensor:
    return (points - frames[:, :1]) @ frames[:, 1:].inverse()


def size_of(frames: Tensor) -> Tensor:
    """The width that a tile of that area has when it is seen from above."""
    area = frames[:, 1, 0] * frames[:, 2, 1] - frames[:, 1, 1] * frames[:, 2, 0]
    return (area.abs() / _USUAL_HEIGHT).sqrt()


def encode(frames: Tensor, cells: Tensor) -> Tensor:
    """Seven numbers that are the same for a tile and for one upside down, and vary smoothly."""
    lengths = frames[:, 1:].norm(dim=2)
    across, down = (frames[:, 1:] / lengths[..., None]).unbind(1)
    x, y = down.unbind(1)
    shape = torch.stack([x * x - y * y, 2 * x * y, (across * down).sum(1)], 1)
    return torch.cat([(frames[:, 0] - cells) / STRIDE, (lengths / _USUAL_PIXELS).log(), shape], 1)


def decode(codes: Tensor, cells: Tensor) -> Tensor:
    offset, lengths, doubled, shear = codes.split((2, 2, 2, 1), 1)
    cos, sin = functional.normalize(doubled).split(1, 1)
    x, y = ((1 + cos) / 2).relu().sqrt(), ((1 - cos) / 2).relu().sqrt()
    y = torch.where(sin < 0, -y, y)
    down, shear = torch.cat([x, y], 1), shear.clamp(-0.85, 0.85)
    across = (1 - shear**2).sqrt() * torch.cat([y, -x], 1) + shear * down
    sides = torch.stack([across, down], 1) * (lengths.exp() * _USUAL_PIXELS)[..., None]
    return torch.cat([(cells + offset * STRIDE)[:, None], sides], 1)


def cell_centres(rows: int, columns: int) -> Tensor:
    y, x = torch.meshgrid(torch.arange(rows), torch.arange(columns), indexing="ij")
    return torch.stack([x, y], 2).flatten(0, 1) * STRIDE + 0.5


_STEPS = (torch.arange(CROP) + 0.5) * 2 / CROP - 1
_CROP_POINTS = torch.cartesian_prod(_STEPS, _STEPS).flip(1) * torch.tensor(CROP_REACH)


def crops(picture: Tensor, frames: Tensor) -> Tensor:
    """From one picture of 1 by RGB by height by width, each frame straightened."""
    scale = 2 / pair(picture.shape[3], picture.shape[2])
    grid = in_picture(frames * scale, _CROP_POINTS) - 1
    sampled = functional.grid_sample(picture, grid[None], align_corners=False)
    return sampled.view(3, -1, CROP, CROP).transpose(0, 1)
