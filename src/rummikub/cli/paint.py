"""Tiles in the terminal. They are written in notation, so they read without colour too."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from rummikub.core.tiles import Colour, Tile, Tiles

_INKS = {
    Colour.BLACK: "#1c1c1c",
    Colour.BLUE: "#005fd7",
    Colour.ORANGE: "#af5f00",
    Colour.RED: "#d70000",
    None: "#8700af",
}


def console() -> Console:
    """A console that takes nothing in a string for markup."""
    return Console(markup=False, emoji=False, highlight=False)


def paint_tiles(tiles: Iterable[Tile]) -> Text:
    return Text(" ").join(Text(str(t), f"bold {_INKS[t.colour]} on #ffffd7") for t in tiles)


def paint_table(table: Iterable[Tiles]) -> Text:
    return Text(" / ").join(map(paint_tiles, table))


def printable(name: str) -> str:
    """A player's name with nothing in it that a terminal would act on."""
    return "".join(character if character.isprintable() else "?" for character in name)
