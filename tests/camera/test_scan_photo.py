"""The real model, on rendered pictures in fonts and inks that it was not trained on."""

import json
import struct
import zlib
from io import BytesIO
from math import dist
from pathlib import Path

import pytest
from PIL import Image, ImageFilter

from rummikub import format_tiles
from rummikub.camera import PhotoError, scan_photo

SCANS = Path(__file__).parents[1] / "fixtures" / "scans"
MODEL = Path(__file__).parents[2] / "src/rummikub/camera/reader.onnx"
ORIENTATION = 274


def picture(name="table"):
    return Image.open(SCANS / f"{name}.jpg")


def truth(name="table"):
    return json.loads((SCANS / f"{name}.json").read_text())


def saved(image, kind="JPEG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def rows(photo):
    return sorted(map(format_tiles, scan_photo(photo).table))


def assert_reads(photo, name="table", scale=1):
    """Each tile, with its corners in their places and in their order."""
    scan, wanted = scan_photo(photo), truth(name)["tiles"]
    assert len(scan.tiles) == len(wanted)
    for one in wanted:
        corners = [(x * scale, y * scale) for x, y in one["corners"]]
        read = min(scan.tiles, key=lambda tile: sum(map(dist, tile.corners, corners)))
        assert str(read.tile) == one["tile"]
        assert max(map(dist, read.corners, corners)) < dist(*corners[:2]) / 3


@pytest.mark.parametrize("name", ["table", "rack", "full-table"])
def test_every_face_up_tile_is_read(name):
    assert_reads(SCANS / f"{name}.jpg", name)


@pytest.mark.parametrize("name", ["table", "full-table"])
def test_rows_are_read_as_they_lie(name):
    assert rows(SCANS / f"{name}.jpg") == sorted(truth(name)["table"])


@pytest.mark.parametrize("degrees", [35, 90, 180, 290])
def test_tiles_may_face_any_way(degrees):
    turned = picture().rotate(degrees, Image.Resampling.BILINEAR, expand=True)
    assert rows(saved(turned)) == sorted(truth()["table"])


@pytest.mark.parametrize("gains", [(1, 0.85, 0.6), (0.8, 0.9, 1), (0.4, 0.4, 0.4)])
def test_warm_cool_or_dim_light_changes_no_colour(gains):
    lit = picture().point([round(value * gain) for gain in gains for value in range(256)])
    assert_reads(saved(lit))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGB"), ("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")],
)
def test_any_way_of_saving_gives_the_same_answer(kind, mode):
    image = picture().quantize(method=Image.Quantize.FASTOCTREE) if mode == "P" else picture()
    assert_reads(saved(image.convert(mode), kind))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("orientation", "degrees"), [(3, 180), (6, 90), (8, 270)])
def test_a_photos_rotation_is_honoured(kind, orientation, degrees):
    (exif := Image.Exif())[ORIENTATION] = orientation
    assert_reads(saved(picture().rotate(degrees, expand=True), kind, exif=exif))


def test_an_iphones_heic_is_read_upright():
    assert_reads(SCANS / "table-on-its-side.heic")


def test_the_corners_in_a_50_megapixel_photo_are_in_its_own_pixels():
    large = picture().resize((8160, 6120), Image.Resampling.NEAREST)
    assert_reads(saved(large), scale=8160 / picture().width)


def test_it_takes_a_name_or_an_open_file():
    with (SCANS / "table.jpg").open("rb") as file:
        assert scan_photo(file) == scan_photo(str(SCANS / "table.jpg"))


def test_a_blurred_photo_gets_advice():
    scan = scan_photo(saved(picture().filter(ImageFilter.GaussianBlur(6.5))))
    assert (scan.advice, scan.tiles) == ("blurred", ())


def test_a_distant_photo_gets_advice():
    room = Image.new("RGB", (1000, 750), "dimgrey")
    room.paste(picture().reduce(7), (400, 300))
    assert scan_photo(saved(room)).advice == "distant"


def test_a_black_and_white_photo_gets_advice():
    assert scan_photo(saved(picture().convert("L"))).advice == "no_colour"


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (2, 3000), (640, 480)])
def test_a_picture_of_nothing_has_no_tiles(size):
    assert scan_photo(saved(Image.new("RGB", size, "ivory"))).advice == "no_tiles"


@pytest.mark.parametrize("side", [7300, 60_000])
def test_a_larger_photo_is_refused_by_its_header_alone(side):
    png = bytearray(saved(Image.new("RGB", (1, 1)), "PNG"))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(PhotoError, match="more than 50 megapixels"):
        scan_photo(bytes(png))


@pytest.mark.parametrize("name", ["table.jpg", "table-on-its-side.heic"])
def test_half_a_file_is_called_damaged(name):
    whole = (SCANS / name).read_bytes()
    with pytest.raises(PhotoError, match="damaged"):
        scan_photo(whole[: len(whole) // 2])


@pytest.mark.parametrize("content", [b"", b"r1 r2 r3", saved(Image.new("P", (9, 9)), "GIF")])
def test_another_kind_of_file_is_told_the_kinds_that_are_read(content):
    with pytest.raises(PhotoError, match="not a JPEG, PNG, WebP or HEIC"):
        scan_photo(content)


def test_the_model_is_small_gives_its_credit_and_names_no_source_file():
    model = MODEL.read_bytes()
    assert len(model) <= 3_000_000
    assert "Jonas Bühler".encode() in model
    assert b'.py"' not in model
