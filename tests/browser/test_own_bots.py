"""A server's own bot among the levels, and a program at a table."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.hands import expect_state, press
from tests.support.wire import Device

BOT = "tests.arena.guests:Drawer"


def offer(server, *bots):
    server.config = replace(server.config, bots=bots)
    server.restart()


def test_a_servers_bot_is_chosen_like_a_level_and_forgotten_when_it_has_gone(server, new_page):
    offer(server, BOT)
    page = new_page()
    page.goto("/")
    page.locator(".way-to-play summary").first.click()
    page.get_by_label("Computer 1").select_option(BOT)
    press(page, "Play the computer")
    expect_state(page, "my-turn")
    expect(page.get_by_title("Computer (Drawer)")).to_contain_text("Drawer")
    page.goto("about:blank")
    offer(server)
    page.goto("/")
    expect(page.locator(".matchup")).to_contain_text("Pixel")
    press(page, "Play the computer")
    expect_state(page, "my-turn")


def test_a_program_is_shown_as_one_in_the_waiting_room_and_in_the_game(server, new_page):
    offer(server, BOT)
    page, program = new_page(), Device(server.url)
    page.goto("/")
    press(page, "Play with friends")
    page.wait_for_url("**/t/*")
    program.enter(page.url.rpartition("/")[2]).send("join", name="Robo", program=True)
    expect(page.locator(".seats li", has_text="Robo")).to_contain_text("Program")
    press(page, "Add a computer")
    page.get_by_role("combobox", name="Computer 1").select_option(BOT)
    program.wait_until(lambda state: state["seats"][-1]["level"] == BOT)
    press(page, "Start")
    expect(page.get_by_title("Robo: Program, 14 tiles")).to_be_visible()
    program.leave()
