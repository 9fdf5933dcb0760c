"""The questions about a game with real tiles, beside the timer and the sheet."""

import re

import pytest
from playwright.sync_api import expect

from rummikub import Rules, format_tiles, parse_table, parse_tiles
from rummikub.core.scoring import rack_total
from rummikub.core.tiles import in_words, tiles_on
from tests.browser.accessibility import assert_accessible
from tests.browser.hands import expect_said, expect_sets, named, press
from tests.browser.photos import RACK, TABLE, scanned
from tests.browser.real_tiles import ask, expect_answer, given, photograph, tap_in, tiles_named_in
from tests.browser.score_sheet import begin, enter, expect_figures
from tests.browser.screens import SMALL_PHONE

BEFORE, AFTER = "Table before the move", "Table after the move"
MESS, EARLIER = "Table as it lies now", "Earlier table (optional)"


@pytest.fixture
def page(new_page):
    page = new_page(SMALL_PHONE, allow=["ERR_INTERNET_DISCONNECTED"])
    page.goto("/real-tiles")
    return page


def test_a_faulty_table_is_marked_and_then_put_back_step_by_step(page):
    ask(page, "Is this table legal?")
    tap_in(page, "Table", "r5 r4 r3 / k5 b5 / r5 r6 r7 r8 / o12")
    expect_answer(page, "2 rows are not sets.")
    expect(page.locator(".details .fault")).to_have_count(3)
    short = page.get_by_role("listitem").first
    assert tiles_named_in(short) == ["black 5 and blue 5", "orange 5 and red 5"]
    assert_accessible(page)

    press(page, "Put the table back")
    expect_answer(page, "Move 1 tile. 1 tile is left over.")
    step = page.locator(".put-back-step")
    expect(step).to_contain_text("from a rack")
    press(page, "Next")
    page.reload()
    expect(step).to_contain_text("That makes")
    moved_from = page.locator(".details .tiles:has(.move)")
    expect(moved_from).to_have_accessible_name("red 5, red 6, red 7 and red 8")
    assert_accessible(page)
    press(page, "Done"), ask(page, "Is this table legal?")
    expect_answer(page, "2 rows are not sets.")


def test_a_move_is_judged_and_its_table_serves_for_the_next_and_for_putting_back(page):
    ask(page, "Was that move legal?")
    tap_in(page, AFTER, "r10 j r12")
    expect_answer(page, "The move is legal.")
    expect(page.get_by_text("worth 33, and must reach 30")).to_be_visible()

    press(page, "Next move"), press(page, "Start from the table before")
    expect_answer(page, "No tile was laid.")
    press(given(page, AFTER), "Clear these tiles")
    tap_in(page, AFTER, "r10 j r12 r13")
    expect_answer(page, "That depends on the opening.")
    page.get_by_role("radio", name="No").click()
    page.reload()
    expect_answer(page, "The move is not legal.")
    expect(page.get_by_text("only from the next turn")).to_be_visible()
    expect(page.get_by_text("draws 1 tile, or 3 if time has run out")).to_be_visible()
    assert_accessible(page)
    press(page, "Put the table back")
    expect(page.locator(".put-back-step")).to_contain_text("back on the rack")
    assert tiles_named_in(page.locator(".put-back-step")) == ["red 13"]

    press(page, "Done"), page.go_back()
    press(given(page, MESS), "Clear these tiles")
    expect(named(given(page, EARLIER), "Clear these tiles")).to_have_count(0)

    page.go_back()
    page.get_by_role("radio", name="Yes").click()
    expect_answer(page, "The move is legal.")
    press(page, "Go back"), ask(page, "Can I play?"), press(page, "Use the last legal table")
    expect(given(page, "Table").locator(".tile")).to_have_count(4)


def test_an_earlier_table_that_is_given_for_the_next_mess_is_kept(page):
    ask(page, "Put the table back")
    tap_in(page, MESS, "r1 r2 r3 / k9"), press(page, "Done"), ask(page, "Put the table back")
    tap_in(page, EARLIER, "b4 b5 b6")
    press(given(page, MESS), "Clear these tiles"), tap_in(page, MESS, "b6 / b4 / b5 / b7")
    expect_answer(page, "Move 2 tiles. 1 tile is left over.")


