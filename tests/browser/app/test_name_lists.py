"""A spreadsheet of names in the app, with no network."""

from playwright.sync_api import expect

from tests.browser.app.player import OFFLINE, open_app, wait_until_stored
from tests.browser.hands import press
from tests.browser.test_name_lists import FIXTURES, choose


def test_the_first_spreadsheet_is_read_with_no_network(server, new_page):
    page = open_app(new_page, allow=OFFLINE)
    wait_until_stored(page)
    server.stop()
    page.goto("./#/events")
    page.reload()
    choose(page, (FIXTURES / "club.ods").read_bytes())
    press(page, "Use 6 names")
    expect(page.get_by_text("6 names", exact=True)).to_be_visible()
