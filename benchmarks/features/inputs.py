"""What every interface is given: a small input and a large one, both made from a seed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.review.people_games import play_on
from benchmarks.server.serving import table_codes
from rummikub import Game, Record, Rules, View
from rummikub.bots import LADDER_NAMES
from rummikub.core.game import states
from rummikub.core.tiles import Table
from rummikub.device.backup import make_backup
from rummikub.device.memory_storage import MemoryStorage
from rummikub.device.store import DeviceStore
from rummikub.operations.app_only import DEVICE
from rummikub.tables.events import GameEnded
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState
from tests.browser.photos import FULL_TABLE, TABLE
from tests.support.messes import muddled

TABLE_CODE = "ZZZZZZ"
"""Of the table with a game in progress."""
_GAMES = 6
_PLAYERS = (*LADDER_NAMES, "hoarder", "patient")
"""The last two make for long games and big racks."""


@dataclass(frozen=True)
class Size:
    players: int
    rules: Rules
    deals: int
    """The games that are timed are the longest of so many."""
    past_games: int
    names: int
    photo: Path
    megapixels: int


LOOSEST = Rules(runs="circular", joker_reuse="free", opening_turn="play_on")
SIZES = {
    "small": Size(2, Rules(), 6, past_games=20, names=16, photo=TABLE, megapixels=1),
    "large": Size(6, LOOSEST, 60, past_games=500, names=256, photo=FULL_TABLE, megapixels=12),
}


class Inputs:
    """All is made at once, so that no feature is charged for it. The files are in `folder`."""

    def __init__(self, size: Size, seed: int, folder: Path) -> None:
        self.size, self.seed, self.folder = size, seed, folder
        self.rng = rng = Random(seed)
        line_ups = (rng.choices(_PLAYERS, k=size.players) for _ in range(size.deals))
        played = [self._play(names, size.rules) for names in line_ups]
        self.games = nlargest(_GAMES, played, lambda game: len(game.history))
        self.game = self.games[0]
        self.views: list[View] = [
            state.view() for game in self.games for state in states(game) if not state.is_over
        ]
        self.late = [one for one in states(self.game) if one.turn == 0 and not one.is_over][-1]
        """The longest game, at the first seat's last turn."""
        self.messes: list[Table] = [
            muddled(rng, game.table, game.rules, moves=3 * size.players) for game in self.games
        ]
        self.past_games = [
            self._play(["greedy"] * rng.choice((3, 4)), Rules()) for _ in range(size.past_games)
        ]
        self.names = [f"Player {number}" for number in rng.sample(range(10**6), size.names)]
        self._write_files()

    def table_in_play(self, player: str) -> TableState:
        return _table(TABLE_CODE, player, self.late)

    def _play(self, names: Sequence[str], rules: Rules) -> Game:
        rules = replace(rules, turn_seconds=None)
        game = Game.new(len(names), rules=rules, seed=self.rng.getrandbits(64))
        return play_on(game, names, self.rng)

    async def _backup(self) -> str:
        """The app's. Half of the past games are at the table whose game is in progress."""
        store, half, last = DeviceStore(MemoryStorage()), len(self.past_games) // 2, None
        for code, game in zip(table_codes(half), self.past_games, strict=False):
            await store.save(_table(code, DEVICE, game).with_events(GameEnded), None)
        for number, game in enumerate([*self.past_games[half:], self.late], 1):
            state = replace(_table(TABLE_CODE, DEVICE, game), game_number=number, revision=number)
            await store.save(state.with_events(GameEnded) if game.is_over else state, last)
            last = state
        return await make_backup(store, {})

    def _write_files(self) -> None:
        (self.folder / "games").mkdir()
        texts = {f"games/{at}.txt": str(Record(game)) for at, game in enumerate(self.past_games)}
        texts["game.txt"] = str(Record(self.game))
        texts["positions.jsonl"] = "".join(f'{{"position": "{v.position}"}}\n' for v in self.views)
        texts["names.csv"] = "Name,Paid\n" + "".join(f"{name},yes\n" for name in self.names)
        texts["backup.json"] = asyncio.run(self._backup())
        for name, text in texts.items():
            (self.folder / name).write_text(text, "utf-8")
        photo = Image.open(self.size.photo)
        scale = (self.size.megapixels * 1e6 / (photo.width * photo.height)) ** 0.5
        photo = photo.rotate(self.rng.uniform(-2, 2), Image.Resampling.BILINEAR)
        photo.resize([round(side * scale) for side in photo.size]).save(self.folder / "photo.jpg")


def _table(code: str, player: str, game: Game) -> TableState:
    seats = (Seat("Ann", player), *[Seat("", level="level5")] * (game.players - 1))
    settings = Settings(rules=game.rules, hints=True, pace="slow")
    return TableState(code, (), settings, game_number=1, game=game).with_seating(seats)
