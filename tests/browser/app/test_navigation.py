"""The app is one document, in which links and Back change the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.app.player import follow, open_online, sit_down
from tests.browser.hands import expect_state, open_from_home, press
from tests.support.deals import OPENING

# By the page itself, since on a busy machine the computer could be quicker than the test.
GO_BACK_ONCE_DRAWN = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector('[aria-label="77 tiles in the pool"]')) return;
    observer.disconnect();
    history.back();
}).observe(document, {attributes: true, childList: true, subtree: true})"""


@pytest.fixture
def page(new_page):
    return open_online(new_page)


def test_leaving_during_a_computers_turn_keeps_the_way_back_on_the_home_page(page):
    page.evaluate("""localStorage['rummikub.pace'] = '"slow"'""")
    sit_down(page, OPENING)
    page.evaluate(GO_BACK_ONCE_DRAWN)
    press(page, "Draw")
    expect(page.get_by_role("link", name="In play")).to_be_visible()
    follow(page, "Go on with your game")
    expect_state(page, "my-turn")


def test_a_page_that_has_been_left_leaves_nothing_behind(page):
    sit_down(page, OPENING)
    press(page, "Menu")
    follow(page, "Home")
    expect(page).to_have_title("Rummikub")
    styles = "[...document.styleSheets].filter(sheet => sheet.href.includes('/pages/')).length"
    assert (page.evaluate(styles), page.get_by_role("main").count()) == (1, 1)
    page.go_back()
    expect_state(page, "my-turn")


def test_back_returns_to_the_same_place_on_a_page_and_a_link_to_its_top(page):
    page.set_viewport_size({"width": 360, "height": 640})
    link = page.get_by_role("link", name="Real tiles")
    open_from_home(page, "Real tiles")
    expect(page).to_have_title(re.compile("Real tiles"))
    page.go_back()
    expect(link).to_be_in_viewport()
    link.click()
    follow(page, "Home")
    expect(page.get_by_role("heading", name="Rummikub")).to_be_in_viewport()
