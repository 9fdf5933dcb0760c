"""Noise, and the surfaces that are made of it: wood, cloth, stone and patterns."""

import cv2
import numpy as np

from scripts.camera.arrays import Floats, Mask, Rgb, Rng, log_uniform


def noise(rng: Rng, height: int, width: int, rows: float, columns: float) -> Floats:
    """Smooth, with about so many bumps down and across, and a deviation near 1."""
    coarse = rng.standard_normal((int(rows) + 2, int(columns) + 2), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def blend(image: Rgb, colour: Rgb, mask: Mask) -> None:
    image += (colour - image) * mask[..., None]


def any_colour(rng: Rng) -> Rgb:
    grey = rng.uniform(0.03, 1)
    return np.float32(grey + (rng.random(3) - grey) * rng.random() ** 1.5)


def wood(rng: Rng, height: int, width: int, colour: Rgb) -> Rgb:
    grain = noise(rng, height, width, log_uniform(rng, 8, height / 2), rng.uniform(1, 8))
    grain += noise(rng, height, width, height / 3, width / 20) * rng.random()
    return colour * (1 + grain * np.float32(rng.uniform(0.02, 0.12)))[..., None]


def any_surface(rng: Rng, size: int) -> Rgb:
    """A square of table top."""
    return rng.choice([_planks, _planks, _plain, _plain, _cloth, _weave, _stone, _checks, _print])(
        rng, size
    )


def _planks(rng: Rng, size: int) -> Rgb:
    colour = np.float32([1, rng.uniform(0.6, 0.88), 0]) * np.float32(rng.uniform(0.25, 0.92))
    colour[2] = colour[1] * rng.uniform(0.55, 0.85)
    surface = wood(rng, size, size, colour)
    surface[:: rng.integers(size // 8, size * 2)] *= 0.6
    return surface


def _plain(rng: Rng, size: int) -> Rgb:
    """Half of these are as pale as a tile."""
    pale = np.float32(rng.uniform(0.7, 0.97) * np.cumprod([1, *rng.uniform(0.92, 1.02, 2)]))
    colour = pale if rng.random() < 0.5 else any_colour(rng)
    return (
        colour
        * (1 + noise(rng, size, size, 200, 200) * np.float32(rng.uniform(0, 0.04)))[..., None]
    )


def _cloth(rng: Rng, size: int) -> Rgb:
    threads = log_uniform(rng, 30, size / 2)
    weave = noise(rng, size, size, threads, 3) * rng.random()
    weave += noise(rng, size, size, 3, threads) * rng.random()
    weave += noise(rng, size, size, threads, threads) * rng.random()
    return any_colour(rng) * (1 + weave * np.float32(rng.uniform(0.05, 0.35)))[..., None]


def _weave(rng: Rng, size: int) -> Rgb:
    """Coarse enough that a knot can be as large as a tile."""
    period = log_uniform(rng, 6, 50)
    y, x = np.indices((size, size), np.float32) / period
    y, x = (one + noise(rng, size, size, 12, 12) * rng.uniform(0.02, 0.25) for one in (y, x))
    x *= rng.uniform(0.5, 2)
    is_warp = (x.astype(int) + y.astype(int)) % 2 == 0
    threads = np.abs(np.sin(np.pi * np.where(is_warp, x, y))) ** rng.uniform(0.1, 0.8)
    knots = noise(rng, size, size, size / period, size / period)
    fibres = noise(rng, size, size, size / 8, size / 2) * rng.uniform(0, 0.1)
    surface = _plain(rng, size) * np.float32(0.3 + 0.7 * threads + fibres)[..., None]
    blend(
        surface, any_colour(rng) * 0.4, np.float32(np.clip(knots * 2 - rng.uniform(0, 2), 0, 0.9))
    )
    return surface


def _stone(rng: Rng, size: int) -> Rgb:
    field = sum(noise(rng, size, size, n, n) / n**0.8 for n in (2, 6, 20, 70))
    surface = _plain(rng, size)
    blend(surface, any_colour(rng) * 0.6, np.exp(-np.abs(field) * log_uniform(rng, 4, 60)))
    return surface


def _checks(rng: Rng, size: int) -> Rgb:
    period = log_uniform(rng, 10, size / 3)
    stripes = np.float32(np.arange(size) % period < period * rng.uniform(0.05, 0.6))
    surface = _plain(rng, size)
    blend(surface, any_colour(rng), (stripes[:, None] + stripes * (rng.random() < 0.75)) / 2)
    return surface


def _print(rng: Rng, size: int) -> Rgb:
    surface = _plain(rng, size)
    for _ in range(rng.integers(1, 5)):
        bumps = log_uniform(rng, 6, 70)
        field = noise(rng, size, size, bumps, bumps)
        shapes = field - rng.uniform(0.6, 1.6) if rng.random() < 0.7 else 0.2 - np.abs(field - 1)
        blend(surface, any_colour(rng), np.clip(shapes * 10, 0, 1, dtype=np.float32))
    return surface
