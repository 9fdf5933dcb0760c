"""The page's reading of an image file's header, held to what Pillow wrote."""

import io
import struct
from base64 import b64encode
from pathlib import Path
from random import Random

from PIL import ExifTags, Image

from tests.support.client import ask_node

KINDS = [
    ("jpeg", {}),
    ("jpeg", {"progressive": True}),
    ("png", {}),
    ("webp", {}),
    ("webp", {"lossless": True}),
    ("avif", {"speed": 10}),
]


def headers_of(files):
    texts = [b64encode(file).decode() for file in files]
    return ask_node(Path(__file__).with_name("read_headers.js"), texts)


def images(rng, count):
    for _ in range(count):
        (kind, options), size = rng.choice(KINDS), (rng.randint(1, 600), rng.randint(1, 600))
        orientation = rng.choice([None, rng.randint(1, 8)]) if kind != "avif" else None
        exif, file = Image.Exif(), io.BytesIO()
        exif.endian = rng.choice("<>")
        exif.update({ExifTags.Base.Make: "A phone", ExifTags.Base.Orientation: orientation})
        Image.new("RGB", size).save(file, kind, **options | ({"exif": exif} if orientation else {}))
        yield file.getvalue(), [kind, *size, None if kind == "jpeg" else orientation, False]


def test_it_gives_the_format_the_size_and_any_orientation_that_a_browser_may_miss():
    files, wanted = zip(*images(Random(0), 80), strict=True)
    assert headers_of(files) == list(wanted)


def test_a_file_that_is_cut_short_is_never_taken_for_whole():
    rng = Random(1)
    files = [file for file, (kind, *_) in images(rng, 80) if kind != "avif"]
    cut = [file[: rng.randrange(12, len(file))] for file in files for _ in range(5)]
    assert all(header == "damaged" or header[-1] for header in headers_of(cut))


def test_the_size_of_a_heic_is_that_of_the_whole_and_not_of_a_part():
    def box(name, *contents):
        return struct.pack(">I4s", 8 + sum(map(len, contents)), name) + b"".join(contents)

    sizes = [box(b"ispe", struct.pack(">III", 0, *size)) for size in [(512, 512), (8064, 6048)]]
    meta = box(b"meta", bytes(4), box(b"hdlr", bytes(24)), box(b"iprp", box(b"ipco", *sizes)))
    file = box(b"ftyp", b"heic", bytes(4)) + meta + box(b"mdat", bytes(40))
    assert headers_of([file]) == [["heic", 8064, 6048, None, False]]
