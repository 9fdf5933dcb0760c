"""Entering a rack and a table on the practice board."""

import pytest
from playwright.sync_api import expect

from rummikub import Position, Rules, parse_tiles
from rummikub.core.tiles import in_words
from tests.browser.hands import expect_sets, press, rack_of
from tests.browser.reader import CATALOGUES, LANGUAGES_WITH_HEBREW, MISFITS, Reader
from tests.browser.screens import SMALL_PHONE, TOUCH_PHONE

PICTURE = """side => [...document.querySelectorAll(`.for-${side} .picture .tiles`)].map(
    set => [...set.querySelectorAll('.tile')].map(
        ({dataset}) => dataset.colour + (dataset.numeral ?? '')).join(' ')).join(' / ')"""


def editor(new_page, **options):
    page = new_page(**TOUCH_PHONE | options)
    page.goto("/position")
    return page


def tap(page, *steps):
    """Each step is some keys, or in brackets a group on offer."""
    for step in steps:
        tiles = parse_tiles(step)
        for name in [in_words(tiles)] if step[0] == "[" else [tile.name for tile in tiles]:
            press(page, name)


def box(page, name):
    return page.get_by_role("textbox", name=name)


def expect_picture(page, table, side="table"):
    page.wait_for_function(f"([side, want]) => ({PICTURE})(side) === want", arg=[side, table])


def test_a_position_is_entered_by_tapping_and_typing_and_then_shared(new_page):
    page = editor(new_page)
    tap(page, "r1 r5 k4", "[k4 b4 r4]")
    expect_picture(page, "r1 r2 r3 r4 r5 / k4 b4 r4")
    box(page, "Rack").fill("3, 5 bleu")
    tap(page, "j k9")
    press(page, "Remove joker")
    expect_picture(page, "b3 b5 k9", "rack")
    press(page, "Try it")
    expect_sets(page, "r1 r2 r3 r4 r5", "k4 b4 r4")

    friend = new_page()
    friend.goto(page.url)
    expect_sets(friend, "r1 r2 r3 r4 r5", "k4 b4 r4")
    assert sorted(rack_of(friend).split()) == ["b3", "b5", "k9"]


def test_sets_that_run_together_are_split_whether_tapped_typed_or_in_the_address(new_page):
    page = editor(new_page)
    tap(page, "r4 r5 r6 r7 b7 k7")
    expect_picture(page, "r4 r5 r6 / r7 b7 k7")
    box(page, "Table").fill("r1 r2 r3 r4 b4 k4")
    expect_picture(page, "r1 r2 r3 / r4 b4 k4")
    linked = new_page(allow=["400"])
    linked.goto("/position?table=r4 r5 r6 r7 b7 k7&rack=j")
    expect_sets(linked, "r4 r5 r6", "r7 b7 k7")


