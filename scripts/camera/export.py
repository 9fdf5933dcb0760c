"""Writing the reader as an ONNX file that is small and quick to load."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from scripts.camera.networks import Conv
from scripts.camera.reader import Reader


def export(reader: Reader, path: Path) -> None:
    for name, module in list(reader.eval().named_modules()):
        if isinstance(module, Conv):
            reader.set_submodule(name, module.fused())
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
    model.doc_string = path.with_name("NOTICE.txt").read_text(encoding="utf-8")
    _strip_debugging(model.graph)
    _store_in_half_precision(model.graph)
    onnx.save(model, path)


def _strip_debugging(graph: onnx.GraphProto) -> None:
    """The exporter notes a stack trace for each node, with the paths of the machine that ran it."""
    del graph.value_info[:]
    for part in (graph, *graph.node, *graph.initializer, *graph.input, *graph.output):
        del part.metadata_props[:]
    for attribute in (one for node in graph.node for one in node.attribute if one.HasField("g")):
        _strip_debugging(attribute.g)


def _store_in_half_precision(graph: onnx.GraphProto) -> None:
    """It halves the download. The runtime casts the weights back once, as it loads them."""
    for weights in graph.initializer:
        values = numpy_helper.to_array(weights)
        if values.dtype == np.float32 and values.size > 5000:
            stored = f"{weights.name}.half"
            cast = helper.make_node("Cast", [stored], [weights.name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
            weights.CopyFrom(numpy_helper.from_array(values.astype(np.float16), stored))
