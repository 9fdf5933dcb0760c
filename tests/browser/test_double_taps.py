"""A double tap does one thing, and quick taps that are meant all count."""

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
    sit,
)
from tests.browser.screens import TOUCH_PHONE
from tests.coach.games import record_of


def held(page):
    return page.locator("[data-tile][aria-pressed=true]")


@pytest.fixture
def alone(server, new_page):
    """One person against a fast computer that cannot play."""

    def deal(rack, table="", **options):
        game = server.table([rack, "k1 b5 o9"], table, ["easy"])
        page = sit(new_page, game, **TOUCH_PHONE, **options)
        return page, Finger(page), lambda: server.services.tables.live[game.code].state

    return deal


def test_the_winning_done_leaves_the_results_to_be_read(alone):
    page, finger, state = alone("r1 r2 r3", reduced_motion="no-preference")
    finger.lay("r1 r2 r3")
    done = finger.point(named(page, "Done"))
    with finger.time_standing_still():
        finger.tap(done)
        unseen = named(page, "Rematch").bounding_box()
        page.touchscreen.tap(unseen["x"] + 20, unseen["y"] + 20)
    press(page, "See the table")
    assert state().game_number == 1


def test_draw_takes_one_turn_however_fast_the_computer(alone):
    page, finger, state = alone("r1 k7")

    def wait_for_the_next_turn():
        expect(page.locator(".players li").nth(1)).to_contain_text("4 tiles")
        expect_state(page, "my-turn")

    finger.double_tap(named(page, "Draw"), wait_for_the_next_turn)
    finger.lay("r1")
    expect_sets(page, "r1")
    assert len(state().game.history) == 2


def test_a_tile_is_picked_up_and_a_set_takes_it(alone):
    page, finger, _ = alone("r6 k7", "r3 r4 r5")
    finger.double_tap(on_rack(page, "r6"))
    expect(held(page)).to_have_count(1)
    finger.double_tap(on_table(page, "r4"))
    expect_sets(page, "r3 r4 r5 r6")
    expect(held(page)).to_have_count(0)


def test_hint_gives_away_one_level(alone):
    page, finger, _ = alone("r6 k7", "r3 r4 r5")
    finger.double_tap(named(page, "Hint"), lambda: expect_said(page, "There is a play"))
    expect_said(page, "There is a play")


def test_a_dialog_stays_open_and_closing_it_presses_nothing_behind(alone):
    page, finger, state = alone("r1 k7")
    finger.double_tap(named(page, "Menu"))
    expect(page.get_by_role("dialog")).to_be_visible()
    closed = expect(page.locator("dialog")).to_have_count
    finger.double_tap(named(page, "Draw"), lambda: closed(0))
    finger.lay("r1")
    expect_sets(page, "r1")
    assert state().game.history == ()


def test_hint_does_not_give_a_puzzle_away(new_page):
    page = new_page(**TOUCH_PHONE)
    page.goto("/puzzles/1")
    finger = Finger(page)
    for said in ("You must break up", "Only the marked sets"):
        finger.double_tap(named(page, "Hint"), lambda said=said: expect_said(page, said))
        expect_said(page, said)
    expect(page.get_by_role("group", name="Steps")).to_be_hidden()


def test_try_it_does_not_press_done(new_page):
    page = new_page(**TOUCH_PHONE)
    page.goto("/review")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": str(record_of()).encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="A missed win").click()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    Finger(page).double_tap(named(page, "Try it"), named(page, "Done").wait_for)
    press(page, "Hint")
    expect_said(page, "There is a play")
    assert not [url for url in asked if url.endswith("/check")]


def test_a_link_does_not_press_what_the_next_page_has_there(new_page):
    page = new_page(**TOUCH_PHONE, short_guards=False)
    page.clock.set_fixed_time(0)
    page.goto("/rules")
    home = page.get_by_role("link", name="Home").bounding_box()
    page.add_init_script("""new MutationObserver(() => {
        window.covered ??= document.querySelector('.tap-cover.solid')?.getBoundingClientRect().x;
    }).observe(document, {childList: true, subtree: true})""")
    with Finger(page).time_standing_still():
        page.get_by_role("link", name="Home").tap()
        expect(named(page, "Play the computer")).to_be_visible()
    assert page.evaluate("window.covered") == pytest.approx(home["x"], abs=1)


def test_quick_taps_on_neighbours_and_on_undo_all_count(alone):
    page, finger, _ = alone("r1 r2 r3 r7 r8", "r4 r5 r6")
    points = [finger.point(on_rack(page, face)) for face in ("r1", "r2", "r3")]
    with finger.time_standing_still():
        finger.tap(*points)
        expect(held(page)).to_have_count(3)
        finger.drag(points[-1], finger.felt())
        expect_sets(page, "r1 r2 r3", "r4 r5 r6")
    finger.drag(on_rack(page, "r7"), on_table(page, "r6"))
    finger.double_tap(named(page, "Undo"))
    expect_sets(page, "r4 r5 r6")
