"""Real tiles in the app, with no network."""

import pytest

from rummikub import best_tiles
from tests.browser.app.player import OFFLINE, open_app, wait_until_stored
from tests.browser.hands import expect_said, open_from_home, press
from tests.browser.photos import RACK, TABLE, scanned
from tests.browser.real_tiles import ask, expect_answer, photograph

COUNT_TAPS = """() => {
    window.taps = 0;
    addEventListener('click', (event) => taps += event.isTrusted, {capture: true});
}"""


@pytest.mark.thorough
def test_photos_lead_from_the_home_page_to_the_best_play_in_five_taps(server, new_page):
    """From the second time on, since the home page's group stays open once it has been opened."""
    page = open_app(new_page, "./", allow=OFFLINE, has_touch=True, is_mobile=True)
    wait_until_stored(page)
    open_from_home(page, "Real tiles")
    page.goto("./#/real-tiles/table")
    photograph(page, "Table", TABLE)  # the camera is kept from its first use on
    server.stop()
    page.goto("./")
    page.reload()

    page.evaluate(COUNT_TAPS)
    open_from_home(page, "Real tiles"), ask(page, "Can I play?")
    photograph(page, "Table", TABLE), photograph(page, "My rack", RACK)
    press(page, "Best play")
    best = best_tiles(" ".join(scanned(RACK)), scanned(TABLE))
    expect_said(page, f"The best play lays {len(best)} tiles")
    assert page.evaluate("taps") == 5

    page.go_back()
    expect_answer(page, "Yes, there is a play.")
