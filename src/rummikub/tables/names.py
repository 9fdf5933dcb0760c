"""What people call themselves."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from rummikub.tables.errors import require

MAX_NAME_LENGTH = 24

NO_NAME = "?"
"""For someone who has had all that was kept about them deleted. It reads in any language."""

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Unicode counts these as letters and symbols, but they print nothing."""
_LOOKS_DELETED = re.compile(r"(\?+[0-9]*)?")


def read_name(text: object, most: int = MAX_NAME_LENGTH) -> str:
    if not isinstance(text, str):
        raise ValueError("a name is given as text")
    name = " ".join(text.split())
    if not 0 < len(name) <= most:
        raise ValueError(f"a name has 1 to {most} characters")
    for character in name:
        is_control = unicodedata.category(character) in ("Cc", "Cs")
        if is_control or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS:
            raise ValueError("a name cannot hold control characters")
    seen = (one for one in name_key(name) if unicodedata.category(one)[0] not in "MZ")
    require(not _LOOKS_DELETED.fullmatch("".join(seen)), "bad_name")
    return name


Name = Annotated[str, read_name]


def name_key(name: str) -> str:
    """The same for names that differ only in case, or in what cannot be seen."""
    if name.isascii():  # every snapshot asks, and the rest is slow
        return " ".join(name.lower().split())
    seen = (c for c in name if c not in _BLANK_LETTERS and unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def distinct_name(name: str, others: Iterable[str]) -> str:
    """A second Ann is "Ann 2", and a second "Player 3" is "Player 4"."""
    return _first_free(name, set(map(name_key, others)))


def distinct_names(names: Iterable[str]) -> list[str]:
    """The first of any namesakes keeps the name."""
    distinct = list(names)
    keys = list(map(name_key, distinct))
    taken, met = set(keys), set()
    for place, key in enumerate(keys):
        if key in met:
            distinct[place] = _first_free(distinct[place], taken)
            taken.add(name_key(distinct[place]))
        met.add(key)
    return distinct


def _first_free(name: str, taken: set[str]) -> str:
    while name_key(name) in taken:
        numbered = re.fullmatch("(.+) ([0-9]{1,3})", name)
        stem, number = (numbered[1], int(numbered[2])) if numbered else (name, 1)
        ending = f" {number + 1}"
        name = stem[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending
    return name
