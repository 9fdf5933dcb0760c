"""How much a newcomer meets on the way to a first game. More must go into a fold or a menu."""

from playwright.sync_api import expect

from tests.browser.hands import expect_state, named, open_from_home, press

COUNT_CONTROLS = """() => [
    ...(document.querySelector('dialog[open]') ?? document)
        .querySelectorAll('button, a, input, select, summary'),
].filter(one => !one.closest('[inert]')
    && one.checkVisibility({opacityProperty: true, visibilityProperty: true})).length"""


def test_no_screen_on_the_way_has_more_than_a_dozen_controls(server, new_page):
    page, counts = new_page((390, 844)), {}

    def count(screen, last_to_show):
        expect(last_to_show).to_be_visible()
        counts[screen] = page.evaluate(COUNT_CONTROLS)

    page.goto("/"), count("home", named(page, "Quit Rummikub"))
    press(page, "Settings"), count("settings", named(page, "Close")), press(page, "Close")
    press(page, "Play with friends"), count("waiting room", named(page, "Copy link"))
    server.rig(["r1"])
    page.goto("/"), press(page, "Play the computer"), expect_state(page, "my-turn")
    count("table", named(page, "Sort into sets"))
    press(page, "Menu"), count("menu", named(page, "Close"))
    assert counts == {"home": 12, "settings": 6, "waiting room": 12, "table": 10, "menu": 10}


def test_a_group_of_the_home_page_names_its_pages_and_stays_as_it_was_left(new_page):
    page = new_page()
    page.goto("/")
    expect(page.get_by_text("Real tiles · Club night · Circles")).to_be_visible()
    open_from_home(page, "Club night")
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name="Real tiles")).to_be_visible()
    expect(page.get_by_role("link", name="Practice board")).to_be_hidden()
