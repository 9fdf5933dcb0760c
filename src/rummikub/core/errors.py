"""The errors that bad input raises. Each message names its cause."""


class RummikubError(ValueError):
    """The base of every error that this package raises for bad input."""


class NotationError(RummikubError):
    """Text that cannot be read as tiles. `word` is the part at fault."""

    def __init__(self, message: str, word: str = "") -> None:
        super().__init__(message)
        self.word = word


class RulesError(RummikubError):
    """An unknown rule option, or a value outside its range."""


class PositionError(RummikubError):
    """Readable tiles that no real game could hold. `tiles` is the notation of those at fault."""

    def __init__(self, message: str, tiles: str = "") -> None:
        super().__init__(message)
        self.tiles = tiles


class RecordError(RummikubError):
    """A game record that is cut off, malformed or holds an illegal move. Lines count from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"
