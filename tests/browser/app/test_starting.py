"""Before Python has started: a game in progress, and one that was dealt ahead."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.app.player import (
    expect_pool,
    follow,
    open_online,
    reload_without_python,
    sit_down,
    start_python,
    store_row,
)
from tests.browser.hands import (
    SET_HIDDEN,
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    named,
    press,
    rack_of,
    rearrange,
)
from tests.support.app import Host
from tests.support.deals import HOPELESS, OPENING, OUT_AT_ONCE
from tests.support.thorough import thorough

ONLY_ROW = """() => new Promise((done) => {
    indexedDB.open('rummikub').onsuccess = ({target: {result: database}}) => {
        const reading = database.transaction('tables').objectStore('tables').getAll();
        reading.onsuccess = () => done(reading.result[0]);
    };
})"""
NEXT_TABLE = "localStorage['rummikub.next-table']"


def expect_rack(page):
    expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(14)


def go_home(page):
    press(page, "Menu")
    follow(page, "Home")


def stored_with_preview(page, **options):
    """It is the player's turn. The hint has the table stored again, this time with a preview."""
    sit_down(page, OPENING, HOPELESS, **options)
    press(page, "Hint")
    expect_said(page, "There is a play")
    return page


@pytest.fixture(scope="module")
def row(browser, site):
    host = Host(site)
    with browser.new_page(service_workers="block") as page:
        page.goto(host.url)
        stored = stored_with_preview(page).evaluate(ONLY_ROW)
    host.stop()
    return stored


@pytest.fixture
def page(new_page, row):
    page = open_online(new_page, with_python=False)
    store_row(page, row)
    page.goto(f"./#/t/{row['code']}")
    expect_state(page, "my-turn")
    return page


def expect_one_round_played(page, pool):
    expect_pool(page, pool)
    expect_state(page, "my-turn")


def test_done_counts_once_python_has_started(page):
    rearrange(Mouse(page), [OPENING])
    press(page, "Done")
    start_python(page)
    expect_one_round_played(page, 77)
    expect_sets(page, OPENING)


@pytest.mark.thorough
def test_an_illegal_done_is_refused_then(page):
    Mouse(page).lay("k10 b10")
    press(page, "Done")
    start_python(page)
    expect_state(page, "my-turn")
    expect_sets(page, "k10 b10")


@pytest.mark.parametrize("then", ["leaves", "returns", *thorough("stays", "looks away")])
def test_draw_counts_once_wherever_the_player_goes_next(page, then):
    named(page, "Draw").dblclick()
    expect_said(page, "Sending your move")
    if then in ("leaves", "returns"):
        go_home(page)
    if then == "returns":
        follow(page, "Go on with your game")
    if then == "looks away":
        page.evaluate(SET_HIDDEN, True), page.evaluate(SET_HIDDEN, False)
    start_python(page)
    if then == "leaves":
        follow(page, "Go on with your game")
    expect_one_round_played(page, 76)
    assert len(rack_of(page).split()) == 15


@pytest.mark.thorough
def test_a_reload_forgets_a_move_that_is_still_waiting_and_keeps_its_tiles(page):
    rearrange(Mouse(page), [OPENING])
    press(page, "Done")
    page.reload()
    expect_sets(page, OPENING)
    start_python(page)
    expect_said(page, "legal play")
    press(page, "Done")
    expect_one_round_played(page, 77)


