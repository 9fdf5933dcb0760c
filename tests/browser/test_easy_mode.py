"""The one switch for poor eyes and a shaky hand."""

import math
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    Finger,
    expect_said,
    expect_sets,
    expect_state,
    named,
    on_rack,
    on_table,
    press,
    resize,
)
from tests.browser.reader import MISFITS, Reader
from tests.support.deals import ALSO_HOPELESS, HOPELESS

SWITCH_ON = "localStorage['rummikub.easy'] = 'true'; localStorage['rummikub.pace'] = '\"fast\"'"
TEXT_UNDER_20_PX = """() => [...document.querySelectorAll('body *')]
    .filter(one => [...one.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
    .filter(one => one.checkVisibility() && !one.closest('.tile, svg, .visually-hidden'))
    .filter(one => parseFloat(getComputedStyle(one).fontSize) < 20)
    .map(one => one.textContent)"""
RACK = "k10 b10 o10 r10 r11 b1 b2 b3 b4 k5 o5 r5 k6 k7"


def assert_readable(page):
    assert page.evaluate(TEXT_UNDER_20_PX) == []
    assert page.evaluate(MISFITS) == []


@pytest.mark.parametrize(
    "size", [(360, 640), pytest.param((820, 1180), marks=pytest.mark.thorough)]
)
def test_a_shaky_hand_finishes_a_game_with_no_unintended_action(server, new_page, size):
    server.rig([RACK, HOPELESS, ALSO_HOPELESS], pool="o13 r6 r12 b13 k11 k8 o13 b13")
    page, rng = new_page(viewport=size, has_touch=True, is_mobile=True), Random(26)
    page.add_init_script(SWITCH_ON)
    page.goto("/")
    finger, rests = Finger(page), cycle([0.1, 1.5, 0.1, 0.6, 0.1, 0.1, 0.3])

    def tap(target):
        angle = rng.uniform(0, math.tau)
        finger.shaky_tap(target, (20 * math.cos(angle), 20 * math.sin(angle)), next(rests))

    def pick(*faces):
        for count, face in enumerate(faces, 1):
            tap(on_rack(page, face))
            expect(page.locator("[data-tile][aria-pressed=true]")).to_have_count(count)

    def lay(tiles):
        pick(*tiles.split())
        tap(named(page, "New set").filter(visible=True))

    def draw(tiles_after):
        tap(named(page, "Draw"))
        expect(page.get_by_role("dialog", name="Draw a tile?")).to_be_visible()
        assert_readable(page)
        tap(named(page, "Yes, draw"))
        expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(tiles_after)
        expect_state(page, "my-turn")

    expect(named(page, "Play the computer")).to_be_visible()
    assert_readable(page)
    tap(named(page, "Play the computer"))
    expect_state(page, "my-turn")
    lay("k10 b10 o10")
    lay("b1 b2 b3")
    expect_said(page, "legal play")
    assert_readable(page)
    tap(named(page, "Done"))
    expect(page.get_by_role("img", name="62 tiles in the pool")).to_be_visible()
    expect_state(page, "my-turn")
    draw(9)
    draw(10)
    for tiles in ("r10 r11 r12", "k5 o5 r5", "k6 k7 k8"):
        lay(tiles)
    pick("b4")
    tap(on_table(page, "b3"))
    expect_sets(page, "k10 b10 o10", "b1 b2 b3 b4", "r10 r11 r12", "k5 o5 r5", "k6 k7 k8")
    tap(named(page, "Done"))
    expect_state(page, "over")
    assert_readable(page)


def test_the_keypad_fits_and_new_set_keeps_off_the_rack_of_a_phone_held_sideways(server, new_page):
    runs = [f"{colour}{low}-{low + 2}" for colour in "kbor" for low in (3, 7, 11)]
    table = server.table(["k1 k2", "b1"], " / ".join(runs))
    page = new_page((360, 640), device=table.devices[0])
    page.add_init_script(SWITCH_ON)
    page.goto("/position")
    expect(named(page, "Try it")).to_be_visible()
    assert_readable(page)
    resize(page, 640, 360), page.goto(table.url)
    on_rack(page, "k1").click()
    button = named(page, "New set").bounding_box()
    assert button["y"] + button["height"] <= page.locator(".rack").bounding_box()["y"]


def test_a_choice_that_is_too_long_for_its_field_takes_a_second_line(new_page):
    page = new_page(viewport=(360, 640), locale="de")
    page.add_init_script(SWITCH_ON)
    reader = Reader(page, "de")
    page.goto("/")
    reader.press("home.play_friends"), reader.look("lobby.alone"), reader.unfold()
    field = page.get_by_label(reader.words("setup.joker_reuse"))
    field.select_option("free")
    one_line = field.bounding_box()["height"]
    field.select_option("with_two_rack_tiles")
    assert field.bounding_box()["height"] > one_line + 20


def test_the_host_sees_who_has_it_on_and_is_offered_no_clock(new_page):
    host, guest = new_page((360, 640)), new_page()
    host.goto("/")
    press(host, "Play with friends")
    host.wait_for_url("**/t/*")
    guest.goto(host.url)
    guest.get_by_label("Your name").fill("Wolfeschlegelsteinhausen")
    press(guest, "Join")
    press(guest, "Settings")
    guest.get_by_role("switch", name="Easy to see and touch").click()
    expect(host.get_by_text("which takes longer: Wolfe")).to_be_visible()
    assert host.evaluate(MISFITS) == []
    press(host, "Play with no clock")
    expect(guest.get_by_text("Single game · No clock")).to_be_visible()
    guest.get_by_role("switch", name="Easy to see and touch").click()
    expect(host.get_by_text("which takes longer")).to_be_hidden()
