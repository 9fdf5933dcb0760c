"""The pages on which the monkey is let loose, and the server behind them."""

import asyncio
import json
from contextlib import contextmanager
from dataclasses import fields, replace

from rummikub import Game
from rummikub.server.config import Config, Limits
from rummikub.server.cookies import COOKIE
from rummikub.tables.events import GameEnded
from tests.browser.club_night import FOURTEEN, Night, set_up
from tests.browser.monkey.proxy import Proxy
from tests.browser.real_tiles import tap_in
from tests.coach.games import record_of
from tests.support.server import RunningServer
from tests.support.strangers import turn_on
from tests.support.tables import table_at

RACK = "k10 b10 r10 r4 r5 r6 r7 o1 j"


class Stage:
    def __init__(self, server, proxy):
        self.server = server
        self.proxy = proxy
        self.graded = set()
        """The browser contexts that have had an attempt at a reviewed turn graded."""

    def deal_by(self, seed):
        self.server.deal.chosen = lambda players, rules: Game.new(players, rules=rules, seed=seed)

    def state_at(self, path):
        table = self.server.services.tables.live.get(path.removeprefix("/t/"))
        return table and table.state

    def run_out_clock(self, state):
        """Says whether a clock was running, and returns once the turn is over."""
        if not (state and state.game_in_play and state.settings.rules.turn_seconds):
            return False
        table = self.server.services.tables.live[state.code]
        if not table.live_state.is_clock_running:
            return False
        self.server.run_out_clock(state.code)

        async def turn_over():
            while table.state.version == state.version:  # noqa: ASYNC110, as nothing announces it
                await asyncio.sleep(0.01)

        self.server.call(turn_over())
        return True


@contextmanager
def staged(database):
    server = RunningServer(database)
    # A monkey is quicker than any limit. With a public address given, no page can open the server
    # to the network or start a tunnel, whatever is tapped.
    limits = Limits(**{limit.name: 10**6 for limit in fields(Limits) if "_per_" in limit.name})
    server.config = Config(public_url="http://127.0.0.1", limits=limits)
    server.start()
    proxy = Proxy(server.port)
    try:
        yield Stage(server, proxy)
    finally:
        proxy.stop()
        server.stop()


def _by_tapping(address, *names):
    def enter(tab):
        tab.open(address)
        for name in names:
            assert tab.press(name), f"There is no {name!r} on {tab.path}."

    return enter


def _against_the_computer(tab):
    """So near its end that the monkey sometimes sees the scores."""
    sets = "b4 b5 b6 / k8 o8 r8 / o9 j o11"
    table = tab.stage.server.table([RACK, "k1 k2 b7 o13"], sets, ["easy"], pool_size=4)
    tab.page.context.add_cookies(
        [{"name": COOKIE, "value": table.devices[0], "url": tab.stage.proxy.url}]
    )
    tab.open(f"/t/{table.code}")


def _pass_and_play(tab):
    """The clock is so long that it runs out only when the monkey has it do so."""
    setup = json.dumps({"rules": {"turn_seconds": 600}})
    tab.open("/rules")
    tab.page.evaluate("setup => localStorage['rummikub.friends-setup'] = setup", setup)
    _by_tapping("/", "Play with friends", "Add a player on this device", "Start")(tab)


def _find_a_game(tab):
    turn_on(tab.stage.server, computers=0)
    tab.open("/find")


def _review(tab):
    server = tab.stage.server
    state = replace(table_at(["", ""], ["ann", "ben"]), game=record_of().game)
    server.call(server.services.store.save(state.with_events(GameEnded), None))
    _by_tapping(f"/review?table={state.code}&game=1#5", "Try it")(tab)


def _real_tiles(tab):
    tab.open("/real-tiles/put-back")
    tap_in(tab.page, "Table as it lies now", "r1 r2 / r3 k9")


def _event(tab):
    tab.open("/events")
    set_up(tab.page, FOURTEEN[:7])
    Night(tab.page).seat(4, 3)


PLACES = {
    "home": _by_tapping("/"),
    "waiting-room": _by_tapping("/", "Play with friends", "Add a computer"),
    "computer": _against_the_computer,
    "pass-and-play": _pass_and_play,
    "puzzles": _by_tapping("/puzzles"),
    "puzzle": _by_tapping("/puzzles/1"),
    "lesson": _by_tapping("/lesson"),
    "position-entry": _by_tapping("/position"),
    "position": _by_tapping(f"/position?table=b4 b5 b6 / k8 o8 r8&rack={RACK}"),
    "review": _review,
    "sheet": _by_tapping("/sheet", "Start", "Score game 1"),
    "rules": _by_tapping("/rules"),
    "me": _by_tapping("/me"),
    "circle": _by_tapping("/circles", "Start a circle"),
    "real-tiles": _real_tiles,
    "find-a-game": _find_a_game,
    "event": _event,
}
