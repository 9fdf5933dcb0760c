"""Names that begin alike can be told apart wherever they are cut short."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.hands import named, press, resize, sit
from tests.browser.score_sheet import begin, score
from tests.support.thorough import thorough
from tests.support.wire import Device

NAMES = ["Ann", "Jean-Christophe", "Jean-Pierre", "Jean-Paul", "Alexander", "Alexandra"]
SHOWN = """tags => tags.map(({lastChild: text}) =>
    text.scrollWidth > text.clientWidth ? 'clipped' : text.textContent)"""


def shown(page, place, size):
    expect(page.locator(f"{place} .name").first).to_be_visible()
    resize(page, *size)
    return page.locator(f"{place} .name").evaluate_all(SHOWN)


def assert_told_apart(page, place):
    for size in [(390, 844), (360, 640)]:
        names = shown(page, place, size)
        # How much of a name fits depends on the font, but never is it only what they share.
        assert all(re.match(r"J(ean)?-[CP]", name) for name in names[1:4]), names
        assert len(set(names) - {"clipped"}) == len(NAMES), names


def test_six_players_are_told_apart_in_the_seat_bar_and_the_scores(server, new_page):
    table = server.table(["k1", "k2", "k3", "k4", "k5", "k6"], pool_size=0, turn=0)
    live = server.services.tables.live[table.code]
    seats = [replace(seat, name=name) for seat, name in zip(live.state.seats, NAMES, strict=True)]
    live.live_state = live.live_state._replace(state=replace(live.state, seats=tuple(seats)))
    page = sit(new_page, table)
    assert_told_apart(page, ".players")
    for device in table.devices:
        player = Device(server.url, device).enter(table.code)
        player.act("draw")
        player.leave()
    press(page, "See the table"), press(page, "Menu"), press(page, "Scores")
    assert_told_apart(page, ".scores")


def test_the_results_of_six_have_every_score_in_view_under_a_name(server, new_page):
    racks = ["o13 o11", "k8", "b1", "b2", "b3", "b4"]
    table = server.table(racks, "k5 k6 k7", ["hard", *["level4"] * 4], settings={"rounds": 1})
    page = sit(new_page, table)
    press(page, "Draw")
    expect(page.locator("#outcome")).to_have_text("Computer 1 wins the game.You had 3 tiles left.")
    for size in [(360, 640), (640, 360)]:
        names = shown(page, ".scores", size)
        assert len({name for name in names if name[0].isupper()}) == len(racks), names
        for part in (page.locator(".scores"), named(page, "Next game")):
            expect(part).to_be_in_viewport(ratio=0.99)
        scores, button = (
            page.locator(".scores").bounding_box(),
            named(page, "Next game").bounding_box(),
        )
        assert (
            button["y"] > scores["y"] + scores["height"]
            or button["x"] + button["width"] < scores["x"]
        )


def test_six_players_are_told_apart_on_the_sheet(new_page):
    page = new_page()
    begin(page, *NAMES)
    score(page, "Score game 1", "", *"12345")
    assert_told_apart(page, ".scores")


@pytest.mark.parametrize("computers", [2, 5, *thorough(1, 3)])
def test_a_computers_name_is_whole_on_a_laptop(server, new_page, computers):
    racks = ["k1 k2 k3 k4 k5 k6 k7 k8 k9 k10"] * 2 + ["b1", "b2", "b3", "b4"]
    table = server.table(racks[: computers + 1], "", ["easy"] * computers, {"turn_seconds": 600})
    names = shown(sit(new_page, table), ".players", (1366, 768))
    assert names[1:] == [f"Computer {number + 1}" for number in range(computers)]
