"""The rack's sorts, and the gestures that save a daily player's fingers."""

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
    rack_of,
    sit,
    unfold,
)
from tests.browser.screens import TOUCH_PHONE

OTHER = "k13 o1 b7"


def picked(page):
    tiles = page.locator("[data-tile][aria-pressed=true]")
    return " ".join(tiles.evaluate_all("all => all.map(one => one.dataset.tile)"))


def test_one_sort_pulls_out_whole_sets_and_keeps_doing_so_as_tiles_are_drawn(server, new_page):
    rack = "k5 k6 k7 k9 k11 k12 b4 o4 r1 r8 b13"
    table = server.table([rack, OTHER], computers=["easy"], opened=False, pool="r4 o9 o11")
    page = sit(new_page, table, **TOUCH_PHONE)
    Finger(page).long_press(on_rack(page, "k5"))
    assert picked(page) == "k5 k6 k7"
    press(page, "Sort into sets")
    expect_said(page, "Your sets: 18 of 30 points.")
    press(page, "Draw")
    expect_said(page, "Your sets can open: 30.")
    page.reload()
    expect(on_rack(page, "r4")).to_have_attribute("data-mark", "drawn")
    assert rack_of(page).startswith("b4 o4 r4 k5 k6 k7 k9")
    press(page, "Lay sets")
    expect_sets(page, "b4 o4 r4", "k5 k6 k7")
    expect_said(page, "legal play")


def test_a_host_who_allows_no_hints_can_turn_that_sort_off(server, new_page):
    page = new_page()
    page.goto("/")
    press(page, "Play with friends")
    page.wait_for_url("**/t/*"), unfold(page, "Game settings")
    page.get_by_role("switch", name="Sort into sets").click()
    press(page, "Add a player on this device")
    expect(page.get_by_label("Your name")).to_have_count(2)
    press(page, "Start")
    press(page, "Show my tiles")
    expect(named(page, "Sort by runs")).to_be_enabled()
    expect(named(page, "Sort into sets")).to_have_count(0)


def test_one_gesture_lays_a_set_adds_a_tile_or_makes_a_set_with_one_from_the_table(
    server, new_page
):
    rack = "k1 k2 k3 b7 b11 r5 r6 o13"
    table = server.table([rack, OTHER], "b8 b9 b10 / k7 o7 r7 / k4 b4 o4 r4")
    page = sit(new_page, table, **TOUCH_PHONE)
    finger = Finger(page)
    finger.flick_up(on_rack(page, "b7"))
    expect_said(page, "no one obvious place")
    finger.flick_up(on_rack(page, "b11"))
    finger.flick_up(on_rack(page, "k2"))
    finger.long_press(on_rack(page, "r5"), then_drag_to=on_table(page, "r4"))
    expect_sets(page, "b8 b9 b10 b11", "k7 o7 r7", "k4 b4 o4", "k1 k2 k3", "r4 r5 r6")


def test_a_tap_that_drifts_still_taps_a_tile_the_felt_or_a_button(server, new_page):
    page = sit(new_page, server.table(["k1 k2 k3 o13", OTHER], "b8 b9 b10"), **TOUCH_PHONE)
    finger = Finger(page)
    for face, drift in [("k1", (14, 0)), ("k2", (0, -20)), ("k3", (-15, 15))]:
        finger.shaky_tap(on_rack(page, face), drift)
    assert picked(page) == "k1 k2 k3"
    finger.shaky_tap(finger.felt(), (20, 0))
    expect_said(page, "legal play")
    finger.shaky_tap(named(page, "Done"), (0, -20))
    expect_state(page, "waiting")
