"""The networks joined into one graph, from a photo's pixels to a row of numbers for each tile."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from rummikub.scan.found import MAX_FOUND, PHOTO_SIDE
from scripts.camera import geometry
from scripts.camera.networks import Classifier, Detector, InkComparer, Read

_SEARCH_SIDE = PHOTO_SIDE // 2
_LEVELS = 5
"""The detector knows small tiles only. It finds larger ones as the photo is halved and halved."""
_LEAST_PIXELS_WHEN_HALVED = 13
_LEAST_CENTRE_CHANCE, _LEAST_TILE_CHANCE = 0.25, 0.1
_APART = 0.4
"""Two finds are one tile if squares that reach this many tile widths from them overlap much."""
_CREDIT = (
    "Reads Rummikub tiles. Trained on rendered scenes, and on photos by Jonas Bühler "
    "(github.com/jnsbhlr/rummikub), CC BY 4.0."
)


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
        first, quads = self._read(picture, frames)
        second, quads = self._read(picture, geometry.frames_of(quads))
        face = (0.3 * first.face + 0.7 * second.face).softmax(1)
        is_tile = (0.3 * first.is_tile + 0.7 * second.is_tile).sigmoid()

        # 3. Compare the inks.
        colour, ink = (first.colour + second.colour) / 2, (first.ink + second.ink) / 2
        weight = is_tile * (1 - face[:, :1])
        colour = self.comparer(colour[None], ink[None], weight[None])[0].softmax(1)

        chance = is_tile * (centre_chance[:, None] / 0.6).clamp(max=1)
        found = torch.cat([quads.flatten(1), chance, second.blur.exp(), face, colour], 1)
        return found[_best_apart(geometry.frames_of(quads), chance[:, 0], _LEAST_TILE_CHANCE)]

    def _find(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        height, width = picture.shape[2:]
        longer = torch.sym_max(height, width)
        rows, columns = (
            torch.sym_max(x * _SEARCH_SIDE // longer, 2**_LEVELS) for x in (height, width)
        )
        level = functional.interpolate(picture, (rows, columns), mode="bilinear")
        scale = geometry.pair(width, height) / geometry.pair(columns, rows)
        chances, frames = [], []
        for halvings in range(_LEVELS):
            output = self.detector(level)[0]
            cells = output.flatten(1).T
            found = geometry.decode(cells[:, 1:], geometry.cell_centres(*output.shape[1:]))
            is_large = geometry.size_of(found) > (_LEAST_PIXELS_WHEN_HALVED if halvings else 0)
            chances.append(cells[:, 0].sigmoid() * is_large)
            frames.append(found * scale * 2**halvings)
            level = functional.avg_pool2d(level, 2)
        return torch.cat(chances), torch.cat(frames)

    def _read(self, picture: Tensor, frames: Tensor) -> tuple[Read, Tensor]:
        read = self.classifier(geometry.crops(picture, frames))
        quads = geometry.in_picture(frames, geometry.CORNERS + read.corners.view(-1, 4, 2))
        order = (torch.arange(4) + read.turn.argmax(1, keepdim=True)) % 4
        return read, quads.gather(1, order[..., None].expand(-1, -1, 2))


def export(reader: Reader, path: Path) -> None:
    side = torch.export.Dim.DYNAMIC
    program = torch.onnx.export(
        reader.eval(),
        (torch.zeros(768, 1024, 4, dtype=torch.uint8),),
        input_names=["photo"],
        output_names=["found"],
        dynamic_shapes=({0: side, 1: side},),
        opset_version=18,
        verbose=False,
    )
    model = program.model_proto
    model.doc_string = _CREDIT
    _strip_debugging(model.graph)
    _store_in_half_precision(model.graph)
    onnx.save(model, path)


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


def _strip_debugging(graph: onnx.GraphProto) -> None:
    """The exporter notes a stack trace for each node, with the paths of the machine that ran it."""
    del graph.value_info[:]
    for part in (graph, *graph.node, *graph.initializer, *graph.input, *graph.output):
        del part.metadata_props[:]


def _store_in_half_precision(graph: onnx.GraphProto) -> None:
    """It halves the download. The runtime casts the weights back once, as it loads them."""
    for weights in graph.initializer:
        values = numpy_helper.to_array(weights)
        if values.dtype == np.float32 and values.size > 5000:
            stored = f"{weights.name}.half"
            cast = helper.make_node("Cast", [stored], [weights.name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
            weights.CopyFrom(numpy_helper.from_array(values.astype(np.float16), stored))
