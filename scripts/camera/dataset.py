"""The rendered scenes, kept in shards so that rendering can stop and go on."""

import pickle
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from scripts.camera.labelled import Labelled
from scripts.camera.photos import joker_masks
from scripts.camera.render.scenes import FromPhotos, training_scene

SCENES_PER_SHARD = 500


def render(folder: Path, shards: int, photos: list[Labelled]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    borrowed = FromPhotos(joker_masks(photos), [one.pixels() for one in photos if not one.tiles])
    missing = [shard for shard in range(shards) if not _path(folder, shard).exists()]
    with Pool() as pool:
        pool.map(partial(_render_shard, folder, borrowed), missing, chunksize=1)


def load(folder: Path) -> list[Labelled]:
    shards = sorted(folder.glob("*.pickle"))
    return [scene for shard in shards for scene in pickle.loads(shard.read_bytes())]


def _render_shard(folder: Path, borrowed: FromPhotos, shard: int) -> None:
    seeds = (np.random.default_rng([scene, shard]) for scene in range(SCENES_PER_SHARD))
    unfinished = _path(folder, shard).with_suffix(".part")
    unfinished.write_bytes(pickle.dumps([training_scene(rng, borrowed) for rng in seeds]))
    unfinished.replace(_path(folder, shard))


def _path(folder: Path, shard: int) -> Path:
    return folder / f"{shard:03}.pickle"
