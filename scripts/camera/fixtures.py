"""Render the tests' pictures again: `python -m scripts.camera.fixtures`."""

import json
from pathlib import Path

from numpy.random import default_rng

from rummikub import format_tiles
from scripts.camera.labelled import Labelled, as_jpeg
from scripts.camera.render import fonts
from scripts.camera.render.scenes import held_out_rack, held_out_table

FOLDER = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "scans"


def write(name: str, scene: Labelled) -> None:
    tiles = [
        {"tile": str(one.tile), "corners": one.quad.astype(int).tolist()}
        for one in scene.tiles
        if one.tile is not None
    ]
    truth = {"tiles": tiles, "table": list(map(format_tiles, scene.rows))}
    (FOLDER / f"{name}.json").write_text(json.dumps(truth) + "\n")
    (FOLDER / f"{name}.jpg").write_bytes(as_jpeg(scene.pixels(), 70))


if __name__ == "__main__":
    fonts.download()
    write("table", held_out_table(default_rng(24), 18, (1200, 900), 25))
    write("rack", held_out_rack(default_rng(22)))
    write("full-table", held_out_table(default_rng(3)))
