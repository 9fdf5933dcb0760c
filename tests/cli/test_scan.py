import json
import sys
from pathlib import Path

from PIL import Image

from rummikub import parse_table
from tests.cli.in_process import rummikub

SCANS = Path(__file__).parents[1] / "fixtures" / "scans"
TABLE = sorted(json.loads((SCANS / "table.json").read_text())["table"])


def test_json_has_each_tile_and_each_row():
    answer = json.loads(rummikub("scan", SCANS / "table.jpg", "--json").stdout)
    assert sorted(answer["table"]) == TABLE
    names = [one["tile"] for one in answer["tiles"]]
    assert [" ".join(names[index] for index in row) for row in answer["rows"]] == answer["table"]
    assert {(len(one["corners"]), one["sure"]) for one in answer["tiles"]} == {(4, True)}


def test_doubts_are_named_apart_from_the_table(tmp_path):
    thrice = Image.new("RGB", (1800, 450))
    for left in (0, 600, 1200):
        thrice.paste(Image.open(SCANS / "table.jpg").reduce(2), (left, 0))
    thrice.save(tmp_path / "thrice.png")
    done = rummikub("scan", tmp_path / "thrice.png", "--rule", "copies=2")
    assert len(parse_table(done.stdout)) == 3 * len(TABLE)
    assert "tile 1: o7 may be " in done.stderr


def test_advice_is_an_answer(tmp_path):
    Image.new("RGB", (640, 480), "green").save(tmp_path / "felt.png")
    done = rummikub("scan", tmp_path / "felt.png")
    assert (done.returncode, done.stdout) == (0, "")
    assert "No face-up tile" in done.stderr


def test_a_missing_file_is_named():
    done = rummikub("scan", "nowhere.jpg")
    assert (done.returncode, done.stderr.split(":")[1]) == (2, " Cannot read nowhere.jpg")


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("rummikub.camera")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    done = rummikub("scan", SCANS / "table.jpg")
    assert done.returncode == 2
    assert 'pip install ".[camera]"' in done.stderr
