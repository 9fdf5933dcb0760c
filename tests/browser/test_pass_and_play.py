"""People who share a device see their own rack and no other."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Finger, expect_state, named, on_rack, press, rack_of
from tests.support.thorough import thorough

RACKS = [
    "k1 k2 k3 k4 k5 k6 k7 k8 k9 k10 k11 k12 k13 r1",
    "b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 b12 b13 r2",
    "o1 o2 o3 o4 o5 o6 o7 o8 o9 o10 o11 o12 o13 r3",
]


@pytest.fixture
def share(server, new_page):
    def deal(people=2, racks=RACKS):
        server.rig(racks[:people])
        page = new_page((390, 844), has_touch=True)
        page.goto("/")
        press(page, "Play with friends")
        for count in range(2, people + 1):
            press(page, "Add a player on this device")
            expect(page.get_by_label("Your name")).to_have_count(count)
        press(page, "Start")
        expect_curtain(page, 1)
        return page, server.services.tables.live[page.url.rpartition("/")[2]]

    return deal


def expect_curtain(page, player):
    expect(page.get_by_role("heading", name=f"Hand the device to Player {player}")).to_be_visible()
    assert rack_of(page) == ""


def look(page, player):
    expect_curtain(page, player)
    press(page, "Show my tiles")
    assert set(rack_of(page).split()) >= set(RACKS[player - 1].split())


def wait_for_the_clock(page):
    expect(page.get_by_role("timer")).not_to_have_text("60")


def test_each_asks_for_their_rack_and_the_clock_waits_until_then(share):
    page, table = share()
    for player in (1, 2, 1):
        expect_curtain(page, player)
        assert (table.live_state.is_clock_running, table.live_state.seconds_left) == (False, 60)
        look(page, player)
        wait_for_the_clock(page)
        press(page, "Draw")


def test_a_tap_meant_for_one_players_curtain_does_not_lift_the_next(server, share):
    page, table = share()
    finger = Finger(page)
    spot = finger.point(named(page, "Show my tiles"))
    look(page, 1)
    wait_for_the_clock(page)
    with finger.time_standing_still():
        server.run_out_clock(table.state.code)
        expect_curtain(page, 2)
        page.touchscreen.tap(*spot)
        expect_curtain(page, 2)


def test_a_pause_hides_the_rack_and_resuming_does_not_show_it(share):
    page, _ = share()
    look(page, 1)
    for name in ("Menu", "Pause"):
        press(page, name)
    expect(page.get_by_role("region", name="Paused")).to_be_visible()
    assert rack_of(page) == ""
    Finger(page).double_tap(named(page, "Resume"), named(page, "Show my tiles").wait_for)
    look(page, 1)


@pytest.mark.parametrize("people", [3, *thorough(2)])
def test_moving_a_seat_away_shows_its_owner_nobody_elses_rack(share, new_page, people):
    page, _ = share(people)
    look(page, 1)
    other = new_page()
    other.goto(page.url), press(other, "Ask for a seat"), press(other, "I am Player 1")
    press(page, "Yes")
    expect_state(other, "my-turn")
    for _ in range(2):
        expect_state(page, "waiting")
        assert rack_of(page) == ""
        page.reload()
    press(other, "Draw")
    look(page, 2)


def test_the_computer_plays_for_one_who_has_wandered_off_until_they_are_back(share):
    page, table = share(racks=RACKS[:1])
    look(page, 1), press(page, "Draw"), expect_curtain(page, 2)
    press(page, "Let the computer play")
    expect(page.get_by_text("The computer is playing for Player 2.")).to_be_visible()
    press(page, "OK"), look(page, 1), press(page, "Draw")
    expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(0)
    look(page, 1), press(page, "Menu"), press(page, "Player 2 is back"), press(page, "Draw")
    expect_curtain(page, 2)
    assert table.state.turns == 5


def test_a_screen_reader_does_not_find_the_last_players_tiles_in_the_commentary(share):
    page, _ = share()
    commentary = page.locator(".status [aria-live]")
    look(page, 1)
    Finger(page).drag(on_rack(page, "r1"), on_rack(page, "k2"))
    expect(commentary).to_contain_text("red 1")
    press(page, "Draw")
    look(page, 2)
    expect(commentary).to_be_empty()
