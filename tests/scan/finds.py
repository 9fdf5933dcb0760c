"""What the model would find for tiles that lie as a test says."""

from cmath import rect
from dataclasses import replace

from rummikub import Rules, format_table, parse_tiles
from rummikub.core.tiles import TILES
from rummikub.scan.found import Found
from rummikub.scan.outline import Outline
from rummikub.scan.result import Findings, interpret

WIDTH, HEIGHT = 50, 70
SIDE = 2000


def outline(centre, angle=0, size=1):
    corners = (complex(x * WIDTH, y * HEIGHT) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    return Outline(tuple(centre + corner * rect(size, angle) for corner in corners))


def find(look, centre, angle=0, size=1, is_tile=1, blur=0.01, chroma=0.3):
    """`look` is a tile, or the chance of each that it may be."""
    look = {look: 1} if isinstance(look, str) else look
    chances = {parse_tiles(name)[0]: chance for name, chance in look.items()}
    return Found(
        outline(centre, angle, size), is_tile, blur, chroma, tuple(chances.get(t, 0) for t in TILES)
    )


def row(looks, start=200 + 200j, angle=0, gap=0.03, size=1, **more):
    looks = looks.split() if isinstance(looks, str) else looks
    step = rect(WIDTH * size * (1 + gap), angle)
    return [find(look, start + i * step, angle, size, **more) for i, look in enumerate(looks)]


def column(looks):
    return [
        find(look, complex(100 + 150 * (i // 15), 100 + 120 * (i % 15)))
        for i, look in enumerate(looks)
    ]


def seen_through(lens, found):
    return [replace(one, outline=Outline(tuple(map(lens, one.outline.corners)))) for one in found]


def scan(found, **rules):
    return interpret(Findings(SIDE, SIDE, found, Rules(**rules)))


def table(found):
    return format_table(scan(found).table)


def doubtful(result):
    return [str(one.tile) for one in result.tiles if not one.sure]