def test_a_heap_lists_its_first_faults_and_a_tile_is_corrected_where_the_answer_shows_it(page):
    ask(page, "Is this table legal?")
    tap_in(page, "Table", "r1 r2 b3 r4 / k1 / k3 / k5 / k7 / k9 / k11")
    expect_answer(page, "7 rows are not sets.")
    expect(page.get_by_role("listitem")).to_have_count(5)
    press(page, "Show")
    expect(page.locator(".headline")).to_be_in_viewport(ratio=1)
    page.locator(".details .fault").nth(2).click()
    press(page.get_by_role("dialog", name="Is this blue 3?"), "red 3")
    expect_answer(page, "6 rows are not sets.")
    press(page, "Undo")
    expect_answer(page, "7 rows are not sets.")


def test_the_next_to_ask_for_a_play_sees_no_rack_and_is_offered_the_newer_table(page):
    ask(page, "Can I play?"), tap_in(page, "Table", "r4 r5 r6"), tap_in(page, "My rack", "r8")
    press(page, "Go back"), ask(page, "Is this table legal?"), tap_in(page, "Table", "r5 r6 r7")
    expect_answer(page, "The table is legal: 1 set.")
    press(page, "Go back"), ask(page, "Can I play?")
    named(page, "Use the last rack again").wait_for()
    expect(given(page, "My rack").locator(".tile")).to_have_count(0)
    press(page, "Use the last rack again")
    expect(page.locator(".headline")).to_contain_text("no play")
    press(page, "Use the last legal table")
    expect_answer(page, "Yes, there is a play.")


@pytest.mark.parametrize("screen", [(640, 360), (568, 320)])
def test_on_a_phone_held_sideways_every_key_and_the_answer_are_in_sight(new_page, screen):
    page = new_page(screen, has_touch=True, is_mobile=True)
    page.goto("/real-tiles/move")
    press(given(page, BEFORE), "Tap tiles in"), press(page.locator(".tile-keys"), "red 1")
    expect(page.locator(".tile-keys")).to_be_in_viewport(ratio=1)
    expect(page.locator(".keypad .bar")).to_be_in_viewport(ratio=1)
    press(page, "Done"), tap_in(page, AFTER, "r1 r2 r3"), press(given(page, BEFORE), "red 1")
    expect(page.locator(".tile-keys")).to_be_in_viewport(ratio=1)
    press(page, "Close")
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".headline.card")).to_be_in_viewport(ratio=1)
    press(page, "Go back"), ask(page, "Who starts?"), press(page, "Pick for us")
    expect(named(page, "Start the timer")).to_be_in_viewport(ratio=1)


def test_an_answer_fades_while_a_new_photo_is_read(page):
    ask(page, "Is this table legal?"), tap_in(page, "Table", "r1 r2 r3")
    expect_answer(page, "The table is legal: 1 set.")
    page.route("**/camera-worker.js", lambda route: None)
    page.locator("[type=file]").set_input_files(RACK)
    expect(page.locator(".headline > [role=status]")).not_to_have_css("opacity", "1")


def test_a_hint_comes_a_little_at_a_time_and_waits_for_the_network(page):
    ask(page, "Can I play?")
    tap_in(page, "Table", "r4 r5 r6")
    page.context.set_offline(True)
    tap_in(page, "My rack", "r7 k1")
    expect_answer(page, "There is no connection. Check your network and try again.")
    page.context.set_offline(False)
    expect_answer(page, "Yes, there is a play.")
    press(page, "Hint")
    expect_said(page, "Press again to see how")
    press(page, "Hint")
    expect_sets(page, "r4 r5 r6 r7")
    page.go_back()
    page.get_by_label("I have already opened").click()
    expect_answer(page, "You cannot open with this rack.")


