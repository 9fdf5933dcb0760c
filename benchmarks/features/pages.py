"""The features in Chromium, on a server and in the app: from a tap until its answer shows."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page

from benchmarks.features.inputs import TABLE_CODE, Inputs
from benchmarks.features.meters import Timed
from benchmarks.server.family import TOKENS, fill
from benchmarks.server.serving import running, serve_command, store_tables
from rummikub import format_table, format_tiles
from rummikub.core.rules import changes_in
from rummikub.server.cookies import COOKIE
from rummikub.tables.tokens import hashed
from tests.browser import club_night, score_sheet
from tests.browser.hands import SHORT_TAP_GUARDS, Mouse, hold_still, named, press
from tests.browser.real_tiles import ask
from tests.support.strangers import seek
from tests.support.wire import Device

_PHONE = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}
_MOST_GUESTS = 3
_PATIENCE_MS = 300_000
_RACK, _STATUS = "[data-zone=rack] [data-tile]", ".status"
_ANSWER = "main:has(.drawing) .headline[aria-busy=false] strong"

# Playwright's own ways to wait would poll, and the page would be charged for that.
_UNTIL_SHOWN = """([selector, text]) => new Promise((resolve) => {
    const look = () => [...document.querySelectorAll(selector)].some(
        (one) => new RegExp(text).test(one.textContent))
        && (observer.disconnect(), requestAnimationFrame(() => setTimeout(resolve, 0, true)));
    const observer = new MutationObserver(look);
    observer.observe(document,
        {subtree: true, childList: true, attributes: true, characterData: true});
    look();
})"""


class Visitor:
    """Each method times one feature, until an element shows that matches a selector and a text."""

    def __init__(self, browser: Browser, root: str, timed: Timed, stack: ExitStack) -> None:
        context = stack.enter_context(browser.new_context(**_PHONE))
        context.add_init_script(SHORT_TAP_GUARDS)
        context.set_default_timeout(_PATIENCE_MS)
        self.page: Page = context.new_page()
        self.root, self.timed = root, timed

    def go(self, path: str) -> None:
        self.page.goto(self.root + path, wait_until="commit")

    def until(self, selector: str, text: str = "") -> None:
        self.page.wait_for_function(_UNTIL_SHOWN, arg=[selector, text])

    def time(self, feature: str, action: Callable[[], object], *shown: str) -> None:
        with self.timed(feature):
            action()
            self.until(*shown)

    def open(self, feature: str, path: str, *shown: str) -> None:
        self.time(feature, lambda: self.go(path), *shown)

    def tap(self, feature: str, button: str, *shown: str) -> None:
        self.time(feature, self.aim_at(button), *shown)

    def choose(self, feature: str, file: Path, *shown: str) -> None:
        field = self.page.wait_for_selector("input[type=file]", state="attached")
        self.time(feature, lambda: field.set_input_files(file), *shown)

    def download(self, feature: str, button: str) -> None:
        tap = self.aim_at(button)
        with self.timed(feature), self.page.expect_download():
            tap()

    def aim_at(self, button: str) -> Callable[[], None]:
        """A tap to make later, so that finding the button is not timed."""
        (target := named(self.page, button).first).hover()
        return partial(self.page.mouse.click, *Mouse(self.page).point(target))


def on_a_server(browser: Browser, inputs: Inputs, timed: Timed) -> None:
    fill(database := inputs.folder / "pages.db", inputs.past_games)
    store_tables(str(database), [inputs.table_in_play(hashed(TOKENS["Ann"]))])
    command = [*serve_command(str(database)), "--find-a-game"]
    with running(command) as (_, address), ExitStack() as stack:
        ann = Visitor(browser, f"http://{address}", timed, stack)
        ann.page.context.add_cookies([{"name": COOKIE, "value": TOKENS["Ann"], "url": ann.root}])
        ann.open("First visit", "/", ".way-to-play")
        for steps in (*_EVERYWHERE, _circle, _find_a_game):
            steps(ann, inputs)


def in_the_app(browser: Browser, url: str, inputs: Inputs, timed: Timed) -> None:
    with ExitStack() as stack:
        ann = Visitor(browser, f"{url}#", timed, stack)
        ann.open("First visit", "/", "html[data-offline=ready] .engine-progress[hidden]")
        for steps in (_backups, *_EVERYWHERE):
            steps(ann, inputs)
        guests = min(inputs.size.players - 1, _MOST_GUESTS)
        _between_phones(ann, [Visitor(browser, "", timed, stack) for _ in range(guests)])


def _game(ann: Visitor, inputs: Inputs) -> None:
    ann.open("Open a game", f"/t/{TABLE_CODE}", "[data-state=my-turn]")
    ann.tap("Hint", "Hint", _STATUS, "There is (a|no) play")
    hand = Mouse(ann.page)
    hand.tap(ann.page.locator(_RACK).first)
    ann.time("Check a move", partial(ann.page.mouse.click, *hand.felt()), "[data-faulty]")
    press(ann.page, "Undo")
    ann.until("[data-zone=table]:not(:has([data-faulty]))")
    ann.tap("End a turn", "Draw" if inputs.late.pool else "Pass", "[data-state=waiting]")
    ann.open("Home", "/", ".way-to-play")
    ann.tap("Deal", "Play the computer", _RACK)


def _review(ann: Visitor, inputs: Inputs) -> None:
    ann.go("/review")
    ann.until("h1", "Review")
    ann.choose("Review a player", inputs.folder / "game.txt", ".outcome")
    ann.page.get_by_role("slider").fill(str(len(inputs.late.history)))
    press(ann.page.locator(".steps"), "Try it")
    ann.tap("Try it", "Draw" if inputs.late.pool else "Pass", _STATUS, "Chance of winning")
    with ann.timed("Accuracy of 15 games"):
        ann.open("Your record", "/history", ".accuracy progress")
        ann.until(".accuracy:not(:has(progress))")


def _practice(ann: Visitor, inputs: Inputs) -> None:
    ann.open("Puzzle", f"/puzzles/{inputs.rng.randrange(1, 1000)}", _STATUS, "Play all")
    ann.open("Lesson", "/lesson", _RACK)
    view = inputs.late.view()
    tiles = {"rack": format_tiles(view.rack), "table": format_table(view.table)}
    ann.go(f"/position?{urlencode(tiles | changes_in(view.rules))}")
    ann.tap("Best play", "Best play", _STATUS, "best play|no play")


def _real_tiles(ann: Visitor, inputs: Inputs) -> None:
    ann.go("/real-tiles/table")
    ann.until(".tiles-input")
    ann.choose("Read a photo", inputs.folder / "photo.jpg", _ANSWER)
    press(ann.page, "Go back")
    ask(ann.page, "Put the table back")
    ann.choose("Put a table back", inputs.folder / "photo.jpg", _ANSWER)
    ann.go("/sheet")
    for number in (1, 2):
        ann.page.get_by_label(f"Name of player {number}").fill(inputs.names[number])
    press(ann.page, "Start")
    score_sheet.enter(ann.page, "Score game 1", "", "5 12 j")
    ann.tap("Score a game", "Save", "td", "47")


def _event(ann: Visitor, inputs: Inputs) -> None:
    ann.go("/events")
    ann.until(".roster")
    use = f"Use {len(inputs.names)} names"
    ann.choose("Read a list of names", inputs.folder / "names.csv", "button", use)
    press(ann.page, use)
    ann.tap("Make an event", "Create the event", ".round-card h2")
    ann.tap("Seat a round", "Seat round 1", ".round-card h2", "Round 1")
    club_night.type_racks(ann.page, 1, ["", "11", "22", "44"])
    ann.tap("Enter a result", "Save", "td", "77")


_EVERYWHERE = (_game, _review, _practice, _real_tiles, _event)


def _circle(ann: Visitor, _: Inputs) -> None:
    ann.open("Circle and ledger", "/c/family", "th", "Ben")


def _find_a_game(ann: Visitor, inputs: Inputs) -> None:
    """The page has waited longest, so it is seated first."""
    ann.go("/find")
    ann.until("main", "waiting")
    others = [Device(ann.root) for _ in inputs.names[: inputs.size.names // 4]]
    ann.time("Find a game", lambda: list(map(seek, others)), _RACK)
    for other in others:
        other.leave()


def _backups(ann: Visitor, inputs: Inputs) -> None:
    press(ann.page, "Install or back up")
    ann.choose("Restore a backup", inputs.folder / "backup.json", "dialog", "Backup restored")
    with ann.page.expect_navigation():
        ann.page.keyboard.press("Escape")
    ann.until(".engine-progress[hidden]")
    press(ann.page, "Install or back up")
    ann.download("Make a backup", "Save a backup")
    ann.page.keyboard.press("Escape")


def _between_phones(host: Visitor, guests: list[Visitor]) -> None:
    """Each figure is for all the phones together."""
    host.go("/")
    press(host.page, "Play with friends")
    host.tap("Invite a phone", "Invite", "[data-invite]")
    link = host.page.locator("[data-invite]").get_attribute("data-invite")
    for guest in guests:
        guest.go(link)
        guest.until("html[data-offline=ready] .engine-progress[hidden]")
        guest.tap("Join a game", "Join", "main", "Waiting for the host")
    host.until(f".seats > li:nth-child({len(guests) + 1})")
    press(host.page, "Start")
    phones = [host, *guests]
    for phone in phones:
        phone.until(_RACK)
        hold_still(phone.page)
    first = [one.page.locator("[data-state=my-turn]").count() for one in phones].index(1)
    for turn in range(first, first + 2 * len(phones)):
        mover, following = (phones[at % len(phones)] for at in (turn, turn + 1))
        following.time("A turn between phones", mover.aim_at("Draw"), "[data-state=my-turn]")
