"""Three phones and a computer play through random faults: what is lost, and what is sent."""

import argparse
import json
import secrets
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, WebSocket, expect, sync_playwright

from rummikub import Game, Record, solve
from rummikub.core.game import states
from rummikub.core.notation import format_sets
from tests.browser.app import phones
from tests.browser.hands import (
    SET_HIDDEN,
    SHORT_TAP_GUARDS,
    Mouse,
    named,
    press,
    rack_of,
    rearrange,
    sets_on,
)
from tests.support.app import SUBFOLDER, Host, build
from tests.support.chromium import launch
from tests.support.mosquitto import Mosquitto

NAMES = ("Ann", "Ben", "Cat")
SETUP = json.dumps({"rules": {"turn_seconds": 180}})
FAULT_CHANCE = 0.6
LONGEST_FAULT_SECONDS = 9
IDLE_SECONDS = 30
PATIENCE_SECONDS = 120
MOST_BYTES = 1_000_000


class Table:
    """Ann hosts. Each page notes every state that it is shown."""

    def __init__(self, browser: Browser, url: str, brokers: list[Mosquitto]) -> None:
        self.brokers = brokers
        self.pages: list[Any] = []
        self.pids: list[set[int]] = []
        self.bytes_received: Counter[tuple[int, int]] = Counter()
        self.pressed: set[tuple[int, int]] = set()
        for seat, name in enumerate(NAMES):
            others = phones.renderers(browser)
            page = phones.open_phone(lambda **_: _new_page(browser), name, url)
            page.on("websocket", lambda socket, seat=seat: self._count(socket, seat))
            self.pages.append(page)
            self.pids.append(phones.renderers(browser) - others)
            if seat:
                phones.join(page)
            else:
                page.evaluate("setup => localStorage['rummikub.friends-setup'] = setup", SETUP)
                url = phones.invite(page)
        phones.expect_seats(self.host, 3)
        press(self.host, "Add a computer")
        phones.expect_seats(self.host, 4)
        press(self.host, "Start")

    @property
    def host(self) -> Any:
        return self.pages[0]

    @property
    def game(self) -> dict[str, Any]:
        shown = (message.get("game") for message in reversed(self.host.messages))
        return next(filter(None, shown), {"number": 1})

    def _count(self, socket: WebSocket, seat: int) -> None:
        def add(payload: bytes | str) -> None:
            self.bytes_received[self.game["number"], seat] += len(payload)

        socket.on("framereceived", add)

    def wait(self, seconds: float) -> None:
        """Playwright delivers the pages' events only while it is waiting."""
        self.host.wait_for_timeout(seconds * 1000)

    def next_mover(self) -> int | None:
        """Waits until all are connected and agree. None means that the game is over."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            seen = [page.evaluate(_READ_SCREEN) for page in self.pages]
            if all(seen) and len({one["position"] for one in seen}) == 1:
                shown = [one["state"] for one in seen]
                if shown.count("my-turn") == 1 or set(shown) == {"over"}:
                    return shown.index("my-turn") if "my-turn" in shown else None
            # A worker that has died three times in a row is not started again unasked.
            if named(self.host, "Try again").is_visible():
                press(self.host, "Try again")
            self.wait(0.05)
        said = [page.locator("body").inner_text() for page in self.pages]
        raise TimeoutError(f"The table has not recovered: {seen} {said}")


_READ_SCREEN = """() => {
    const [game, problem] = ['[data-state]', '.connection'].map(one => document.querySelector(one));
    return game && !problem.textContent
        && {state: game.dataset.state, position: game.querySelector('.pool').textContent};
}"""


def _new_page(browser: Browser) -> Page:
    context = browser.new_context(reduced_motion="reduce")
    context.add_init_script(SHORT_TAP_GUARDS)
    return context.new_page()


@contextmanager
def hidden(page: Page) -> Iterator[None]:
    page.evaluate(SET_HIDDEN, True)
    yield
    page.evaluate(SET_HIDDEN, False)


@contextmanager
def killed(brokers: list[Mosquitto]) -> Iterator[None]:
    for broker in brokers:
        broker.kill()
    yield
    for broker in brokers:
        broker.start()


@contextmanager
def at_once(action: Callable[[], object]) -> Iterator[str]:
    action()
    yield "over"


def faults(table: Table, rng: Random) -> dict[str, Callable[[], AbstractContextManager[Any]]]:
    guest, host = rng.choice((1, 2)), table.host
    return {
        "host reloads": lambda: at_once(host.reload),
        "guest reloads": lambda: at_once(table.pages[guest].reload),
        "host's worker dies": lambda: at_once(lambda: host.workers[-1].evaluate(_CLOSE_SOON)),
        "host leaves the page": lambda: hidden(host),
        "host freezes": lambda: phones.frozen(table.pids[0]),
        "guest freezes": lambda: phones.frozen(table.pids[guest]),
        "one broker restarts": lambda: killed([rng.choice(table.brokers)]),
        "both brokers restart": lambda: killed(table.brokers),
        "the network stalls": lambda: phones.frozen([broker.pid for broker in table.brokers]),
    }


_CLOSE_SOON = "setTimeout(close)"
_PRESS_AFTER = "(button, milliseconds) => void setTimeout(() => button.click(), milliseconds)"


def take_turn(table: Table, seat: int, delay_ms: float) -> None:
    """The tap comes a moment later, so that a fault can fall before it, on it or after it."""
    page, game = table.pages[seat], table.game
    if named(page, "Reset the turn").is_enabled():
        press(page, "Reset the turn")
    play = solve(rack_of(page), " / ".join(sets_on(page)), opened=game["opened"][seat])
    if play:
        rearrange(Mouse(page), play.table)
    table.pressed.add((game["number"], game["turns"]))
    control = named(page, "Done" if play else "Draw" if game["pool"] else "Pass")
    control.evaluate(_PRESS_AFTER, delay_ms)


def play(table: Table, count: int, rng: Random) -> dict[str, list[float]]:
    """Whole games, until there have been that many faults. Returns the seconds to recover."""
    recoveries: dict[str, list[float]] = defaultdict(list)
    while True:
        while (seat := table.next_mover()) is not None:
            turn = table.game["turns"]
            take_turn(table, seat, rng.uniform(0, 100))
            if sum(map(len, recoveries.values())) < count and rng.random() < FAULT_CHANCE:
                name, fault = rng.choice(list(faults(table, rng).items()))
                print(f"Turn {turn}: {name}", file=sys.stderr)
                time.sleep(rng.uniform(0, 0.1))
                with fault() as is_over:
                    time.sleep(0 if is_over else rng.uniform(0, LONGEST_FAULT_SECONDS))
                ended = time.monotonic()
                table.wait(0.2)
                table.next_mover()
                recoveries[name].append(time.monotonic() - ended)
            else:
                while table.game["turns"] == turn:
                    table.wait(0.05)
        if sum(map(len, recoveries.values())) >= count:
            return recoveries
        press(table.host, "Rematch")
        for page in table.pages[1:]:
            press(page, "Go to the new game")


def check(table: Table) -> bool:
    """Compares every state that any page was shown, and every tap, with the games' records."""
    table.wait(2)
    sent = [one for one in table.pages[1].messages if one["type"] == "ended_game"]
    games: dict[int, Game] = {one["number"]: Record.parse(one["record"]).game for one in sent}
    positions = {number: list(states(game)) for number, game in games.items()}
    shown = [one["game"] for page in table.pages for one in page.messages if one.get("game")]

    def is_in_record(game: dict[str, Any]) -> bool:
        (then,) = positions[game["number"]][game["turns"] :][:1] or [None]
        sizes = then and [len(rack) for rack in then.racks]
        return bool(
            then and (format_sets(then.table), sizes) == (game["table"], game["rack_sizes"])
        )

    turns = {(n, at): turn for n, game in games.items() for at, turn in enumerate(game.history)}
    peoples = {key for key, turn in turns.items() if turn.seat < len(NAMES)}
    lost = sum(not is_in_record(game) for game in shown)
    unasked = len(peoples - table.pressed)
    timed_out = sum(turn.timed_out for turn in turns.values())
    print(f"{len(games)} games, {len(turns)} turns, {len(shown)} states shown")
    print(f"  shown but not in the record: {lost}; made without a tap of their own: {unasked}")
    print(f"  timed out: {timed_out}")
    return not (lost or unasked or timed_out)


def report_traffic(table: Table) -> bool:
    most = max(size for (_, seat), size in table.bytes_received.items() if seat)
    key = table.game["number"], 1
    before = table.bytes_received[key]
    table.wait(IDLE_SECONDS)
    hourly = (table.bytes_received[key] - before) * 3600 / IDLE_SECONDS
    print(
        f"To one guest: at most {most / 1e3:.0f} KB a game, and {hourly / 1e3:.0f} KB an idle hour"
    )
    return most + hourly < MOST_BYTES


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with (
        TemporaryDirectory() as folder,
        Mosquitto() as first,
        Mosquitto() as second,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        build(Path(folder, SUBFOLDER))
        site = Host(Path(folder))
        site.use_relays(first.url, second.url)
        table = Table(browser, site.url, [first, second])
        for name, seconds in sorted(play(table, options.faults, Random(options.seed)).items()):
            times = f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s"
            print(f"{len(seconds):3} times {name}: play goes on after {times}")
        return all([check(table), report_traffic(table)])


if __name__ == "__main__":
    sys.exit(not main())