@pytest.mark.thorough
def test_draw_in_two_tabs_counts_once(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect_state(other, "my-turn")
    press(page, "Draw"), press(other, "Draw")
    for tab in (page, other):
        start_python(tab)
        expect_one_round_played(tab, 76)
    assert len(rack_of(other).split()) == 15


def test_moving_a_tile_takes_back_a_move_that_is_still_waiting(page):
    press(page, "Draw")
    rearrange(Mouse(page), [OPENING])
    expect_state(page, "my-turn")
    start_python(page)
    expect_said(page, "legal play")
    expect_pool(page, 78)


@pytest.mark.thorough
def test_a_command_from_the_menu_counts_too(page):
    for name in ("Menu", "Abandon the game", "Abandon"):
        press(page, name)
    start_python(page)
    expect_state(page, "over")


@pytest.mark.thorough
def test_the_clock_stands_still_until_python_has_started(new_page):
    page = stored_with_preview(open_online(new_page), turn_seconds=60)
    page.clock.install()
    reload_without_python(page)
    expect(page.get_by_role("timer")).to_have_text("60")
    page.clock.run_for(20_000)
    expect(page.get_by_role("timer")).to_have_text("60")
    start_python(page)
    expect(page.get_by_role("timer")).not_to_have_text("60")


def test_a_shared_phone_keeps_the_rack_covered_and_the_clock_waits_for_its_owner(new_page):
    page = open_online(new_page)
    for name in ("Play with friends", "Add a player on this device", "Start", "Show my tiles"):
        press(page, name)
    reload_without_python(page)
    cover = page.get_by_role("heading", name="Hand the device to")
    expect(cover).to_be_visible()
    assert rack_of(page) == ""
    press(page, "Show my tiles")
    expect_rack(page)
    page.evaluate(SET_HIDDEN, True), page.evaluate(SET_HIDDEN, False)
    start_python(page)
    expect(page.get_by_role("timer")).to_have_text("60")
    page.clock.install()
    page.clock.run_for(20_000)
    expect(page.get_by_role("timer")).to_have_text("60")
    expect(cover).to_be_visible()
    assert rack_of(page) == ""


def dealt_ahead(page, other_than=None):
    """The row of the table that is waiting."""
    page.wait_for_function(f"old => ({NEXT_TABLE} ?? old) !== old", arg=other_than)
    return json.loads(json.loads(page.evaluate(NEXT_TABLE))["write"])["row"]


@pytest.fixture
def home(new_page):
    """A first visit deals again as soon as it has stored a career, and this waits for that."""
    page = open_online(new_page)
    page.wait_for_function(f"{NEXT_TABLE} && JSON.parse(JSON.parse({NEXT_TABLE}).basis)[1]")
    return page


def test_play_the_computer_shows_a_rack_at_once_and_a_reload_keeps_that_deal(home):
    reload_without_python(home)
    named(home, "Play the computer").dblclick()
    expect_rack(home)
    rack = rack_of(home)
    home.reload()
    expect_rack(home)
    start_python(home)
    expect_state(home, "my-turn")
    assert rack_of(home) == rack
    assert dealt_ahead(home)["code"] not in home.url
    go_home(home)
    expect(home.locator(".your-games li")).to_have_count(1)


def test_a_deal_made_ahead_is_in_no_list_and_no_backup_and_outlasts_a_reload(home):
    code = dealt_ahead(home)["code"]
    home.reload()
    press(home, "Install or back up")
    with home.expect_download() as download:
        press(home, "Save a backup")
    assert code not in download.value.path().read_text(encoding="utf-8")
    expect(home.locator(".your-games")).to_have_count(0)
    assert dealt_ahead(home)["code"] == code


def test_a_backup_has_no_previews(page):
    go_home(page)
    press(page, "Install or back up")
    press(page, "Save a backup")
    with page.expect_download() as download:
        start_python(page)
    contents = json.loads(download.value.path().read_bytes())["contents"]
    assert "preview" not in contents["tables"][0]


@pytest.mark.thorough
def test_a_deal_made_ahead_follows_the_name_and_the_set_up(home):
    before = home.evaluate(NEXT_TABLE)
    home.get_by_label("Your name").fill("Zoë")
    assert dealt_ahead(home, other_than=before)["listed"]["names"][0] == "Zoë"
    before = home.evaluate(NEXT_TABLE)
    home.get_by_text("Game settings").click()
    home.get_by_role("radio", name="3", exact=True).check()
    dealt_ahead(home, other_than=before)
    reload_without_python(home)
    press(home, "Play the computer")
    expect(home.locator(".players li")).to_have_count(4)


def test_it_is_not_used_after_a_change_that_python_has_not_seen(home):
    reload_without_python(home)
    home.get_by_text("Game settings").click()
    home.get_by_role("radio", name="3", exact=True).check()
    press(home, "Play the computer")
    expect(home.get_by_text("Getting the game ready")).to_be_visible()
    start_python(home)
    expect(home.locator(".players li")).to_have_count(4)


@pytest.mark.thorough
def test_it_follows_the_level_that_suits_the_player(home):
    levels, before = dealt_ahead(home)["listed"]["levels"], home.evaluate(NEXT_TABLE)
    sit_down(home, OUT_AT_ONCE)
    rearrange(Mouse(home), ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10", "k1 k2 k3 k4"])
    press(home, "Done")
    assert dealt_ahead(home, other_than=before)["listed"]["levels"] != levels


@pytest.mark.thorough
def test_of_two_tabs_that_have_both_read_it_only_one_gets_the_deal(home):
    code, waiting = dealt_ahead(home)["code"], home.evaluate(NEXT_TABLE)
    reload_without_python(home)
    other = home.context.new_page()
    other.goto("./")
    press(home, "Play the computer")
    expect_rack(home)
    other.evaluate(f"text => {NEXT_TABLE} = text", waiting)
    press(other, "Play the computer")
    start_python(other)
    expect_rack(other)
    assert (code in home.url, code in other.url) == (True, False)
