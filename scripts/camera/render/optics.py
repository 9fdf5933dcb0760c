"""What the room's light and a phone's camera do to a scene."""

import cv2
import numpy as np

from scripts.camera.arrays import Pixels, Rgb, Rng, log_uniform
from scripts.camera.render.textures import noise

_COARSE = 8
"""Light varies slowly, so it is worked out at this fraction of the size."""


def photograph(rng: Rng, scene: Rgb, blur: float) -> Pixels:
    """`blur` is a standard deviation, in pixels."""
    u = rng.uniform
    gain, glare = _light(rng, *scene.shape[:2])
    image = cv2.add(cv2.multiply(scene, gain), glare)
    image = (
        _shaken(rng, image, blur) if rng.random() < 0.3 else cv2.GaussianBlur(image, (0, 0), blur)
    )
    grain = noise(rng, len(image), image.shape[1] * 3, len(image) / 1.5, image.shape[1] * 2)
    image = cv2.scaleAdd(grain.reshape(image.shape), log_uniform(rng, 0.002, 0.025), image)
    if rng.random() < 0.5:
        sharpen = u(0, 0.9)
        soft = cv2.GaussianBlur(image, (0, 0), u(0.8, 2))
        image = cv2.addWeighted(image, 1 + sharpen, soft, -sharpen, 0)
    return develop(rng, cv2.convertScaleAbs(np.maximum(image, 0), alpha=255))


def develop(rng: Rng, pixels: Pixels) -> Pixels:
    """A phone's own taste in saturation and contrast."""
    saturation = rng.uniform(0.7, 1.25)
    mix = saturation * np.eye(3) + (1 - saturation) * np.array([[0.3, 0.59, 0.11]] * 3)
    curve = np.linspace(0, 1, 256) ** log_uniform(rng, 0.75, 1.35)
    return cv2.LUT(cv2.transform(pixels, mix), np.uint8(curve * 255))


def any_cast(rng: Rng) -> Rgb:
    """The colour of the light that white balance left, more often warm than cool."""
    warmth = np.clip(rng.normal(0.05, 0.13), -0.22, 0.45)
    cast = np.exp([0.45 * warmth, rng.normal(0, 0.02), -warmth])
    return np.float32(cast / cast.max())


def _light(rng: Rng, height: int, width: int) -> tuple[Rgb, Rgb]:
    u = rng.uniform
    shape = height // _COARSE, width // _COARSE
    light = u(0.62, 1.12) * np.exp(noise(rng, *shape, 0, 0) * u(0, 0.16))
    cast = any_cast(rng)
    gain = light[..., None] * cast
    if rng.random() < 0.4:  # a shadow, which another lamp or the window lights
        shadow = np.clip((noise(rng, *shape, 1, 1) - 0.3) * log_uniform(rng, 1, 15), 0, 1)
        other = (1 + (any_cast(rng) / cast - 1) * u(0, 0.7)) * u(0.45, 0.85)
        gain *= 1 + (other - 1) * shadow[..., None]
    glare = np.full_like(gain, u(0, 0.05))
    if rng.random() < 0.35:
        y, x = np.indices(shape) / max(shape)
        spot = np.exp(
            -((x - u(0, 1)) ** 2 + (y - u(0, 0.75)) ** 2) / log_uniform(rng, 0.05, 0.4) ** 2
        )
        veil = spot[..., None] * u(0.1, 0.55)
        gain, glare = gain * (1 - 0.8 * veil), glare + veil * np.sqrt(cast)
    return tuple(cv2.resize(np.float32(field), (width, height)) for field in (gain, glare))


def _shaken(rng: Rng, image: Rgb, blur: float) -> Rgb:
    """A straight streak that spreads the light as far."""
    reach = int(blur * 2.5) + 1
    y, x = np.indices((2 * reach + 1,) * 2) - reach
    angle = rng.uniform(0, np.pi)
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    streak = np.clip(blur * 2.2 - np.abs(along), 0, 1) * np.exp(-(across**2) / 0.6)
    return cv2.filter2D(image, -1, np.float32(streak / streak.sum()))
