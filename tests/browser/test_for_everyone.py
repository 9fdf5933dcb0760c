"""Every page, for players who use a screen reader, need less motion or have a slow line."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.hands import (
    Keys,
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    on_rack,
    on_table,
    press,
    rack_of,
    sit,
    unfold,
    unfold_all,
)

ADDRESSES = ["/", "/rules", "/position", "/position?table=r1 j r3&rack=k5"]
ADDRESSES += ["/review", "/puzzles", "/puzzles/1", "/lesson", "/sheet", "/me", "/circles"]
ADDRESSES += ["/real-tiles/play", "/real-tiles/first", "/events"]
LOOKS = [
    {"color_scheme": "light", "viewport": (1366, 768)},
    {"color_scheme": "dark", "viewport": (390, 844)},
]
COUNT_GLIDES = """{
    const animate = Element.prototype.animate;
    window.glides = 0;
    Element.prototype.animate = function (...args) {
        glides += this.matches('.tile');
        return animate.apply(this, args);
    };
}"""
both_looks = pytest.mark.parametrize("look", LOOKS, ids=["light laptop", "dark phone"])


@both_looks
def test_axe_finds_nothing_serious_on_any_page(new_page, look):
    page = new_page(**look)
    for address in ADDRESSES:
        page.goto(address)
        page.get_by_role("main").wait_for()
        unfold_all(page), assert_accessible(page)
    page.goto("/")
    press(page, "Play with friends")
    page.get_by_role("button", name="Start").wait_for()
    unfold_all(page), assert_accessible(page)


@both_looks
def test_axe_finds_nothing_serious_in_a_game(server, new_page, look):
    rules = {"turn_seconds": 600}
    table = server.table(["r7 k1", "k2"], "r4 j r6", ["easy"], rules, settings={"rounds": 1})
    page = sit(new_page, table, **look)
    Mouse(page).drag(on_rack(page, "k1"), on_table(page, "r4"))
    on_rack(page, "r7").click()
    assert_accessible(page)
    for names in (["Menu"], ["Settings"], ["Close", "Menu", "More", "Gestures and keys"]):
        for name in names:
            press(page, name)
        unfold_all(page), assert_accessible(page)
    for name in ("Close", "Reset the turn", "Menu", "Abandon the game", "Abandon"):
        press(page, name)
    expect_state(page, "over")
    assert_accessible(page)


def test_tiles_and_sets_are_named_and_moves_are_announced(server, new_page):
    table = server.table(["r7 k1 k9", "b9 o9 r9 k2"], "r4 j r6")
    page = sit(new_page, table)
    keys, commentary = Keys(page), page.locator(".status [aria-live]")
    expect(page.get_by_role("group", name="Run worth 15: red 4, joker and red 6")).to_be_visible()
    keys.go_to(on_rack(page, "r7"))
    keys.press("Space", "ArrowUp", "Enter")
    expect(commentary).to_have_text("Moved red 7. Run worth 22: red 4, joker, red 6 and red 7.")
    expect(page.get_by_role("button", name="red 7, played this turn")).to_be_focused()

    keys.press("Backspace", "Shift+ArrowLeft", "Shift+ArrowLeft")
    expect(commentary).to_have_text("Put red 7 on your rack.")
    assert rack_of(page) == "k1 r7 k9"
    keys.press("Control+z")
    expect_sets(page, "r4 j r6 r7")
    expect_said(page, "legal play")
    keys.press("Control+Enter")
    expect_state(page, "waiting")
    expect(on_table(page, "r7")).to_be_focused()
    expect(page.get_by_role("log").get_by_role("img")).to_have_accessible_name("red 7")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_tiles_glide_unless_less_motion_is_asked_for(new_page, motion, glides):
    page = new_page(reduced_motion=motion)
    page.goto("/position?rack=r1 k2")
    count = "button => (button.click(), document.getAnimations().length)"
    assert bool(page.get_by_role("button", name="Sort by groups").evaluate(count)) is glides


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_deal_and_a_win_are_shown_unless_less_motion_is_asked_for(
    server, new_page, motion, moves
):
    table = server.table(["k10 b10 r10", "k2"], opened=False)
    page = new_page(device=table.devices[0], reduced_motion=motion)
    page.add_init_script(COUNT_GLIDES)
    page.goto(table.url)
    expect_state(page, "my-turn")
    assert page.evaluate("glides") == 3 * moves
    Keys(page).build("", page.locator("[data-zone=rack] [data-tile]").element_handles())
    press(page, "Done")
    expect_state(page, "over")
    assert page.locator(".confetti").is_visible() is moves


def test_the_look_and_the_theme_are_remembered(new_page):
    page = new_page()
    page.goto("/position?rack=r1")
    numeral = "tile => parseFloat(getComputedStyle(tile, '::before').fontSize)"
    usual = on_rack(page, "r1").evaluate(numeral)
    press(page, "Settings"), unfold(page, "More")
    page.get_by_label("Large numbers").check()
    page.get_by_label("Dark").check()
    page.reload()
    assert on_rack(page, "r1").evaluate(numeral) > 1.4 * usual
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_large_numbers_and_silence_chosen_in_a_release_hold_until_changed(new_page):
    page = new_page()
    page.add_init_script(
        "Object.assign(localStorage, {'rummikub.large-numbers': true, 'rummikub.sound': false})"
    )
    page.goto("/rules")
    press(page, "Settings"), unfold(page, "More")
    expect(page.get_by_label("Large numbers")).to_be_checked()
    expect(page.get_by_label("Sound")).not_to_be_checked()
    page.get_by_label("Wooden").check()
    expect(page.locator("html[data-wooden-tiles]:not([data-large-numbers])")).to_be_attached()
