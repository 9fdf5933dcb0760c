"""Some turns in Firefox and WebKit."""

import pytest

from tests.browser import harness
from tests.browser.app.phones import draw, expect_seats, invite, join, open_guest, open_phone, rig
from tests.browser.app.player import STORE_ROW, dealt_row, expect_pool
from tests.browser.hands import expect_sets, press
from tests.browser.photos import RACK, TABLE, rows_read_in, scanned
from tests.support.deals import HOPELESS, OPENING
from tests.support.thorough import thorough, thorough_but
from tests.support.webdriver import BROWSERS, button, my_turn, window_of


@pytest.mark.timeout(600)
@pytest.mark.parametrize("name", thorough_but(BROWSERS, "webkit"))
@pytest.mark.parametrize("with_photo", [False, *thorough(True)])
def test_it_deals_and_then_plays_with_no_host(server, name, with_photo):
    row = dealt_row(OPENING, HOPELESS)
    with window_of(name) as window:
        window.post("url", url=server.url)
        window.click(button("Play the computer"))
        window.find("//html[@data-offline='ready']//*[@data-zone='rack']//*[@data-tile]")
        store = f"{harness.script()} ({STORE_ROW})(arguments[0]).then(arguments[1])"
        window.post("execute/async", script=store, args=[row])
        if with_photo:
            window.post("url", url=f"{server.url}#/position")
            rows_read_in(window, RACK)
            window.click(button("Clear all"))
        server.stop()
        window.post("url", url="about:blank")  # Firefox's "refresh" goes past the service worker
        window.post("url", url=f"{server.url}#/t/{row['code']}")
        window.find(my_turn(pool=78))
        window.note_errors()
        window.click(button("Hint"))
        window.find("//*[contains(text(), 'There is a play')]")
        window.lay_new_set(OPENING)
        window.find("//*[contains(text(), 'legal play')]")
        for action, pool in [("Done", 77), ("Draw", 75)]:
            window.click(button(action))
            window.find(my_turn(pool))
        if with_photo:
            window.post("url", url=f"{server.url}#/position")
            assert rows_read_in(window, TABLE) == scanned(TABLE)
        assert window.errors == []


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("name", "role"),
    [pytest.param("firefox", "host", marks=pytest.mark.thorough), ("webkit", "guest")],
)
def test_it_plays_with_chromium_through_a_broker(server, broker, new_page, name, role):
    rig(server, [OPENING, "k11 b11 r11"])
    with window_of(name) as window:
        if role == "host":
            window.post("url", url=server.url)
            for control in ("Play with friends", "Invite"):
                window.click(button(control))
            link = window.wait_for("return document.querySelector('[data-invite]')?.dataset.invite")
            page = join(open_guest(new_page, "Ben", link))
            window.find("//strong[.='Ben']")
            window.click(button("Start"))
            own, pool = OPENING, 78
        else:
            page = open_phone(new_page, "Ann")
            window.post("url", url=invite(page))
            window.click(button("Join"))
            expect_seats(page, 2)
            press(page, "Start")
            draw(page)
            own, pool = "k11 b11 r11", 77
        window.find(my_turn(pool))
        window.note_errors()
        window.lay_new_set(own)
        window.click(button("Done"))
        expect_sets(page, own)
        draw(page)
        window.find(my_turn(pool - 1))
        window.click(button("Draw"))
        expect_pool(page, pool - 2)
        assert window.errors == []
