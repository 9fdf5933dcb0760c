"""A page that comes out of the back/forward cache, or was left overnight, is up to date."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.hands import expect_state, press, sit, unfold
from tests.browser.score_sheet import begin, expect_figures, score
from tests.support.chromium import launch
from tests.support.thorough import thorough


@pytest.fixture(scope="module", params=[True, *thorough(False)], ids=["cached", "loaded again"])
def is_cached(request):
    return request.param


@pytest.fixture(scope="module")
def browser(playwright, is_cached):
    with launch(playwright, back_forward_cache=is_cached) as chromium:
        yield chromium


@pytest.fixture
def away(is_cached):
    """Leaves a page, does something in another tab, and goes Back."""

    def leave_for(page, address, errand):
        page.evaluate("window.wasHere = true")
        page.goto("/rules")
        expect(page.get_by_role("heading", name="How to play")).to_be_visible()
        tab = page.context.new_page()
        tab.goto(address)
        errand(tab)
        tab.close()
        page.go_back(wait_until="commit")
        assert page.evaluate("'wasHere' in window") == is_cached

    return leave_for


def test_an_old_sheet_shows_the_newer_games_and_adds_to_them(new_page, away):
    page = new_page()
    begin(page, "Ann", "Ben")
    expect(page.get_by_role("heading", name="2 games to play")).to_be_visible()
    away(page, "/sheet", lambda tab: score(tab, "Score game 1", "", "9"))
    score(page, "Score game 2", "3", "")
    expect_figures(page, "+9 -9", "-3 +3", "+6 -6", "1 1")


def test_the_shelf_shows_what_was_solved_meanwhile_and_the_new_days_puzzle(new_page, away):
    page = new_page()
    page.clock.install(time=datetime(2026, 1, 1, 20))
    page.goto("/puzzles")
    daily = page.get_by_role("link", name="Solve it")
    expect(daily).to_be_visible()
    solve = "localStorage.setItem('rummikub.puzzles-solved', '[1]')"
    away(page, "/rules", lambda tab: tab.evaluate(solve))
    expect(page.get_by_text("1 of 333 solved")).to_be_visible()
    page.clock.fast_forward("12:00:00")
    expect(daily).to_have_attribute("href", "/puzzles/383")
    expect(page.get_by_text("January 2, 2026")).to_be_visible()


def test_the_home_page_lists_the_new_game_in_the_new_theme(new_page, away):
    def make_a_table(tab):
        press(tab, "Play with friends")
        expect(tab.get_by_role("heading", name="Waiting room")).to_be_visible()
        press(tab, "Settings"), unfold(tab, "More")
        tab.get_by_role("radio", name="Dark").check()

    page = new_page()
    page.goto("/")
    expect(page.get_by_role("button", name="Quit")).to_be_visible()
    away(page, "/", make_a_table)
    expect(page.get_by_role("link", name="Waiting room")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_small_phone_shows_the_way_back_to_a_game_without_scrolling(server, new_page):
    page = sit(new_page, server.table(["r1", "k2"], computers=["easy"]), viewport=(360, 640))
    page.goto("/")
    way_back = page.get_by_role("link", name="Go on with your game")
    expect(way_back).to_be_in_viewport()
    way_back.click()
    expect_state(page, "my-turn")
