"""The client's unit tests, and the cases that hold its reading of sets to Python's."""

import re
from pathlib import Path
from random import Random

import pytest

from rummikub import Rules, format_tiles, parse_tiles, solve
from rummikub.core.rules import box
from rummikub.core.sets import Flaw, cut_into_sets, flaw_of, read_set
from tests.support.client import SOURCE, ask_node, node
from tests.support.rows import rows_near_sets

HERE = Path(__file__).parent

each_kind_of_run = pytest.mark.parametrize(
    "options", [{}, {"runs": "one_high", "jokers_per_set": 1}, {"runs": "circular"}], ids=str
)


def read_by_page(rows, options):
    asked = {"rules": options, "rows": [format_tiles(row).split() for row in rows]}
    return zip(rows, ask_node(HERE / "read_rows.js", asked), strict=True)


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.js")), ids=lambda file: file.name)
def test_client_module(file):
    assert "fail 0" in node("--test", file)


@each_kind_of_run
def test_the_page_reads_a_set_as_the_referee_does(options, sample_size):
    rows, rules = rows_near_sets(sample_size(20_000), seed=0), Rules(**options)
    for row, answer in read_by_page(rows, options):
        reading = read_set(row, rules)
        expected = flaw_of(row, rules) or [format_tiles(reading.tiles), [*reading.numbers]]
        assert answer["reading"] == expected, row
    assert len({flaw_of(row, rules) for row in rows}) == len(Flaw) + bool(rules.jokers_per_set)


@each_kind_of_run
def test_the_page_cuts_a_row_into_sets_as_python_does(options, sample_size):
    rules, rng = Rules(**options), Random(0)
    pieces = rows_near_sets(3000, seed=1)
    sets = [row for row in pieces if read_set(row, rules)]
    rows = [
        tuple(tile for _ in range(rng.randint(1, 4)) for tile in rng.choice(source))
        for source in (sets, pieces) * sample_size(2500)
    ]
    lengths = set()
    for row, answer in read_by_page(rows, options):
        cut = cut_into_sets(row, rules)
        assert answer["cut"] == (cut and [format_tiles(tiles) for tiles in cut]), row
        lengths.add(len(cut or ()))
    assert lengths >= {0, 1, 2, 3, 4}


@each_kind_of_run
@pytest.mark.parametrize("opened", [False, True])
def test_the_sort_finds_as_much_in_a_rack_as_the_solver_does(options, opened):
    rules, rng = Rules(**options, opening_points=0), Random(26)
    racks = [rng.sample(box(rules, 2), rng.randint(10, 24)) for _ in range(150)]
    asked = {"rules": options, "opened": opened, "racks": [[*map(str, one)] for one in racks]}
    for rack, found in zip(racks, ask_node(HERE / "sort_racks.js", asked), strict=True):
        readings = [read_set(parse_tiles(tiles), rules) for tiles in found["sets"]]
        assert found["points"] == sum(reading.value for reading in readings)
        play = solve(rack, rules=rules, objective="tiles")
        most = [read_set(tiles, rules) for tiles in play.table] if play else []
        if opened:
            assert sum(len(one.tiles) for one in readings) == sum(len(one.tiles) for one in most)
        else:
            assert found["points"] >= sum(one.value for one in most)


def test_only_the_back_end_knows_the_servers_paths():
    files = SOURCE.rglob("*.js*")
    knowing = [file for file in files if re.search("/api/|WebSocket", file.read_text("utf-8"))]
    assert {file.parent.name for file in knowing} == {"backend"}
