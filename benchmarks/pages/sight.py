"""Whole games in the real page on three phones: does a set leave its row, or go out of sight?

At each of its turns the page makes random moves. It then either draws, or undoes them and plays as
a computer would. The other seats are played by computers, through the protocol.
"""

import argparse
import secrets
import sys
from collections import Counter
from collections.abc import Generator
from contextlib import ExitStack, closing
from itertools import chain, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from rummikub import Game, Play, format_tiles
from rummikub.bots import make_bot
from rummikub.core.notation import format_sets
from rummikub.server.cookies import COOKIE
from tests.browser.hands import SHORT_TAP_GUARDS, expect_state
from tests.support.chromium import launch
from tests.support.server import RunningServer
from tests.support.wire import Device

SCREENS = [(360, 640), (390, 664), (390, 844)]
MOVES_A_TURN = 4
TABLE_IS = """want => [...document.querySelectorAll('[data-set] [data-tile]')]
    .map(tile => tile.dataset.tile).sort().join() === want"""

Screen = tuple[int, int]
Result = dict[str, Any]
Turns = Generator[list[Result], None, None]


def play(browser: Browser, server: RunningServer, screen: Screen, rng: Random) -> Turns:
    """One game. For each of the page's turns with sets out, the results since the last."""
    game = Game.new(rng.randint(2, 4), seed=rng.getrandbits(32))
    racks = [format_tiles(rack) for rack in game.racks]
    table = server.table(racks, pool=format_tiles(game.pool), opened=False)
    bot = make_bot(rng.choice(["easy", "medium"]), seed=rng.getrandbits(32))
    size = {"width": screen[0], "height": screen[1]}
    with ExitStack() as stack:
        context = stack.enter_context(browser.new_context(viewport=size, reduced_motion="reduce"))
        context.add_cookies([{"name": COOKIE, "value": table.devices[0], "url": server.url}])
        context.add_init_script(SHORT_TAP_GUARDS)
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        seats = [Device(server.url, token).enter(table.code) for token in table.devices]
        for seat in seats:
            stack.callback(seat.leave)
        page = context.new_page()
        page.goto(table.url)
        expect_state(page, "my-turn")
        live, results = server.services.tables.live[table.code], []
        while not (game := live.state.game).is_over:
            results += take_turn(page, seats[game.turn], game, bot.choose(game.view()), rng)
            if game.turn == 0 and game.table:
                yield results
                results = []


def take_turn(page: Page, seat: Device, game: Game, move: object, rng: Random) -> list[Result]:
    results, is_ours = [], game.turn == 0
    if is_ours:
        numbers = [rng.random() for _ in range(10 * MOVES_A_TURN)]
        results += page.evaluate("given => sight.act(...given)", [MOVES_A_TURN, numbers])
    if is_ours and isinstance(move, Play):
        results += page.evaluate("sight.undoAll()")
    page.evaluate("sight.remember()")
    turns = seat.catch_up()["game"]["turns"]
    if isinstance(move, Play):
        seat.act("play", table=format_sets(move.table))
    else:
        seat.act("draw")
    after = seat.after_turn(turns + 1)
    page.wait_for_function(TABLE_IS, arg=",".join(sorted(" ".join(after["table"]).split())))
    expect_state(page, "over" if after["end"] else "waiting" if after["turn"] else "my-turn")
    action = "a play arrives" if isinstance(move, Play) else "draw"
    return results + ([] if after["end"] else page.evaluate("a => sight.judgeTurn(a)", action))


def tables(browser: Browser, server: RunningServer, screen: Screen, seed: int) -> Turns:
    rng = Random(seed)
    while True:
        yield from play(browser, server, screen, rng)


def report(screen: Screen, results: list[Result]) -> int:
    """Prints one screen's figures, and gives the number of faults."""
    off_row = Counter(one["action"] for one in results if one["off_row"])
    hidden = [one for one in results if one["hidden"]]
    unshowable = [
        one for one in hidden if one["action"] == "a play arrives" and one["too_far_apart"]
    ]
    missed = Counter(one["action"] for one in hidden) - Counter(one["action"] for one in unshowable)
    shifts = [one["shift"] for one in results if one["shift"] > 2]
    print(f"{screen[0]}x{screen[1]}: {dict(Counter(one['action'] for one in results))}")
    print(
        f"  {len(results)} actions, {sum(one['scrolls'] for one in results)} on a scrolling table"
    )
    print(f"  off its row {off_row.total()} {dict(off_row) or ''}")
    print(f"  out of sight {missed.total()} {dict(missed) or ''}")
    print(f"  plays that span more than the screen shows {len(unshowable)}")
    print(f"  resized the table {len(shifts)}, moving a row by {max(shifts, default=0)} px at most")
    return off_row.total() + missed.total()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--tables", type=int, default=300)
    options = parser.parse_args()
    print(f"Seed {options.seed}, {options.tables} tables")
    faults = 0
    with TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as stack:
        browser = stack.enter_context(launch(playwright))
        server = RunningServer(f"{folder}/games.db")
        server.start()
        stack.callback(server.stop)
        for screen in SCREENS:
            with closing(tables(browser, server, screen, options.seed)) as turns:
                faults += report(screen, [*chain.from_iterable(islice(turns, options.tables))])
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
