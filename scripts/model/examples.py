"""What games teach: a row for each turn of a player, kept in order, with how the game ended."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

Array = Any


@dataclass
class Episode:
    """One player's turns in one game. Each is the turn's figures, followed by its choice's."""

    made: list[Sequence[float]] = field(default_factory=list)
    meant: list[Sequence[float]] = field(default_factory=list)
    """The choice that their own strategy gave. They made another if they were told to explore."""
    signs: list[Sequence[float]] = field(default_factory=list)
    """Of a person's style."""
    won: float = 0


class Examples(NamedTuple):
    made: Array
    meant: Array
    """Only for the rows that `explored`."""
    explored: Array
    is_last: Array
    won: Array
    signs: Array

    @classmethod
    def of(cls, episodes: Iterable[Episode]) -> "Examples":
        rows = [(one, turn) for one in episodes for turn in range(len(one.made))]
        explored = [one.made[turn] != one.meant[turn] for one, turn in rows]
        made = np.array([one.made[turn] for one, turn in rows], np.float16)
        meant = [one.meant[n] for (one, n), did in zip(rows, explored, strict=True) if did]
        return cls(
            made,
            np.array(meant, np.float16).reshape(-1, made.shape[1]),
            np.array(explored),
            np.array([turn == len(one.made) - 1 for one, turn in rows]),
            np.array([one.won for one, _ in rows], np.float32),
            np.array([one.signs[turn] if one.signs else () for one, turn in rows], np.float32),
        )

    @classmethod
    def joined(cls, parts: Iterable["Examples"]) -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @classmethod
    def load(cls, file: Path) -> "Examples":
        with np.load(file) as arrays:
            return cls(**arrays)

    def save(self, file: Path) -> None:
        """Whole or not at all, so that training can be stopped at any moment."""
        np.savez(part := file.with_suffix(".part.npz"), **self._asdict())
        part.replace(file)
