"""A user's own bot, named as `module:Class`: making one, and asking it for a move.

To make one imports its module, so the name must come from the command line and nowhere else.
"""

import hashlib
import pkgutil
import re
from pathlib import Path
from traceback import extract_tb

from rummikub.bots.base import Bot, construct
from rummikub.bots.roster import make_bot
from rummikub.core.errors import RummikubError
from rummikub.core.game import Game, View
from rummikub.core.moves import Draw, Move, Pass, Play
from rummikub.core.refusal import IllegalMoveError

_DOTTED = r"[^\W\d]\w*(\.[^\W\d]\w*)*"
_NAME = re.compile(f"{_DOTTED}:{_DOTTED}")
_LONGEST_NAME = 200


class BotError(RummikubError):
    """A bot gave no legal move. The message says why, and calls the bot "it"."""


def is_custom(name: object) -> bool:
    return isinstance(name, str) and len(name) <= _LONGEST_NAME and bool(_NAME.fullmatch(name))


def short_name(name: str) -> str:
    """The class alone."""
    return re.split("[:.]", name)[-1]


def load_bot(name: str, seed: int, *, tidy: bool = False) -> Bot:
    """A fresh bot for one game. A user's class is given the seed if it has that parameter."""
    if ":" not in name:
        try:
            return make_bot(name, seed=seed, tidy=tidy)
        except RummikubError as error:
            raise RummikubError(f"{error} Give your own as module:Name.") from None
    try:
        bot = construct(pkgutil.resolve_name(name), seed=seed)
    except (Exception, SystemExit) as error:
        advice = " Name the module without '.py'." if ".py:" in name else ""
        raise RummikubError(f"Cannot make the bot {name}. {describe(error)}.{advice}") from error
    if not callable(getattr(bot, "choose", None)):
        raise RummikubError(f"{name} is not a bot: it has no method choose(view).")
    return bot


def code_digest(name: str) -> str:
    """Of the file that the name imports. What that file imports or reads is not counted."""
    module = pkgutil.resolve_name(name.partition(":")[0])
    file = Path(getattr(module, "__file__", None) or "")
    return hashlib.sha256(file.read_bytes() if file.is_file() else b"").hexdigest()


def ask(bot: Bot, view: View) -> Move:
    """The bot's move, which the referee has yet to judge. Raises `BotError` if it gives none."""
    try:
        move = bot.choose(view)
    except (Exception, SystemExit) as error:
        frame = extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}, line {frame.lineno}"
        raise BotError(f"It raised {describe(error)} ({where}).") from error
    if not isinstance(move, Play | Draw | Pass):
        raise BotError(f"It returned {type(move).__name__}, not a Play, Draw or Pass.")
    return move


def after_move(game: Game, move: Move) -> Game:
    """Raises `BotError` if the move is illegal."""
    try:
        return game.apply(move)
    except IllegalMoveError as error:
        raise BotError(f"Its move was illegal ({error.reason}). {error}") from error


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(":. ")
