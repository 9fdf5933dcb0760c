"""Where a tile is in a photo. A point is a complex number: x + yj, in pixels, with y downwards."""

from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest


@dataclass(frozen=True)
class Outline:
    corners: tuple[complex, ...]
    """Clockwise from the top left of the tile held upright."""

    @cached_property
    def centre(self) -> complex:
        return sum(self.corners) / 4

    @cached_property
    def across(self) -> complex:
        """The vector from its left side to its right."""
        top_left, top_right, bottom_right, bottom_left = self.corners
        return (top_right - top_left + bottom_right - bottom_left) / 2

    @cached_property
    def down(self) -> complex:
        top_left, top_right, bottom_right, bottom_left = self.corners
        return (bottom_left - top_left + bottom_right - top_right) / 2

    @cached_property
    def area(self) -> float:
        return _cross(self.across, self.down)

    def in_tiles(self, step: complex) -> complex:
        """A step in the photo, as this tile's widths across and heights down. Slant cancels out."""
        return complex(_cross(step, self.down), _cross(self.across, step)) / self.area

    def nearest(self, others: list["Outline"], count: int) -> list["Outline"]:
        return nsmallest(count, others, lambda other: abs(other.centre - self.centre))

    def point(self, widths: float, heights: float) -> complex:
        """Measured from its centre."""
        return self.centre + widths * self.across + heights * self.down


def _cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag
