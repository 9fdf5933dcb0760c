"""What else is on a table and is no tile: hands, cups, paper and the box."""

import string

import cv2
import numpy as np

from scripts.camera.arrays import UNIT_SQUARE, Floats, Rng, log_uniform, turned
from scripts.camera.render import fonts, textures
from scripts.camera.render.view import Canvas, View

_BLACK = np.zeros(3, np.float32)


def draw_prop(rng: Rng, canvas: Canvas, view: View) -> None:
    rng.choice([draw_hand, _draw_cup, _draw_paper, _draw_paper])(rng, canvas, view)


def draw_hand(rng: Rng, canvas: Canvas, view: View) -> None:
    u = rng.uniform
    where, angle = view.anywhere(rng), u(-np.pi, np.pi)
    skin = np.float32(u(0.35, 0.95) * np.cumprod([1, u(0.68, 0.82), u(0.78, 0.92)]))
    parts = [(_ellipse(1.7, 2.0), 1.0), (_ellipse(1.1, 4) + (0, 4.5), 0.95)]  # noqa: RUF005
    for spread in (-1.0, -0.35, -0.1, 0.12, 0.38):
        length, lean = u(1.2, 2), spread + u(-0.08, 0.08)
        finger = _ellipse(0.37, length) - (0, 1.2 + length)
        nail = _ellipse(0.2, 0.27) - (0, 0.85 + 2 * length)
        parts += [(turned(finger, lean), u(0.9, 1.05)), (turned(nail, lean), 1.15)]
    for shape, light in parts:
        outline = view.project(turned(shape, angle) + where)
        canvas.fill(outline + 3, _BLACK, 0.25, 3)
        canvas.fill(outline, skin * light)


def _draw_cup(rng: Rng, canvas: Canvas, view: View) -> None:
    where, radius, height = view.anywhere(rng), log_uniform(rng, 0.4, 2), rng.uniform(0.1, 3)
    china = np.float32([0.93, 0.92, 0.88]) if rng.random() < 0.6 else textures.any_colour(rng)
    rim = _ellipse(radius, radius) + where
    body = cv2.convexHull(np.concatenate([view.project(rim), view.project(rim, height)]))[:, 0]
    canvas.fill(body + 4, _BLACK, 0.35, 4)
    canvas.fill(body, china * 0.85)
    canvas.fill(view.project(rim, height), china)
    drink = (rim - where) * rng.uniform(0.4, 0.9) + where
    canvas.fill(view.project(drink, height), textures.any_colour(rng) * 0.6)


def _draw_paper(rng: Rng, canvas: Canvas, view: View) -> None:
    """A score pad or a lid, with writing of any size, printed or moulded."""
    width, height = rng.uniform(2.5, 8, 2)
    sheet = np.ones((round(height * 40), round(width * 40), 4), np.float32)
    sheet[..., :3] = rng.uniform(0.85, 1) if rng.random() < 0.6 else textures.any_colour(rng)
    font, line = fonts.any_font(rng), round(log_uniform(rng, 8, 60))
    ink = textures.any_colour(rng) * (0.4 if rng.random() < 0.5 else 1)
    is_moulded = rng.random() < 0.25
    alphabet = list(string.digits if rng.random() < 0.5 else string.ascii_letters)
    for top in range(4, len(sheet) - line, round(line * rng.uniform(1.3, 2.2))):
        left = rng.integers(2, 20)
        while True:
            letter = fonts.glyph(font, rng.choice(alphabet))
            size = max(1, letter.shape[1] * line // 96), line
            if left + size[0] >= sheet.shape[1]:
                break
            mask = cv2.resize(letter, size, interpolation=cv2.INTER_AREA)
            area = sheet[top : top + line, left : left + size[0], :3]
            if is_moulded:
                area += (np.roll(mask, (1, 1), (0, 1)) - mask)[..., None] * 0.2
            else:
                textures.blend(area, ink, mask)
            left += (
                size[0] + 1 + round(line * (0.1 if rng.random() < 0.65 else rng.uniform(0.5, 2)))
            )
    outline = turned((UNIT_SQUARE - 0.5) * (width, height), rng.uniform(-np.pi, np.pi))
    canvas.paste(sheet, view.project(outline + view.anywhere(rng)))


def _ellipse(across: float, along: float) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    return np.float32(np.stack([across * np.cos(angles), along * np.sin(angles)], 1))
