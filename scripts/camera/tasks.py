"""For each network, the batches that it learns from and its loss."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from scripts.camera.arrays import Pixels, Rng
from scripts.camera.crops import Crops, any_crops, cut, tile_crops
from scripts.camera.labelled import Labelled
from scripts.camera.networks import Classifier, Detector, InkComparer
from scripts.camera.patches import Patches, any_patch
from scripts.camera.samples import UNKNOWN, recoloured

Losses = dict[str, Tensor]
_Samples = TypeVar("_Samples", Patches, Crops)
_SHUFFLED = 60
_COMPARED_PICTURES = 12_000


@dataclass(eq=False)
class Pictures:
    rendered: list[Labelled]
    photos: list[Labelled]

    def __post_init__(self) -> None:
        self._photo_pixels = cache(lambda index: self.photos[index].pixels())

    def any(self, rng: Rng, share_of_photos: float) -> tuple[Labelled, Pixels]:
        if self.photos and rng.random() < share_of_photos:
            index = rng.integers(len(self.photos))
            return self.photos[index], self._photo_pixels(index)
        scene = self.rendered[rng.integers(len(self.rendered))]
        return scene, scene.pixels()


def detector_losses(rng: Rng, pictures: Pictures, network: Detector) -> Iterator[Losses]:
    def patches() -> list[Patches]:
        picture, pixels = pictures.any(rng, 0.15)
        return [any_patch(rng, picture, pixels) for _ in range(2)]

    for batch in _batches(rng, patches, 32):
        output = network(batch.pixels.permute(0, 3, 1, 2).float()).flatten(2).transpose(1, 2)
        is_known, is_centre = batch.is_centre != UNKNOWN, batch.is_centre == 1
        found = functional.binary_cross_entropy_with_logits(
            output[..., 0][is_known], batch.is_centre[is_known], pos_weight=torch.tensor(2.0)
        )
        place = functional.smooth_l1_loss(
            output[..., 1:][is_centre], batch.code[is_centre], beta=0.05
        )
        yield {"found": found * 8, "place": place * 5}


def classifier_losses(
    detector: Detector, rng: Rng, pictures: Pictures, network: Classifier
) -> Iterator[Losses]:
    def crops() -> list[Crops]:
        with torch.autocast("cpu", enabled=False):
            return [any_crops(rng, *pictures.any(rng, 0.07), detector)]

    for batch in _batches(rng, crops, 192):
        read = network(batch.pixels.to(torch.float32, memory_format=torch.channels_last))
        yield {
            "is_tile": functional.binary_cross_entropy_with_logits(
                read.is_tile[:, 0], batch.is_tile
            )
            * 2,
            "face": functional.cross_entropy(read.face, batch.face),
            "colour": functional.cross_entropy(read.colour, batch.colour) * 0.6,
            "turn": functional.cross_entropy(read.turn, batch.turn) * 0.6,
            "corners": _distance(read.corners, batch.corners) * 6,
            "ink": _distance(read.ink, batch.ink) * 3,
            "blur": _distance(read.blur + 4, batch.blur + 4) * 0.2,
        }


def comparer_losses(
    classifier: Classifier, rng: Rng, pictures: Pictures, network: InkComparer
) -> Iterator[Losses]:
    """The light is stranger than the classifier has met, so that it is often wrong."""
    photos = []
    for _ in range(_COMPARED_PICTURES):
        picture, pixels = pictures.any(rng, 0.04)
        frames, labels = tile_crops(rng, picture, aligned=True)
        if len(frames):
            pixels = recoloured(rng, pixels, rng.uniform(0, 1.5))
            with torch.no_grad(), torch.autocast("cpu", enabled=False):
                read = classifier(cut(pixels, frames[:32]))
            photos.append((read.colour, read.ink, labels.colour[:32]))
    while True:
        colour, ink, truth = zip(
            *(photos[i] for i in rng.integers(len(photos), size=64)), strict=True
        )
        colour, ink = pad_sequence(colour, True), pad_sequence(ink, True)
        truth = pad_sequence(truth, True, UNKNOWN)
        with torch.autocast("cpu", enabled=False):
            compared = network(colour, ink, (truth != UNKNOWN).float()[..., None])
        yield {"colour": functional.cross_entropy(compared.transpose(1, 2), truth)}


def _batches(rng: Rng, more: Callable[[], list[_Samples]], size: int) -> Iterator[_Samples]:
    """Many batches' worth are shuffled together, since samples of one picture are alike.

    Each sample is used twice, because making one costs about as much as learning from it.
    """
    while True:
        parts, count = [], 0
        while count < _SHUFFLED * size:
            parts += (new := more())
            count += sum(len(part.pixels) for part in new)
        columns = [torch.cat(column) for column in zip(*parts, strict=True)]
        for _ in range(2):
            for chosen in torch.from_numpy(rng.permutation(count)).split(size)[:_SHUFFLED]:
                yield type(parts[0])(*(column[chosen] for column in columns))


def _distance(guess: Tensor, truth: Tensor) -> Tensor:
    is_known = ~truth.isnan()
    return functional.smooth_l1_loss(guess[is_known], truth[is_known], beta=0.02)
