"""One tab of the monkey's phone."""

import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error

from tests.browser.hands import UNCOVERED, Finger

SCRIPTS = [Path(__file__).with_name(name) for name in ("eyes.js", "rest.js", "journal.js")]
AT_REST = "online => !monkey.unrest(online)"
PATIENCE_SECONDS = 60


class FaultError(AssertionError):
    """The product did something that it must not."""


class Tab:
    def __init__(self, page, stage):
        self.page = page
        self.stage = stage
        self.finger = Finger(page)
        self.online = True
        page.on("filechooser", lambda _: None)
        page.on("request", lambda sent: "/grade?" in sent.url and stage.graded.add(page.context))

    @property
    def path(self):
        return urlsplit(self.page.url).path

    @property
    def state(self):
        """What the server has of the table on this page, if it is one."""
        return self.stage.state_at(self.path)

    @property
    def has_finished_attempt(self):
        """It stays on the board, but is no longer kept."""
        is_graded = self.path == "/review" and self.page.context in self.stage.graded
        return is_graded and self.page.evaluate("localStorage['rummikub.attempts'] === '[]'")

    def ask(self, question, *arguments):
        """Calls one of the scripts' functions."""
        return self.page.evaluate(f"all => monkey.{question}(...all)", list(arguments))

    def open(self, address):
        self.page.goto(address)
        self.rest()

    def travel(self, script):
        """By the page itself, as Playwright cannot return from the back/forward cache."""
        self.page.evaluate(f"() => {{ monkey.leaving = true; setTimeout(() => {script}) }}")
        self.rest()

    def rest(self):
        """Waits until the page has received every message, and the computers have moved."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            state = self.state
            # A question to a document that is put in the back/forward cache is never answered.
            with suppress(Error):
                self.page.wait_for_function(AT_REST, arg=self.online, polling=20, timeout=1500)
                if not self.online or (state is self.state and not _computer_is_to_move(state)):
                    return
        unrest = self.ask("unrest", self.online) or "the server"
        raise FaultError(f"The page never came to rest: {unrest}")

    def tap(self, point):
        self.page.wait_for_function(UNCOVERED, arg=point)
        self.page.touchscreen.tap(*point)

    def press(self, name):
        """Taps the control of this name, if there is one."""
        names = [one for one, _ in self.ask("list", "a, button")]
        if name in names:
            self.tap(self.ask("middleOf", names.index(name)))
            self.rest()
        return name in names


def _computer_is_to_move(state):
    game = state and not state.paused and state.game_in_play
    return bool(game and state.seats[game.turn].level)
