"""The page names the thing to mend, in words that fit."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rummikub import format_tiles, parse_table
from rummikub.core.notation import format_sets
from rummikub.core.tiles import tiles_on, without
from tests.browser import harness
from tests.browser.hands import Finger, expect_said, on_rack, on_table, press, sit
from tests.browser.reader import LANGUAGES_WITH_HEBREW, MISFITS
from tests.browser.screens import PHONE, SMALL_PHONE

# The longest of each kind of message: the table before, the table after, and whether opened.
WORDIEST = [
    ("r1-13", "r1-12 / r13 / k11-13", False),
    ("r1-13", "r1-6 / r7-13", False),
    ("r1-6", "r1-13 / k11-13", False),
    ("r1-11 j r13", "r1-13 / j / k11-13", False),
    ("r3 j r5", "r3-5 / j", True),
    ("", "r1-12 k5 / r1 r2 o12", True),
    ("", "k5 b5 o5 r5 o12", True),
    ("", "r1-10 r13 / k1 k9", True),
    ("", "r1 r2 r4-13 / k1 k3", True),
    ("", "r1 r3-13", True),
    ("", "r1-6 r7 r7 r8-13", True),
    ("", "r1-13 r13", True),
    ("", "k5 b5 o5 r5 r5", True),
]


def labels(page):
    return page.locator("[data-faulty] > .grip")


def expect_tiles_said(page, *names):
    tiles = page.locator(".status [role=status]").get_by_role("img")
    for place, name in enumerate(names):
        expect(tiles.nth(place)).to_have_accessible_name(name)


def test_a_tile_taken_from_the_table_before_opening_is_asked_back_at_once(server, new_page):
    table = server.table(["r12 r13 k1", "k2"], "k11 b11 r11", opened=False)
    page = sit(new_page, table, viewport=PHONE, has_touch=True)
    finger = Finger(page)
    finger.lay("r12 r13")
    finger.drag(on_table(page, "r11"), on_table(page, "r12"))
    expect_said(page, "Open with your own tiles before you use the table.")
    expect_tiles_said(page, "red 11")
    expect(labels(page)).to_have_text(["Open first"] * 2)
    finger.drag(on_table(page, "r11"), on_table(page, "b11"))
    expect_said(page, "0 of 30 points to open")
    expect(labels(page)).to_have_text(["Too few"])


def test_a_label_and_then_done_name_the_odd_tile(server, new_page):
    table = server.table(["k5 b1 b9", "k2"], "r1 r2 r3")
    page = sit(new_page, table, viewport=PHONE, has_touch=True)
    finger = Finger(page)
    finger.drag(on_rack(page, "k5"), on_table(page, "r3"))
    expect(labels(page)).to_have_text(["Not black 5"])
    press(page, "Done")
    expect_said(page, "a run has one colour")
    expect_tiles_said(page, "black 5")


def test_a_page_with_no_draw_button_does_not_say_to_draw(new_page):
    page = new_page()
    page.goto("/position?" + urlencode({"rack": "r1 r2 r3"}))
    press(page, "Done")
    expect(page.locator(".status [role=status]")).to_have_text(
        "Play at least one tile from your rack."
    )


@pytest.mark.parametrize("language", LANGUAGES_WITH_HEBREW)
def test_the_longest_refusals_fit_a_small_phone(new_page, language):
    page = new_page(SMALL_PHONE, locale=language)
    page.goto("/lesson")
    page.locator(".board").wait_for()
    misfits = []
    for before, after, opened in WORDIEST:
        before, after = parse_table(before), parse_table(after)
        rack = format_tiles(without(tiles_on(after), tiles_on(before)))
        sets = {"table": format_sets(before), "after": format_sets(after)}
        harness.call(page, "refuse", {**sets, "rack": rack, "opened": opened})
        page.locator(".status [data-tone=bad]").wait_for()
        misfits += page.evaluate(MISFITS)
    assert misfits == []
