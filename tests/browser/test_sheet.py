import pytest
from playwright.sync_api import expect

from tests.browser.hands import press
from tests.browser.test_for_everyone import assert_accessible

PHONE = (390, 844)
RULEBOOK_RACKS = [
    ("", "5", "r9 b7", "3"),
    ("6", "11", "0", "5"),
    ("j + 2", "13", "2", ""),
    ("10", "12+13", "", "6"),
]


@pytest.fixture
def page(new_page):
    return new_page(PHONE, allow=["status of 400"])


def begin(page, *names):
    page.goto("/sheet")
    for number, name in enumerate(names, 1):
        if number > 2:
            press(page, "Add a player")
        page.get_by_label(f"Name of player {number}").fill(name)
    press(page, "Start")


def enter(page, button, *racks):
    press(page, button)
    for seat, rack in enumerate(racks):
        page.get_by_role("dialog").get_by_role("textbox").nth(seat).fill(rack)


def score(page, button, *racks):
    enter(page, button, *racks)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)


def expect_figures(page, *rows):
    figures = " ".join(rows).replace("-", "\u2212").split()
    expect(page.get_by_role("cell")).to_have_text(figures)


def test_the_sheet_reproduces_the_match_in_the_rules(page):
    begin(page, "A", "B", "C", "D")
    for number, racks in enumerate(RULEBOOK_RACKS, 1):
        score(page, f"Score game {number}", *racks)
        if number == 3:
            expect(page.get_by_role("heading", name="D leads")).to_be_visible()
    page.reload()
    expect_figures(
        page,
        "+24  -5 -16  -3",
        " -6 -11 +22  -5",
        "-32 -13  -2 +47",
        "-10 -25 +41  -6",
        "-24 -54 +45 +33",
        "  1   0   2   1",
    )
    expect(page.get_by_role("heading", name="C wins the match")).to_be_visible()
    press(page, "One more round")
    expect(page.get_by_role("heading", name="C leads after game 4 of 8")).to_be_visible()


def test_a_game_can_be_corrected_or_deleted(page):
    begin(page, "<b>Ann</b>", "Ben")
    score(page, "Score game 1", "", "9")
    score(page, "Correct game 1", "4", "9")
    expect_figures(page, "+5 -5", "+5 -5", "1 0")
    expect(page.get_by_role("heading", name="<b>Ann</b> leads")).to_be_visible()
    press(page, "Correct game 1")
    press(page, "Delete")
    press(page.get_by_role("dialog", name="Delete game 1?"), "Delete")
    expect(page.get_by_role("heading", name="2 games to play")).to_be_visible()


def test_tiles_tapped_in_survive_a_reload_and_a_slip(page):
    begin(page, "Ann", "Ben")
    press(page, "Score game 1")
    page.get_by_label("Tap in the tiles of Ben").click()
    for key in ("13", "joker", "4", "Take back the last tile"):
        press(page, key)
    page.reload()
    expect(page.get_by_role("textbox", name="Ben")).to_have_value("13 + j")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "Score game 1")
    press(page, "Save")
    expect_figures(page, "+43 -43", "+43 -43", "1 0")


def test_a_bad_rack_is_marked_and_a_tie_asks_for_tile_counts(page):
    begin(page, "Ann", "Ben", "Cy")
    enter(page, "Score game 1", "8", "3+5", "7+14")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("cannot be read")
    expect(page.get_by_role("textbox", name="Cy")).to_be_focused()
    page.get_by_role("textbox", name="Cy").fill("7+13")
    press(page, "Save")
    page.get_by_label("How many tiles does Ann have?").fill("3")
    assert_accessible(page)
    press(page, "Save")
    expect_figures(page, "0 +12 -12", "0 +12 -12", "0 1 0")
    assert_accessible(page)


def test_the_timer_passes_on_a_tap_and_keeps_time_through_a_reload(page):
    page.clock.set_fixed_time(1_000_000)
    begin(page, "Ann", "Ben")
    face = page.locator(".timer-face")
    face.click()
    face.click()
    page.clock.set_fixed_time(1_000_020)
    page.reload()
    expect(face).to_contain_text("40Ben")
    press(page, "Pause")
    page.clock.set_fixed_time(1_000_500)
    face.click()
    expect(face).to_contain_text("40BenTap when")
    page.clock.set_fixed_time(1_000_540)
    expect(face).to_contain_text("0BenTime!")
    face.click()
    expect(face).to_contain_text("60Ann")
