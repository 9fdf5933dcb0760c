"""What each picture shows. A scene yields the screenshots that go side by side."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from PIL.Image import Image
from playwright.sync_api import Page

from benchmarks.server.family import TOKENS
from scripts.pictures.screens import LAPTOP, Screens, shot, shot_of
from tests.browser import real_tiles, score_sheet
from tests.browser.hands import Mouse, expect_said, expect_state, named, on_rack, on_table, press
from tests.browser.photos import RACK
from tests.support.events import EventAt, won_by
from tests.support.wire import Device

Shots = Iterator[Image]

TABLE = ["k7 b7 o7 r7", "b2 b3 b4 b5", "o9 o10 j o12", "k11 b11 r11", "r3 r4 r5", "k1 k2 k3 k4"]
LAST_PLAY = "o1 o2 o3"
RACKS = [
    "k5 k9 k12 b1 b9 b10 b12 o4 o6 r8 r9 r12 j",
    "k10 b1 o11 r2 r6 r10",
    f"{LAST_PLAY} k6 k8 b6 b8 b12 o5 o8 r1",
]
CLUB = "Ann Ben Cleo Dirk Eva Femke Gus Hanna Ivo Jan Kim Lotte Milan Noor"


def _my_turn(screens: Screens, **screen: Any) -> Page:
    """Ann's page, just after the player before her has laid a run."""
    options = {"rules": {"turn_seconds": 60}, "settings": {"hints": True}}
    table = screens.server.table(RACKS, " / ".join(TABLE), turn=2, **options)
    others = [Device(screens.server.url, token).enter(table.code) for token in table.devices[1:]]
    page = screens.open(table.url, table.devices[0], **screen)
    expect_state(page, "waiting")
    others[-1].act("play", table=[*TABLE, LAST_PLAY])
    expect_state(page, "my-turn")
    return page


def _borrow_the_red_7(page: Page) -> None:
    mouse = Mouse(page)
    mouse.tap(on_rack(page, "r8"), on_rack(page, "r9"), on_table(page, "r7"))
    mouse.tap(mouse.felt())
    mouse.drag(on_rack(page, "k5"), on_table(page, "k4"))


def _waiting_room(screens: Screens, **screen: Any) -> Page:
    ann, ben = Device(screens.server.url), Device(screens.server.url)
    code = ann.make_table(computers=["level3"])
    ben.enter(code).send("join", name="Ben")
    ben.catch_up()
    return screens.open(f"/t/{code}", ann.token, **screen)


def _club_night(screens: Screens) -> EventAt:
    """In its second round, after the first game at every table."""
    organiser, rng = Device(screens.server.url), Random(1)
    made = organiser.do("/api/v1/events", name="Friday club", players=CLUB.split(), games=2)
    event = EventAt(organiser, made["id"])
    for round_number, games in ((1, [1, 2]), (2, [1])):
        for number, seats in enumerate(event.seat(), 1):
            for game in games:
                scores = won_by(rng.randrange(len(seats)), len(seats), rng.randint(5, 40))
                event.enter((round_number, number, game), scores)
    event.command("start_round", round=2)
    return event


def table(screens: Screens) -> Shots:
    for page in (_my_turn(screens, size=LAPTOP), _my_turn(screens, theme="dark")):
        _borrow_the_red_7(page)
        expect_said(page, "legal play")
        yield shot(page)


def start(screens: Screens) -> Shots:
    yield shot(screens.open("/"))
    yield shot(_waiting_room(screens))
    yield shot(_my_turn(screens))


def moving(screens: Screens) -> Shots:
    page = _my_turn(screens)
    mouse = Mouse(page)
    mouse.tap(on_rack(page, "b9"), on_rack(page, "b10"))
    yield shot(page)
    mouse.tap(on_rack(page, "b12"))
    mouse.tap(mouse.felt())
    page.get_by_text("Needs").wait_for()
    yield shot(page)
    page = _my_turn(screens)
    press(page, "Draw")
    expect_state(page, "waiting")
    _borrow_the_red_7(page)
    expect_said(page, "Your private plan")
    yield shot(page)


def rule(heading: str, screens: Screens) -> Shots:
    page = screens.open("/rules")
    card = page.locator(".card", has=page.get_by_role("heading", name=heading, exact=True))
    return map(shot_of, card.locator(".illustration").all())


def coach(screens: Screens) -> Shots:
    page = _my_turn(screens)
    for words in ("There is a play", "You can play"):
        Mouse(page).tap(named(page, "Hint"))
        expect_said(page, words)
    Mouse(page).tap(named(page, "Hint"))
    named(page, "Back").wait_for()
    yield shot(page)
    game = Device(screens.server.url, TOKENS["Ann"]).read("/api/history")["games"][0]
    page = screens.open(f"/review?table={game['code']}&game=1", TOKENS["Ann"])
    page.get_by_text("Accuracy").first.wait_for()
    yield shot(page)
    yield shot(screens.open("/puzzles/400"))


def people(screens: Screens) -> Shots:
    page = screens.open("/me", TOKENS["Ben"])
    press(page, "Show my key")
    page.get_by_text("Keep a photo of this").wait_for()
    yield shot(page)
    yield shot(screens.open("/history", TOKENS["Cy"]))
    page = screens.open("/c/family", TOKENS["Ann"])
    yield shot(page)


def with_real_tiles(screens: Screens) -> Shots:
    page = screens.open("/")
    score_sheet.begin(page, "Ann", "Ben", "Cleo")
    page.get_by_text("Choose who starts").wait_for()
    yield shot(page)
    score_sheet.enter(page, "Score game 1", "", "23", "5 + 12 + j")
    yield shot(page)
    page = screens.open("/real-tiles")
    real_tiles.ask(page, "Can I play?")
    real_tiles.photograph(page, "My rack", RACK)
    page.locator(".headline[aria-busy=false]").wait_for()
    real_tiles.given(page, "My rack").evaluate("rack => rack.scrollIntoView()")
    yield shot(page)


def hosting(screens: Screens) -> Shots:
    yield shot(_waiting_room(screens, size=LAPTOP))


def events(screens: Screens) -> Shots:
    event = _club_night(screens)
    page = screens.open(f"/e/{event.id}", event.device.token)
    yield shot(page)
    player = screens.open(f"/e/{event.id}/t/1#key={event.key('tables', 1)}")
    score_sheet.enter(player, "Score game 2", "23", "", "5 + 12 + j", "8")
    yield shot(player)
    page.get_by_role("radio", name="Standings").click()
    yield shot(page)


def wall(screens: Screens) -> Shots:
    yield shot(screens.open(f"/e/{_club_night(screens).id}/wall", size=LAPTOP))


SCENES: dict[str, Callable[[Screens], Shots]] = {
    **{scene.__name__: scene for scene in (table, start, moving, coach, people)},
    **{scene.__name__: scene for scene in (hosting, events, wall)},
    "real-tiles": with_real_tiles,
    "sets": partial(rule, "Sets"),
    "turn": partial(rule, "A turn"),
    "jokers": partial(rule, "Jokers"),
}
