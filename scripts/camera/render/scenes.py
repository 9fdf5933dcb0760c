"""Whole scenes, each from its own seed: small ones to train on, and full tables to measure on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from scripts.camera.arrays import UNIT_SQUARE, Mask, Pixels, Quad, Rgb, Rng, log_uniform
from scripts.camera.labelled import Labelled, LabelledTile, as_jpeg
from scripts.camera.render import optics, props, textures
from scripts.camera.render.editions import Edition
from scripts.camera.render.layouts import Layout
from scripts.camera.render.view import Canvas, View

_BLACK = np.zeros(3, np.float32)


@dataclass(frozen=True)
class FromPhotos:
    """What rendered scenes borrow from the photos."""

    jokers: list[Mask] = field(default_factory=list)
    surfaces: Sequence[Pixels] = ()


def training_scene(rng: Rng, borrowed: FromPhotos) -> Labelled:
    """A part of a photo. Its far edge is seen at more of a slant than its middle."""
    u = rng.uniform
    pixels = log_uniform(rng, 24, 80) if rng.random() < 0.86 else log_uniform(rng, 80, 220)
    size = (448, 336) if pixels > 34 else (320, 240)
    slant = np.radians(u(0, 42) if rng.random() < 0.7 else u(42, 66))
    view = View(size, pixels, slant, max(u(900, 1800), 8 * pixels), _any_roll(rng))
    edition = Edition(rng, round(pixels * 1.25), borrowed.jokers, held_out=False)
    layout = Layout(rng, edition, lambda: view.anywhere(rng), copies=4)
    kind, room = rng.random(), size[0] * size[1] / pixels**2 / np.cos(slant)
    if kind < 0.22:
        layout.add_rack()
    elif kind < 0.34:
        layout.add_cluster()
    for _ in range(int(room * u(0.04, 0.2)) + 1 if kind < 0.7 else 0):
        layout.add_row()
    face_up = 1 if rng.random() < 0.6 else u(0.2, 0.9)
    for _ in range(int(room * u(0, 0.08) if kind < 0.7 else room * u(0.1, 0.5)) + 1):
        layout.add_loose(face_up=rng.random() < face_up)

    canvas = Canvas(_surface(rng, size, borrowed))
    for _ in range(rng.choice([0, 1, 1, 2])):
        props.draw_prop(rng, canvas, view)
    _draw_blocks(rng, canvas, view, edition, layout)
    if rng.random() < 0.04:
        props.draw_hand(rng, canvas, view)
    blur = pixels * (log_uniform(rng, 0.03, 0.1) if rng.random() < 0.06 else 0)
    blur += u(0.3, min(1.3, pixels / 35))
    return _finished(rng, canvas, view, edition, layout, blur)


def held_out_table(
    rng: Rng, tiles: int = 100, size: tuple[int, int] = (2048, 1536), slant: float = 40
) -> Labelled:
    """A game in progress, in fonts and inks that no training scene has, at up to that slant."""
    pixels = np.sqrt(size[0] * size[1] / max(tiles, 20) / rng.uniform(7, 9))
    angle = np.radians(rng.uniform(0, slant))
    view = View(size, pixels, angle, 0.8 * max(size), rng.normal(0, 0.08))
    edition = Edition(rng, round(pixels * 1.4), [], held_out=True)
    layout = Layout(rng, edition, lambda: view.anywhere(rng), copies=2 if tiles <= 106 else 3)
    for _ in range(tiles):
        if layout.face_up < tiles:
            layout.add_row(view.shows)
    for _ in range(tiles // 8):
        layout.add_loose(face_up=False)
    canvas = Canvas(_surface(rng, size, FromPhotos()))
    for _ in range(2):
        props.draw_prop(rng, canvas, view)
    _draw_blocks(rng, canvas, view, edition, layout)
    return _finished(rng, canvas, view, edition, layout, rng.uniform(0.5, 1.2))


def held_out_rack(rng: Rng) -> Labelled:
    view = View((1200, 900), 85, np.radians(rng.uniform(0, 30)), 1000, rng.normal(0, 0.05))
    edition = Edition(rng, 110, [], held_out=True)
    layout = Layout(rng, edition, lambda: np.zeros(2, np.float32))
    layout.add_rack()
    canvas = Canvas(_surface(rng, view.size, FromPhotos()))
    _draw_blocks(rng, canvas, view, edition, layout)
    return _finished(rng, canvas, view, edition, layout, rng.uniform(0.5, 1.2))


def _any_roll(rng: Rng) -> float:
    return rng.normal(0, 0.1) if rng.random() < 0.7 else rng.uniform(-np.pi, np.pi)


def _surface(rng: Rng, size: tuple[int, int], borrowed: FromPhotos) -> Rgb:
    if borrowed.surfaces and rng.random() < 0.16:
        texture = borrowed.surfaces[rng.integers(len(borrowed.surfaces))] / np.float32(230)
    else:
        texture = textures.any_surface(rng, 320 if max(size) < 1000 else 900)
    scale = log_uniform(rng, 0.8, 1.6 if rng.random() < 0.7 else 6) * max(size) / len(texture)
    matrix = cv2.getRotationMatrix2D(np.divide(size, 2), rng.uniform(0, 360), scale)
    return cv2.warpAffine(np.float32(texture), matrix, size, borderMode=cv2.BORDER_REFLECT)


def _draw_blocks(rng: Rng, canvas: Canvas, view: View, edition: Edition, layout: Layout) -> None:
    u, thickness = rng.uniform, edition.thickness
    fall, darkness, softness = rng.normal(0, 0.09, 2), u(0.1, 0.6), u(0.02, 0.08) * edition.pixels
    side = edition.colour * u(0.6, 1.02)
    rack = np.float32([u(0.04, 0.2)] * 3) if rng.random() < 0.6 else textures.any_colour(rng)
    for block in layout.blocks:
        canvas.fill(view.project(block.quad + fall), _BLACK, darkness, softness)
    for block in layout.blocks:
        ends = [view.project(block.quad, z) for z in (0, thickness)]
        canvas.fill(cv2.convexHull(np.concatenate(ends))[:, 0], rack if block.is_shelf else side)
    for label, block in enumerate(layout.blocks):
        top = view.project(block.quad, thickness)
        if block.is_shelf:
            canvas.fill(top, rack * u(0.7, 1.3))
            continue
        face = edition.face(block.tile)
        sheen = u(0, 0.35) if rng.random() < 0.06 else 0
        face[..., :3] = face[..., :3] * (u(0.96, 1.03) - sheen) + sheen
        canvas.fill(top, side * 0.85, 0.8)
        canvas.paste(face, top, label)


def _finished(
    rng: Rng, canvas: Canvas, view: View, edition: Edition, layout: Layout, blur: float
) -> Labelled:
    tiles, rows = [], defaultdict(list)
    for label, block in enumerate(layout.blocks):
        if not block.is_shelf:
            quad, tile = view.project(block.quad, edition.thickness), block.tile
            ink = None if tile is None or tile.is_joker else edition.inks[tile.colour]
            tiles.append(LabelledTile(tile, quad, _visible(canvas, edition, quad, label), ink))
            if tile is not None and block.row is not None:
                rows[block.row].append(tile)
    jpeg = as_jpeg(optics.photograph(rng, canvas.image, blur), int(rng.integers(60, 96)))
    return Labelled(jpeg, tiles, list(rows.values()), blur)


def _visible(canvas: Canvas, edition: Edition, quad: Quad, label: int) -> float:
    grid = np.meshgrid(np.linspace(0.22, 0.78, 5), np.linspace(*edition.numeral_span, 5))
    matrix = cv2.getPerspectiveTransform(UNIT_SQUARE, quad)
    x, y = np.floor(cv2.perspectiveTransform(np.dstack(grid), matrix)).astype(int).reshape(-1, 2).T
    height, width = canvas.labels.shape
    inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return float((canvas.labels[y[inside], x[inside]] == label).sum() / len(x))
