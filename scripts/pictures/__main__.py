"""Remakes the manual's pictures in docs/pictures, from the real pages.

Run `uv run python -m scripts.pictures` from the project's root. Name some to make only those.
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.server.family import fill
from rummikub import Game, make_bot
from scripts.pictures.scenes import SCENES
from scripts.pictures.screens import Screens
from tests.support.chromium import launch
from tests.support.server import RunningServer

FOLDER = Path("docs/pictures")
GAP = 24
FAMILY_LEVELS = ("level6", "level5", "level6", "level5")
FAMILY_GAMES = 24


def family_game(seed: int) -> Game:
    game = Game.new(len(FAMILY_LEVELS), seed=seed)
    bots = [make_bot(level, seed=seed) for level in FAMILY_LEVELS]
    while not game.is_over:
        game = game.apply(bots[game.turn].choose(game.view()))
    return game


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    """On a transparent ground, and in 256 colours, to keep the file small."""
    width = sum(shot.width + GAP for shot in shots) - GAP
    picture, left = Image.new("RGBA", (width, max(shot.height for shot in shots))), 0
    for shot in shots:
        picture.paste(shot, (left, 0))
        left += shot.width + GAP
    return picture.quantize(dither=Image.Dither.NONE)


def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        database = Path(folder, "games.db")
        fill(database, [family_game(seed) for seed in range(FAMILY_GAMES)])
        server = RunningServer(str(database))
        server.start()
        try:
            for name in names or SCENES:
                with launch(playwright) as browser:
                    shots = list(SCENES[name](Screens(browser, server)))
                side_by_side(shots).save(FOLDER / f"{name}.png", optimize=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
