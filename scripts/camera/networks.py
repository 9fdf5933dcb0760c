"""The three networks: one finds tiles, one reads each, and one compares their inks."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from rummikub.core.tiles import HIGHEST, Colour

STRIDE = 8
"""The detector answers once for each square of this many pixels."""
CROP = 48
CROP_REACH = (0.72, 0.66)
"""How far a crop reaches from its middle, in tile widths and tile heights."""
FACES = HIGHEST + 1
"""The joker, then the numbers."""


class Conv(nn.Module):
    """3 by 3, normalised, with a ReLU. Its weight is a matrix, which is what Muon can optimise."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.matrix = nn.Parameter(torch.randn(outputs, 9 * inputs) / (9 * inputs) ** 0.5)
        self.norm, self.stride = nn.BatchNorm2d(outputs), stride

    @property
    def kernel(self) -> Tensor:
        return self.matrix.view(len(self.matrix), 3, 3, -1).permute(0, 3, 1, 2)

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(functional.conv2d(x, self.kernel, None, self.stride, 1)).relu()

    def fused(self) -> nn.Module:
        """The same once training is over, with the normalisation folded into the weights."""
        plain = nn.Conv2d(self.kernel.shape[1], len(self.kernel), 3, self.stride, 1, bias=False)
        plain.weight.data = self.kernel.detach().contiguous()
        return nn.Sequential(nn.utils.fuse_conv_bn_eval(plain.eval(), self.norm), nn.ReLU())


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Detector(nn.Module):
    """For each square: a logit that a tile's centre is near, and that tile's `geometry.encode`."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            Conv(3, 16, 2), Conv(16, 24, 2), Conv(24, 48, 2), Residual(Conv(48, 48))
        )
        self.coarse = nn.Sequential(
            Conv(48, 64, 2), Residual(Conv(64, 64)), Residual(Conv(64, 64)), nn.Conv2d(64, 48, 1)
        )
        self.merge, self.head = Conv(48, 48), nn.Conv2d(48, 8, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels / 64 - 2)
        merged = self.merge(fine + functional.interpolate(self.coarse(fine), fine.shape[2:]))
        with torch.autocast("cpu", enabled=False):
            return self.head(merged.float())


class Read(NamedTuple):
    """What the classifier says of each crop. The first four are logits."""

    is_tile: Tensor
    face: Tensor
    colour: Tensor
    turn: Tensor
    """How many places clockwise of the crop's top left corner the tile's own is."""
    corners: Tensor
    """From the corners that the crop was cut for to the true ones, in tile widths and heights."""
    ink: Tensor
    """As it would look in white light."""
    blur: Tensor
    """The logarithm of its standard deviation, in tile widths."""


class Classifier(nn.Module):
    _SIZES = (1, FACES, len(Colour), 4, 8, 3, 1)

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            *(Conv(3, 24, 2), Conv(24, 48, 2), Residual(Conv(48, 48))),
            *(Conv(48, 80, 2), Residual(Conv(80, 80)), Conv(80, 128, 2), Residual(Conv(128, 128))),
            *(nn.Flatten(), nn.Linear(128 * 9, 192), nn.BatchNorm1d(192), nn.ReLU()),
        )
        self.head = nn.Linear(192, sum(self._SIZES))

    def forward(self, crops: Tensor) -> Read:
        brightness = crops[..., 10:-10, 10:-10].mean((1, 2, 3), keepdim=True)
        features = self.body((crops / (brightness + 8) - 1) * 3)
        with torch.autocast("cpu", enabled=False):
            return Read(*self.head(features.float()).split(self._SIZES, 1))


class InkComparer(nn.Module):
    """Colour logits for all the tiles of one photo.

    One box's orange is another's red, and so is one lamp's. But within a photo, red is the redder.
    """

    def __init__(self) -> None:
        super().__init__()
        self.own, self.other = nn.Linear(7, 24), nn.Linear(7, 24)
        self.pair = nn.Sequential(nn.ReLU(), nn.Linear(24, 24), nn.ReLU())
        self.verdict = nn.Sequential(
            nn.Linear(24 * 2 + 7, 48), nn.ReLU(), nn.Linear(48, len(Colour))
        )

    def forward(self, colour: Tensor, ink: Tensor, weight: Tensor) -> Tensor:
        """Each is photos by tiles by values. `weight` is 0 for what has no colour to compare."""
        features = torch.cat([colour.softmax(-1), ink * 8 - 4], -1)
        pairs = self.pair(self.own(features)[:, :, None] + self.other(features)[:, None])
        pairs = pairs * weight[:, None]
        mean = pairs.sum(2) / (weight.sum(1, keepdim=True) + 0.1)
        return colour / 2 + self.verdict(torch.cat([features, mean, pairs.amax(2)], -1))
