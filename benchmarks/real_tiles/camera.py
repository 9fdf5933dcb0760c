"""How well photos are read. It takes `[FOLDER...] --rendered 60 --seed N`.

Each folder has photos and their `labels.jsonl`. Those of the training shoots are skipped. Rendered
scenes need the `train` group. A missed tile and a phantom each count as an error.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from rummikub import format_tiles
from rummikub.camera import Scan, ScannedTile, scan_photo
from scripts.camera.arrays import UNIT_SQUARE, Floats, Rng
from scripts.camera.labelled import Labelled
from scripts.camera.photos import TRAINING_SHOOTS, labels_in
from scripts.camera.render import fonts
from scripts.camera.render.scenes import held_out_rack, held_out_table

SCENES = {
    "tables of 100": held_out_table,
    "tables of 150": partial(held_out_table, tiles=150),
    "racks": held_out_rack,
}


@dataclass(frozen=True)
class Case:
    name: str
    jpeg: bytes
    tiles: list[tuple[str, Floats]]
    rows: list[str]
    unlabelled: list[Floats] = field(default_factory=list)
    labels_cut_tiles: bool = True


def photo_cases(folder: Path) -> Iterator[Case]:
    for one in labels_in(folder):
        if one.get("shoot") not in TRAINING_SHOOTS:
            tiles = [
                (tile["tile"], np.float32(tile.get("outline") or _box(tile["box"])))
                for tile in one["tiles"]
            ]
            jpeg, ignored = (folder / one["photo"]).read_bytes(), one.get("ignore", [])
            yield Case(
                one["photo"], jpeg, tiles, one.get("sets", []), list(map(_box, ignored)), False
            )


def rendered_cases(render: Callable[[Rng], Labelled], count: int, seed: int) -> Iterator[Case]:
    fonts.download()
    for number in range(count):
        scene = render(np.random.default_rng([seed, number]))
        face_up = [(str(one.tile), one.quad) for one in scene.tiles if one.tile is not None]
        yield Case(f"scene {number}", scene.jpeg, face_up, list(map(format_tiles, scene.rows)))


def tally(case: Case, scan: Scan) -> Counter[str]:
    counts: Counter[str] = Counter(photos=1, advice=bool(scan.advice))
    unmatched = dict(enumerate(case.tiles))
    unlabelled = []
    for one in scan.tiles:
        depths = {index: _depth(outline, one) for index, (_, outline) in unmatched.items()}
        nearest = max(depths, key=depths.__getitem__, default=None)
        if nearest is not None and depths[nearest] >= 0:
            truth, _ = unmatched.pop(nearest)
            outcome = "right" if truth == str(one.tile) else "wrong"
        elif _is_cut(one, case) or any(_depth(area, one) >= 0 for area in case.unlabelled):
            unlabelled.append(one)  # the photos' labels leave these out
            continue
        else:
            truth, outcome = "nothing", "phantom"
        counts.update({outcome: 1, f"{outcome} doubtful": not one.sure})
        if outcome != "right":
            print(f"{case.name}: {truth} read as {one}", file=sys.stderr)
    for truth, outline in unmatched.values():
        print(f"{case.name}: {truth} missed at {outline.mean(0)}, {scan.advice}", file=sys.stderr)
    tiles = iter(scan.tiles)
    rows = [
        [one.tile for one in islice(tiles, len(row)) if one not in unlabelled] for row in scan.table
    ]
    lost_rows = _either_way(case.rows) - _either_way(map(format_tiles, rows))
    for row in lost_rows:
        print(f"{case.name}: the row {row} was not read", file=sys.stderr)
    counts.update(missed=len(unmatched), rows=len(case.rows), lost_rows=lost_rows.total())
    return counts


def report(name: str, cases: Iterator[Case]) -> None:
    n = sum((tally(case, scan_photo(case.jpeg)) for case in cases), Counter())
    misread = n["wrong"] + n["phantom"]
    print(f"{name}: {n['photos']} pictures, of which {n['advice']} got advice")
    print(f"  tiles right: {_share(n['right'], n['right'] + misread + n['missed'])}")
    print(f"  errors: {n['wrong']} wrong, {n['phantom']} phantom, {n['missed']} missed")
    print(f"  rows right: {_share(n['rows'] - n['lost_rows'], n['rows'])}")
    print(
        f"  doubtful, of the wrong: {_share(n['wrong doubtful'] + n['phantom doubtful'], misread)}"
    )
    print(f"  doubtful, of the right: {_share(n['right doubtful'], n['right'])}")


def _either_way(rows: Iterable[str]) -> Counter[str]:
    """The labels go from the photo's left, and a scan from the tiles' own."""
    return Counter(min(row, " ".join(reversed(row.split()))) for row in rows)


def _box(edges: list[int]) -> Floats:
    low, high = np.reshape(edges, (2, 2))
    return np.float32(low + UNIT_SQUARE * (high - low))


def _depth(outline: Floats, one: ScannedTile) -> float:
    """How far inside the outline the tile's centre is."""
    return cv2.pointPolygonTest(outline, np.mean(one.corners, 0), measureDist=True)


def _is_cut(one: ScannedTile, case: Case) -> bool:
    """Whether it may be a tile that has no label because the frame cuts it."""
    if case.labels_cut_tiles:
        return False
    size = Labelled(case.jpeg, []).pixels().shape[1::-1]
    return bool((np.array(one.corners) < 0).any() or (np.array(one.corners) > size).any())


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}" + (f" ({part / whole:.2%})" if whole else "")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--rendered", type=int, default=0, help="how many scenes of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for folder in options.folders:
        report(folder.name, photo_cases(folder))
    for name, render in SCENES.items() if options.rendered else ():
        report(name, rendered_cases(render, options.rendered, options.seed))
