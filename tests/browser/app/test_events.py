"""A club night on one phone, with no network."""

from playwright.sync_api import expect

from tests.browser.app.player import OFFLINE, follow, open_app, wait_until_stored
from tests.browser.club_night import (
    FIXTURES,
    FOURTEEN,
    Night,
    choose_list,
    expect_stage,
    save,
    set_up,
    type_racks,
)
from tests.browser.hands import open_from_home, press


def test_six_and_a_latecomer_play_a_round_and_a_final_offline(server, new_page):
    page = open_app(new_page, allow=OFFLINE)
    wait_until_stored(page)
    server.stop()
    page.reload()
    night = Night(page)
    open_from_home(page, "Club night")
    choose_list(page, (FIXTURES / "club.ods").read_bytes()), press(page, "Use 6 names")
    expect(page.get_by_text("6 names", exact=True)).to_be_visible()
    set_up(page, FOURTEEN[:6])
    night.seat(3, 3)
    night.add_latecomer("Zoe", 1)
    night.play(2)
    night.correct(2, [2, 44])
    night.note(1, [12, 47, 3])
    type_racks(page, 1, ["", "12", "5 + 12 + j", "3"])
    page.reload()
    save(page)
    follow(page, "Home")
    page.locator(".hero").get_by_role("link", name="Club night").click()
    expect_stage(page, "Round 1")
    night.play_the_final()
    assert "Zoe" in night.download("Games (CSV)")
