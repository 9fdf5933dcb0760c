from cmath import rect
from math import cos, pi, radians, sin
from random import Random

import pytest

from rummikub import format_tiles
from rummikub.core.tiles import NUMBERED
from tests.scan.finds import HEIGHT, WIDTH, find, row, scan, seen_through, table


def test_touching_tiles_are_one_row_whether_or_not_it_is_a_set():
    assert table(row("r1 k9 r3 j")) == "r1 k9 r3 j"


def test_a_gap_of_half_a_tile_ends_a_row():
    assert table(row("r1 r2", gap=0.3)) == "r1 r2"
    assert table(row("r1 r2", gap=0.5)) == "r1 / r2"


def test_a_row_that_faces_the_far_player_reads_as_they_see_it():
    assert table(row("r1 r2 r3", 900 + 900j, pi)) == "r1 r2 r3"


def test_a_tile_that_is_upside_down_stays_in_its_row():
    assert table([find("r1", 200 - WIDTH + 200j, pi), *row("r2 r3")]) == "r1 r2 r3"


def test_a_tile_on_its_side_joins_no_row():
    assert table([*row("r1 r2"), find("r3", 310 + 200j, pi / 2)]) == "r1 r2 / r3"


def test_the_shelves_of_a_rack_are_rows_though_they_overlap():
    assert table(row("r1 r2") + row("k5 k6", complex(210, 200 + 0.55 * HEIGHT))) == "r1 r2 / k5 k6"


def test_rows_come_as_lines_of_text_do():
    assert table(row("b1", 200 + 400j) + row("k1", 600 + 190j) + row("r1")) == "r1 / k1 / b1"


def test_a_ring_of_tiles_is_one_row():
    ring = [
        find(str(t), 900 + 900j + rect(320, i * pi / 18 - pi / 2), i * pi / 18)
        for i, t in enumerate(NUMBERED[:36])
    ]
    assert [len(tiles) for tiles in scan(ring).table] == [36]


@pytest.mark.parametrize("seed", range(30))
def test_rows_are_the_same_at_any_rotation_and_slant(seed):
    rng = Random(seed)
    tiles = iter(rng.sample(NUMBERED, len(NUMBERED)))
    rows = [[str(next(tiles)) for _ in range(rng.randint(1, 5))] for _ in range(9)]
    found = []
    for i, names in enumerate(rows):
        start = complex(i % 3 - 1, i // 3 - 1) * 560
        found += row(names, start, rng.uniform(-pi, pi), rng.uniform(0, 0.25))
    rng.shuffle(found)
    slant, roll = radians(rng.uniform(0, 40)), rng.uniform(-pi, pi)

    def lens(point):
        flat = complex(point.real, point.imag * cos(slant)) / (1 - point.imag * sin(slant) / 2000)
        return 1000 + 1000j + flat * rect(0.7, roll)

    read = scan(seen_through(lens, found)).table
    assert sorted(map(format_tiles, read)) == sorted(map(" ".join, rows))