def test_the_rules_and_the_box_are_chosen_once_for_the_sheet_and_every_question(page):
    ask(page, "Is this table legal?")
    tap_in(page, "Table", "r12 r13 r1 / r1 k1 b1 / r1 r2 r3")
    expect_answer(page, "That is more tiles than the box holds.")
    press(page, "Go back"), ask(page, "Who starts?")
    page.get_by_role("radio", name="5").click()
    press(page, "Go back"), press(page, "Start"), ask(page, "Is this table legal?")
    expect_answer(page, "1 row is not a set.")
    page.get_by_role("button", name="160 tiles").click()
    page.get_by_label("Play by").select_option("one_after_13")
    press(page, "Close")
    expect_answer(page, "The table is legal: 3 sets.")
    press(page, "Go back"), press(page, "Players and rules")
    expect(page.get_by_label("Play by")).to_have_value("one_after_13")


def test_the_pick_starts_the_timer_which_outlasts_a_question_as_a_half_entered_score_does(page):
    page.clock.install()
    begin(page, "Ann", "Ben", "Cy")
    enter(page, "Score the racks", "12"), press(page, "Close")
    ask(page, "Who starts?"), press(page, "Pick for us")
    said = page.get_by_role("heading", name="picked highest and starts").inner_text()
    page.reload()
    expect(page.get_by_role("heading", name=said)).to_be_visible()
    assert_accessible(page)
    press(page, "Start the timer"), ask(page, "Can I play?")
    expect(page.locator(".bar .mover")).to_have_text(said.split()[0])
    page.clock.fast_forward("01:00")
    expect(page.locator(".timer")).to_have_attribute("data-phase", "out")
    page.go_back()
    press(page, "Score game 1")
    expect(page.get_by_role("textbox", name="Ann")).to_have_value("12")


def test_racks_are_scored_once_the_players_are_known(page):
    press(page, "Score the racks")
    expect(page.get_by_label("Name of player 1")).to_be_focused()
    press(page, "Start")
    page.get_by_label("Photograph the rack of Player 2").click()
    press(page, "Tap tiles in")
    for name in ("red 5", "joker", "Done"):
        press(page.locator(".tile-keys"), name)
    expect(page.get_by_text("Total: 35")).to_be_visible()
    press(page, "Save")
    expect_figures(page, "+35 -35", "+35 -35", "1 0")


def test_photos_serve_for_a_move_for_putting_back_and_for_a_racks_score(new_page):
    page = new_page(SMALL_PHONE, has_touch=True, is_mobile=True)
    page.goto("/real-tiles/move")
    kept, *laid = parse_table(" / ".join(scanned(TABLE)))
    photograph(page, BEFORE, TABLE), tap_in(page, AFTER, format_tiles(kept))
    expect_answer(page, "The move is not legal.")
    marked = page.locator(".details .drawing").first
    expect(marked).to_have_accessible_name(re.compile(f"marked: {in_words(tiles_on(laid))}$"))
    press(page, "Put the table back")
    expect_answer(page, f"{len(tiles_on(laid))} tiles are missing.")

    begin(page, "Ann", "Ben"), press(page, "Score the racks")
    page.get_by_label("Photograph the rack of Ben").click()
    photograph(page, "Rack", RACK)
    total = rack_total(parse_tiles(" ".join(scanned(RACK))), Rules())
    expect(page.get_by_text(f"Total: {total}")).to_be_in_viewport()
    expect(given(page, "Rack").locator(".drawing")).to_be_in_viewport(ratio=0.9)
    page.reload()
    press(page, "Save")
    expect_figures(page, f"+{total} -{total}", f"+{total} -{total}", "1 0")


def test_a_rack_that_is_read_after_its_form_has_closed_does_not_open_it_again(page):
    begin(page, "Ann", "Ben"), press(page, "Score the racks")
    page.get_by_label("Photograph the rack of Ben").click()
    held = []
    page.route("**/api/scan", lambda route: held.append(route))
    with page.expect_request("**/api/scan"):
        given(page, "Rack").locator("[type=file]").set_input_files(RACK)
    press(page, "Close")
    with page.expect_request_finished(lambda request: request.url.endswith("/api/scan")):
        held[0].continue_()
    press(page, "Score the racks")
    expect(page.get_by_role("textbox", name="Ben")).to_be_empty()
