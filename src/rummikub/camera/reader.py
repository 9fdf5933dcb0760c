"""Running the model, with ONNX Runtime."""

from functools import cache
from importlib.resources import files

import numpy as np
import onnxruntime

from rummikub.camera.photo import Photo, open_photo
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.scan.found import Found
from rummikub.scan.result import Findings, Scan, interpret


def scan_photo(photo: Photo, rules: Rules = DEFAULT_RULES) -> Scan:
    """The face-up tiles in a JPEG, PNG, WebP or HEIC photo, and the rows that they lie in.

    Raises `PhotoError` if the file is none of those, is damaged, or has over 50 megapixels.
    """
    image, scale = open_photo(photo)
    (rows,) = _session().run(None, {"photo": np.asarray(image)})
    found = [Found.from_row(row) for row in rows.tolist()]
    return interpret(Findings(image.width, image.height, found, rules), scale)


@cache
def _session() -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    model = (files(__package__) / "reader.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
