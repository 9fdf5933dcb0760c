"""From a photo's file to the pixels that the model takes."""

from io import BytesIO
from os import PathLike
from typing import BinaryIO

import pi_heif
from PIL import Image, ImageOps, UnidentifiedImageError

from rummikub.core.errors import RummikubError
from rummikub.scan.found import MAX_PHOTO_PIXELS, PHOTO_SIDE

Photo = str | PathLike[str] | bytes | BinaryIO
"""A file's name, its bytes, or the open file."""

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_TOO_LARGE = "The photo has more than 50 megapixels. Take or save it at a smaller size."

pi_heif.register_heif_opener()


class PhotoError(RummikubError):
    """A file that cannot be read as a photo."""


def open_photo(photo: Photo) -> tuple[Image.Image, float]:
    """The photo upright, reduced and in RGBA, and the factor by which it was reduced."""
    try:
        with Image.open(
            BytesIO(photo) if isinstance(photo, bytes) else photo, "r", _FORMATS
        ) as image:
            if image.width * image.height <= MAX_PHOTO_PIXELS:
                return _reduced(image), max(1, max(image.size) / PHOTO_SIDE)
    except Image.DecompressionBombError as error:
        raise PhotoError(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise PhotoError(
            "The file is not a JPEG, PNG, WebP or HEIC photo, or is damaged."
        ) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if reason := getattr(error, "strerror", None):
            raise PhotoError(f"Cannot read the photo: {reason}.") from error
        raise PhotoError("The photo is damaged, or only part of it was saved.") from error
    raise PhotoError(_TOO_LARGE)


def _reduced(image: Image.Image) -> Image.Image:
    """Takes the same steps as the page's canvas, so that both give the model the same pixels."""
    ImageOps.exif_transpose(image, in_place=True)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    elif image.mode != "RGB":
        image = image.convert("RGB")
    shrink = max(1, max(image.size) / PHOTO_SIDE)
    width, height = (max(1, round(side / shrink)) for side in image.size)
    while max(image.size) > 2 * PHOTO_SIDE:
        image = image.reduce(2)
    if shrink > 1:
        whole = (0, 0, *image.size)
        image = image.transform(
            (width, height), Image.Transform.EXTENT, whole, Image.Resampling.BILINEAR
        )
    return image.convert("RGBA")
