import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.hands import Finger, press, second_tab
from tests.browser.score_sheet import begin, enter, expect_figures, score
from tests.browser.screens import PHONE
from tests.support.metered import MeteredProxy

RULEBOOK_RACKS = [
    ("", "5", "r9 b7", "3"),
    ("6", "11", "0", "5"),
    ("j + 2", "13", "2", ""),
    ("10", "12+13", "", "6"),
]


@pytest.fixture
def page(new_page):
    return new_page(PHONE, has_touch=True, allow=["status of 400"])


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


def rack_box(page, name):
    return page.get_by_role("dialog").get_by_role("textbox", name=name)


def test_a_double_tap_on_the_timer_passes_one_turn_and_on_a_key_gives_two_tiles(page):
    begin(page, "Ann", "Ben", "Cy")
    face, finger = page.locator(".timer-face"), Finger(page)
    face.click()
    finger.double_tap(face)
    enter(page, "Score game 1")
    page.get_by_label("Tap in the tiles of Ann").click()
    finger.double_tap(page.get_by_role("button", name="5", exact=True))
    expect(rack_box(page, "Ann")).to_have_value("5 + 5")
    expect(face).to_contain_text("Ben")


def test_a_second_tab_follows_and_never_saves_a_game_twice(page):
    begin(page, "Ann", "Ben")
    enter(page, "Score game 1", "", "9")
    tab = second_tab(page)
    rack_box(tab, "Ben").fill("8")
    expect(rack_box(page, "Ben")).to_have_value("8")
    press(tab, "Save")
    expect_figures(page, "+8 -8", "+8 -8", "1 0")
    expect(page.get_by_role("dialog")).to_have_count(0)
    score(page, "Score game 2", "3", "")
    expect_figures(tab, "+8 -8", "-3 +3", "+5 -5", "1 1")


def test_a_slow_save_does_not_replace_a_newer_game_and_keeps_its_racks(page):
    begin(page, "Ann", "Ben")
    score(page, "Score game 1", "", "9")
    tab = second_tab(page)
    expect_figures(tab, "+9 -9", "+9 -9", "1 0")
    enter(page, "Correct game 1", "", "4")
    expect(page.get_by_role("dialog").get_by_text("+4")).to_be_visible()
    held = []
    page.route("**/api/sheet", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/sheet"):
        press(page, "Save")
    press(page, "Save")
    score(tab, "Score game 2", "3", "")
    held[0].continue_()
    expect(page.get_by_text("changed in another tab")).to_be_visible()
    expect(rack_box(page, "Ben")).to_have_value("4")
    press(page, "Save")
    expect_figures(tab, "+4 -4", "-3 +3", "+1 -1", "1 1")


def test_a_new_match_does_not_clear_scores_that_it_was_not_agreed_for(page):
    begin(page, "Ann", "Ben")
    score(page, "Score game 1", "", "9")
    tab = second_tab(page)
    expect_figures(tab, "+9 -9", "+9 -9", "1 0")
    press(page, "New match")
    press(page.get_by_role("dialog"), "New match")
    page.get_by_label("Name of player 1").fill("Cy")
    page.reload()
    expect(page.get_by_label("Name of player 1")).to_have_value("Cy")
    score(tab, "Score game 2", "3", "")
    expect_figures(page, "+9 -9", "-3 +3", "+6 -6", "1 1")


def test_a_half_entered_game_outlasts_a_correction_and_a_deletion(page):
    begin(page, "Ann", "Ben")
    score(page, "Score game 1", "", "9")
    enter(page, "Score game 2", "5 + 7")
    press(page, "Close")
    score(page, "Correct game 1", "", "4")
    press(page, "Correct game 1")
    press(page, "Delete")
    press(page.get_by_role("dialog", name="Delete game 1?"), "Delete")
    press(page, "Players and rules")
    press(page, "Add a player")
    press(page, "Save")
    press(page, "Score game 1")
    expect(rack_box(page, "Ann")).to_have_value("5 + 7")
    expect(rack_box(page, "Player 3")).to_have_value("")


def test_terms_survive_a_reload_and_closing_asks_before_it_discards_them(page):
    page.goto("/sheet")
    page.get_by_label("Name of player 1").fill("An")
    page.get_by_role("combobox", name="Match").select_option("2")
    page.reload()
    press(page, "Start")
    expect(page.get_by_role("heading", name="4 games to play")).to_be_visible()
    press(page, "Players and rules")
    name = page.get_by_label("Name of player 1")
    expect(name).to_have_value("An")
    name.fill("Ann")
    page.reload()
    press(page, "Close")
    press(page, "Keep editing")
    expect(name).to_have_value("Ann")
    press(page, "Close")
    press(page, "Discard")
    press(page, "Players and rules")
    expect(name).to_have_value("An")


def test_no_two_players_have_one_name(page):
    page.goto("/sheet")
    for button in ("Add a player", "Remove player 2", "Add a player", "Add a player"):
        press(page, button)
    expect(page.get_by_label("Name of player 3")).to_have_value("Player 4")
    page.get_by_label("Name of player 3").fill("")
    page.get_by_label("Name of player 4").fill("Player 1")
    press(page, "Start")
    chips = page.get_by_role("group", name="Whose turn").get_by_role("button")
    expect(chips).to_have_text(["Player 1", "Player 3", "Player 4", "Player 2"])


def test_a_dash_between_numbers_is_asked_about(page):
    begin(page, "Ann", "Ben", "Cy", "Di")
    enter(page, "Score game 1", "", "5-12", "5 \u2013 12, j", "r5-7")
    press(page, "Save")
    expect(page.get_by_role("group", name="Which tiles do you mean by 5-12?")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="Only 5 and 12").first.click()
    press(page, "All from 5 to 12")
    press(page, "Save")
    expect_figures(page, "+133 -17 -98 -18", "+133 -17 -98 -18", "1 0 0 0")


def test_a_sheet_of_the_first_release_opens_with_its_half_entered_game(page):
    racks = [{"rack": "", "count": None}, {"rack": "5-12", "count": None}]
    results = [{"scores": [68, -68], "winners": [0]}]
    tally = {"games": 2, "results": results, "wins": [1, 0], "points": [68, -68], "leaders": [0]}
    stored = {
        "sheet": {
            "names": ["Ann", "Ben"],
            "rounds": 1,
            "rules": {"turn_seconds": 60, "joker_penalty": 30, "match_by": "wins"},
            "games": [racks],
            "tally": tally | {"over": False},
        },
        "sheet-entry": {
            "place": 1,
            "racks": [{"rack": "7", "count": None}, racks[0]],
            "isOpen": True,
        },
    }
    page.goto("/rules")
    for name, value in stored.items():
        page.evaluate(
            "pair => localStorage.setItem(...pair)", [f"rummikub.{name}", json.dumps(value)]
        )
    page.goto("/sheet")
    press(page, "Save")
    expect_figures(page, "+68 -68", "-7 +7", "+61 -61", "1 1")


def test_the_sheet_follows_its_player_to_another_port(server, page):
    begin(page, "Ann", "Ben")
    with page.expect_response(lambda got: "preferences" in got.url and '"12"' in got.text()):
        score(page, "Score game 1", "", "12")
    with closing(MeteredProxy(server.port)) as other_port:
        page.goto(f"{other_port.url}/sheet")
        expect_figures(page, "+12 -12", "+12 -12", "1 0")
