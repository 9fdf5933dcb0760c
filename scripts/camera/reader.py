"""The networks joined into one graph, from a photo's pixels to a row of numbers for each tile."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rummikub.scan.found import MAX_FOUND, PHOTO_SIDE
from scripts.camera import geometry
from scripts.camera.networks import Classifier, Detector, InkComparer, Read

_SEARCH_SIDE = PHOTO_SIDE // 2
_LEVELS = 5
"""The detector knows small tiles only. It finds larger ones as the photo is halved and halved."""
_LEAST_PIXELS_WHEN_HALVED = 13
_LARGE_PIXELS = 40
_LEAST_CENTRE_CHANCE, _LEAST_TILE_CHANCE = 0.25, 0.1
_APART = 0.4
"""Two finds are one tile if squares that reach this many tile widths from them overlap much."""


class Reader(nn.Module):
    """Its output's columns are those of `rummikub.scan.found`."""

    def __init__(self, detector: Detector, classifier: Classifier, comparer: InkComparer) -> None:
        super().__init__()
        self.detector, self.classifier, self.comparer = detector, classifier, comparer

    def forward(self, photo: Tensor) -> Tensor:
        picture = photo.permute(2, 0, 1)[None, :3].float()

        # 1. Find the tiles roughly.
        centre_chance, frames = self._find(picture)
        kept = _best_apart(frames, centre_chance, _LEAST_CENTRE_CHANCE)
        # ONNX Runtime cannot convolve an empty batch, so there is always one crop, of nothing.
        frames = torch.cat([frames[kept], torch.tensor([[[-99.0, -99], [1, 0], [0, 1]]])])
        centre_chance = functional.pad(centre_chance[kept], (0, 1))

        # 2. Read each, which also says where its corners are and which way is up. Then read it
        # again, straight and upright.
        crops = geometry.crops(picture, frames)
        first, quads = self._read(crops, frames)
        frames = geometry.frames_of(quads)
        second, quads = self._read(geometry.crops(picture, frames), frames)
        face = (0.3 * first.face + 0.7 * second.face).softmax(1)
        is_tile = (0.3 * first.is_tile + 0.7 * second.is_tile).sigmoid()

        # 3. Compare the inks.
        colour, ink = (first.colour + second.colour) / 2, (first.ink + second.ink) / 2
        weight = is_tile * (1 - face[:, :1])
        colour = self.comparer(colour[None], ink[None], weight[None])[0].softmax(1)

        chance = is_tile * (centre_chance[:, None] / 0.6).clamp(max=1)
        chroma = (crops[:, 0] - crops[:, 2]).abs().flatten(1).amax(1, keepdim=True) / 255
        found = torch.cat([quads.flatten(1), chance, second.blur.exp(), chroma, face, colour], 1)
        return found[_best_apart(geometry.frames_of(quads), chance[:, 0], _LEAST_TILE_CHANCE)]

    def _find(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        size = picture.shape[2:]
        rows, columns = (
            torch.sym_max(side * _SEARCH_SIDE // torch.sym_max(*size), 2**_LEVELS) for side in size
        )
        finest = functional.interpolate(picture, (rows, columns), mode="bilinear")
        chances, frames, is_exact = self._find_when_halved(finest)

        # The finest level is three quarters of the work, and only small tiles need it.
        is_needed = ~_are_all_large(frames, chances)
        choices = finest, finest[..., :32, :32].clone()
        searched = torch.cond(is_needed, lambda a, _: a.clone(), lambda _, b: b.clone(), choices)
        more_chances, more_frames = _finds(self.detector(searched))

        scale = geometry.pair(size[1], size[0]) / geometry.pair(columns, rows)
        chances = torch.cat([chances * is_exact, more_chances * is_needed])
        return chances, torch.cat([frames, more_frames]) * scale

    def _find_when_halved(self, level: Tensor) -> tuple[Tensor, ...]:
        """Chances, frames, and whether each was large enough at its level to be placed well."""
        levels = []
        for halvings in range(1, _LEVELS):
            level = functional.avg_pool2d(level, 2)
            chances, frames = _finds(self.detector(level))
            is_exact = geometry.size_of(frames) > _LEAST_PIXELS_WHEN_HALVED
            levels.append((chances, frames * 2**halvings, is_exact))
        return tuple(map(torch.cat, zip(*levels, strict=True)))

    def _read(self, crops: Tensor, frames: Tensor) -> tuple[Read, Tensor]:
        read = self.classifier(crops)
        quads = geometry.in_picture(frames, geometry.CORNERS + read.corners.view(-1, 4, 2))
        order = (torch.arange(4) + read.turn.argmax(1, keepdim=True)) % 4
        return read, quads.gather(1, order[..., None].expand(-1, -1, 2))


def _finds(output: Tensor) -> tuple[Tensor, Tensor]:
    cells = output[0].flatten(1).T
    centres = geometry.cell_centres(*output.shape[2:])
    return cells[:, 0].sigmoid(), geometry.decode(cells[:, 1:], centres)


def _are_all_large(frames: Tensor, chances: Tensor) -> Tensor:
    """It takes several, since one may be a table mat that looks like a tile from afar."""
    has_small = ((chances > 0.5) & (geometry.size_of(frames) < _LARGE_PIXELS)).any()
    return ~has_small & ((chances[_best_apart(frames, chances, 0.9)] > 0).sum() >= 6)


def _best_apart(frames: Tensor, chances: Tensor, least: float) -> Tensor:
    """Their indices, by ONNX's non-maximum suppression, which PyTorch lacks."""
    reach = geometry.size_of(frames)[:, None] * _APART
    squares = torch.cat([frames[:, 0] - reach, frames[:, 0] + reach], 1)
    limits = [torch.tensor([value]) for value in (MAX_FOUND, 0.2, least)]
    inputs = [squares[None], chances[None, None], *limits]
    # It only tells the exporter that the number of them depends on the photo.
    count = chances.nonzero().shape[0]
    kept = torch.onnx.ops.symbolic("NonMaxSuppression", inputs, dtype=torch.int64, shape=[count, 3])
    return kept[:, 2]
