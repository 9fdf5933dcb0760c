"""Open fonts from Debian's packages, and their characters as masks."""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scripts.camera.arrays import Mask, Rng

FOLDER = Path(__file__).resolve().parents[3] / "build" / "camera" / "fonts"

TRAINING = """
    adf-gillius adf-switzera adf-universalis adf-verana b612 cantarell comfortaa comic-neue
    crosextra-carlito dejavu-core dejavu-extra dosis freefont-ttf inter karla lato league-spartan
    liberation linuxlibertine manrope oldstandard open-sans play quicksand roboto-slab
    roboto-unhinted routed-gothic sil-andika sil-charis tuffy urw-base35
""".split()  # noqa: SIM905
HELD_OUT = [
    "cabin",
    "clear-sans",
    "crosextra-caladea",
    "national-park",
    "oxygen",
    "paratype",
    "sora",
]
_SYMBOLS = "symbola"

_UNLIKE_TILES = re.compile(
    r"ital|obli|It\b|thin|hair|light|math|symbol|D05|Z003|LinBiolinum_K|_I\b|_R[BZ]?I"
    r"|[56]6F|slant|outline",
    re.IGNORECASE,
)
_SIZE = 128


def download() -> None:
    """Unpacks the packages into `FOLDER`. It installs nothing, and so needs no root."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in (*TRAINING, *HELD_OUT, _SYMBOLS):
        if not (unpacked := FOLDER / f"fonts-{name}").exists():
            with TemporaryDirectory() as folder:
                subprocess.run(["apt-get", "download", unpacked.name], cwd=folder, check=True)
                subprocess.run(["dpkg", "-x", *Path(folder).iterdir(), unpacked], check=True)


def any_font(rng: Rng, *, held_out: bool = False) -> Path:
    fonts = _fonts_in(rng.choice(HELD_OUT if held_out else TRAINING))
    return fonts[rng.integers(len(fonts))]


@cache
def symbol_font() -> Path:
    return next((FOLDER / f"fonts-{_SYMBOLS}").rglob("*.ttf"))


@cache
def glyph(font: Path, text: str) -> Mask:
    """Cut down to its ink."""
    image = Image.new("L", (_SIZE * (len(text) + 1), _SIZE * 2))
    ImageDraw.Draw(image).text((_SIZE // 2, _SIZE // 4), text, 255, ImageFont.truetype(font, _SIZE))
    return np.asarray(image.crop(image.getbbox()), np.float32) / 255


@cache
def _fonts_in(package: str) -> list[Path]:
    files = sorted((FOLDER / f"fonts-{package}").rglob("*.[ot]tf"))
    return [one for one in files if not _UNLIKE_TILES.search(one.name) and _has_lining_digits(one)]


def _has_lining_digits(font: Path) -> bool:
    heights = [len(glyph(font, digit)) for digit in "0123456789"]
    return min(heights) > 0.88 * max(heights)