def test_a_bad_set_is_shown_in_pictures_and_mended_where_it_lies(new_page):
    page = editor(new_page, allow=["400"])
    box(page, "Rack").fill("b1"), press(page, "Table")
    tap(page, "r1 r2 k9", "[k9 b9 o9]")
    press(page, "Try it")
    expect(page.get_by_role("alert").get_by_role("img")).to_have_accessible_name("red 1 and red 2")
    expect(page.get_by_role("alert")).not_to_contain_text("r1")
    press(page, "Add to red 1 and red 2")
    tap(page, "r3")
    expect_picture(page, "r1 r2 r3 / k9 b9 o9")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_whole_position_is_pasted_and_copied_as_the_librarys_text(new_page):
    position = Position("r1 k9", "r11-13", opened=False, rules=Rules(runs="one_high", jokers=4))
    page = editor(new_page, permissions=["clipboard-read", "clipboard-write"])
    box(page, "Table").fill(str(position))
    expect_picture(page, "r11 r12 r13")
    expect_picture(page, "r1 k9", "rack")
    press(page, "Copy as text")
    expect(page.get_by_text("Position copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == str(position)


def test_pasted_lines_are_sets(new_page):
    page = editor(new_page, permissions=["clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('rot 1 2 3\\r\\nrot 4 5 6\\r\\n')")
    box(page, "Table").press("Control+v")
    expect_picture(page, "r1 r2 r3 / r4 r5 r6")


@pytest.mark.parametrize("language", LANGUAGES_WITH_HEBREW)
def test_unclear_typing_is_named_and_the_keypad_fits_in_each_language(new_page, language):
    words = CATALOGUES[language]
    page = editor(new_page, viewport=SMALL_PHONE, locale=language, allow=["400"])
    alert = page.get_by_role("alert")
    heights = {page.locator(".keypad").bounding_box()["height"]}
    press(page, words["tile.k"].format(number=7))
    assert page.evaluate(MISFITS) == []
    assert heights == {page.locator(".keypad").bounding_box()["height"]}

    box(page, words["position.rack"]).fill("bk4")
    for colour in "kb":
        expect(alert).to_contain_text(words[f"tile.{colour}"].format(number=4))
    for text, word, key in (
        ("red 7 8 9 blue", "8", "unclear_colour"),
        ("r5-1", "r5-1", "downward"),
    ):
        box(page, words["position.rack"]).fill(text)
        expect(alert).to_have_text(Reader(page, language).words(f"position.{key}", word=word))


def test_the_keys_are_large_enough_for_a_finger(new_page):
    page = editor(new_page, viewport=SMALL_PHONE)
    tap(page, "k7")
    sizes = page.locator(".keypad button:visible").evaluate_all(
        "keys => keys.flatMap(key => [key.offsetWidth, key.offsetHeight])"
    )
    assert min(sizes) >= 44


def test_on_a_laptop_the_keypad_covers_nothing(new_page):
    page = new_page()
    page.goto("/position")
    card, keypad = (page.locator(part).bounding_box() for part in (".card", ".keypad"))
    assert card["x"] + card["width"] <= keypad["x"]


def test_an_entry_and_its_undo_outlast_a_reload_back_and_forward(new_page):
    page = editor(new_page, allow=["400"])
    page.get_by_label("I have already opened").uncheck()
    tap(page, "r1 r3 k5")
    page.reload()
    tap(page, "k7")
    box(page, "Rack").fill("b1 b")
    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Play the computer").wait_for()
    page.go_back()
    expect(box(page, "Rack")).to_have_value("b1 b")
    expect(page.get_by_label("I have already opened")).not_to_be_checked()

    box(page, "Rack").fill("b1 b2")
    press(page, "Try it")
    expect_sets(page, "r1 r2 r3", "k5 k6 k7")
    page.go_back()
    expect_picture(page, "b1 b2", "rack")
    page.go_forward()
    press(page, "Change the position")
    page.reload()
    for _ in range(3):
        press(page, "Undo")
    expect_picture(page, "r1 r2 r3 / k5")


def test_a_second_tab_takes_up_the_entry_and_neither_writes_over_the_other(new_page):
    page = editor(new_page)
    tap(page, "r1 r3")
    other = page.context.new_page()
    other.goto("/position")
    tap(other, "b1 b3")
    tap(page, "k1 k3")
    for tab, last in ((page, "k1 k2 k3"), (other, "b1 b2 b3")):
        tab.reload()
        expect_picture(tab, f"r1 r2 r3 / {last}")


def test_clearing_and_editing_a_shared_position_can_both_be_undone(new_page):
    page = editor(new_page)
    tap(page, "r1 r3")
    press(page, "Clear all")
    expect_picture(page, "")
    press(page, "Undo")
    page.goto("/position?table=b4-6&rack=j")
    press(page, "Change the position")
    expect_picture(page, "b4 b5 b6")
    press(page, "Undo")
    expect_picture(page, "r1 r2 r3")
    press(page, "Redo")
    expect_picture(page, "b4 b5 b6")


def test_try_it_asks_for_the_rack_if_that_was_forgotten(new_page):
    page = editor(new_page)
    tap(page, "r1 r5")
    press(page, "Try it")
    expect(page.get_by_text("Tap each tile on your rack.")).to_be_visible()
    tap(page, "r6")
    press(page, "Try it")
    expect_sets(page, "r1 r2 r3 r4 r5")
    assert rack_of(page) == "r6"


def test_a_heap_is_arranged_into_sets_and_the_page_says_so(new_page):
    page = editor(new_page, allow=["400"])
    box(page, "Rack").fill("r4")
    box(page, "Table").fill("r3 k7 r1 b7 r2 o7 b13")
    press(page, "Try it")
    expect(page.get_by_role("alert").get_by_role("img").last).to_have_accessible_name("blue 13")
    press(page, "Remove blue 13"), press(page, "Try it")
    expect_sets(page, "r1 r2 r3", "k7 b7 o7")
    expect(page.get_by_text("its tiles have been arranged")).to_be_visible()


def test_taps_that_wait_for_the_next_are_settled_on_turning_to_the_rack(new_page):
    page = editor(new_page)
    tap(page, "b7 b8 j b10 b12 k7 o7 j r7 r9")
    expect_picture(page, "b7 b8 j / b10 b11 b12 / k7 o7 j r7 / r9")
    press(page, "Try it")
    expect_picture(page, "b7 b8 j / b10 b11 b12 / k7 o7 j / r7 r8 r9")
