"""Output to the terminal. Tiles are written in notation, so they read without colour too."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from rummikub.core.tiles import Colour, Tile, Tiles

# Middle tones, which read on dark and light terminals alike. Black takes the text's own colour.
_COLOURS = {
    Colour.BLACK: "default",
    Colour.BLUE: "#0087ff",
    Colour.ORANGE: "#d78700",
    Colour.RED: "#ff0000",
    None: "#af5fff",
}


def console() -> Console:
    """A console that takes nothing in a string for markup."""
    return Console(markup=False, emoji=False, highlight=False)


def coloured_tiles(tiles: Iterable[Tile]) -> Text:
    return Text(" ").join(Text(str(t), f"bold {_COLOURS[t.colour]}") for t in tiles)


def coloured_table(table: Iterable[Tiles]) -> Text:
    return Text(" / ").join(map(coloured_tiles, table))


def printable(name: str) -> str:
    """A player's name with nothing in it that a terminal would act on."""
    return "".join(character if character.isprintable() else "?" for character in name)
