"""Train the model that reads photos: `python -m scripts.train_camera PHOTOS`.

It needs `uv sync --group train`, Debian for its fonts, and about an hour of two cores. Stop it at
any time, and it goes on from where it was. To start afresh, delete `build/camera`.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import torch

from scripts.camera import dataset, tasks
from scripts.camera.export import export
from scripts.camera.networks import Classifier, Detector, InkComparer
from scripts.camera.photos import training_photos
from scripts.camera.reader import Reader
from scripts.camera.render import fonts
from scripts.camera.training import train, trained

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "camera"
MODEL = ROOT / "src" / "rummikub" / "camera" / "reader.onnx"

SHARDS = 40
STEPS = {"draft": 1500, "detector": 42_000, "classifier": 28_000, "comparer": 4000}
"""The draft is a detector that makes many mistakes, which the classifier learns to reject."""


def train_one(name: str, options: argparse.Namespace) -> None:
    torch.manual_seed(0)
    if name in ("draft", "detector"):
        network, losses = Detector(), tasks.detector_losses
    elif name == "classifier":
        draft = trained(Detector(), WORK / "draft.pt")
        network, losses = Classifier(), partial(tasks.classifier_losses, draft)
    else:
        classifier = trained(Classifier(), WORK / "classifier.pt")
        network, losses = InkComparer(), partial(tasks.comparer_losses, classifier)
    pictures = tasks.Pictures(dataset.load(WORK / "scenes"), training_photos(options.photos))
    train(network, losses, pictures, STEPS[name], WORK / f"{name}.pt", bfloat16=options.bfloat16)


def use_one_thread() -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of photos, with labels.jsonl")
    parser.add_argument("--bfloat16", action="store_true", help="faster, if the processor has it")
    options = parser.parse_args()

    use_one_thread()
    fonts.download()
    dataset.render(WORK / "scenes", SHARDS, training_photos(options.photos))
    train_one("draft", options)
    with ProcessPoolExecutor(2, get_context("spawn"), use_one_thread) as pool:
        list(pool.map(partial(train_one, options=options), ["detector", "classifier"]))
    train_one("comparer", options)
    parts = {"detector": Detector(), "classifier": Classifier(), "comparer": InkComparer()}
    export(Reader(*(trained(one, WORK / f"{name}.pt") for name, one in parts.items())), MODEL)


if __name__ == "__main__":
    main()
