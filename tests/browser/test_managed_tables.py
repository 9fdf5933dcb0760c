"""Tables with no host: finding a game among strangers, and playing at an event's table."""

import re

from playwright.sync_api import expect

from rummikub.tables.live_events import DeadlinePassed
from rummikub.tables.live_state import NEXT_GAME
from tests.browser.accessibility import assert_accessible
from tests.browser.hands import expect_said, expect_state, named, press
from tests.browser.reader import LONGEST, Reader
from tests.browser.screens import SMALL_PHONE
from tests.support.deals import OUT_AT_ONCE
from tests.support.events import EventAt
from tests.support.strangers import seek, sit_down, turn_on, wait_for_count
from tests.support.wire import Device

GOING_OUT = ["r1-10", "k1-4"]
AT_A_TABLE = re.compile("/t/[A-Z]+$")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def end_game(page, stranger):
    """Whoever has the first seat goes out, unless that is the page, which leaves instead."""
    if stranger.state["you"]["seat"] == 0:
        stranger.act("play", table=GOING_OUT)
    else:
        for name in ("Menu", "Leave the game", "Leave"):
            press(page, name)
    expect_state(page, "over")


def online_round(server, count=3, **terms):
    """Returns the event and its players' devices, in the order of their tables and seats."""
    server.rig([OUT_AT_ONCE])
    event = EventAt.make(Device(server.url), count, is_online=True, **terms)
    devices = event.claimed_by([Device(server.url) for _ in range(count)])
    tables = event.seat()
    event.command("start_round", round=1)
    return event, [devices[int(name.split()[1]) - 1] for names in tables for name in names]


async def play_out_first_game(server, code):
    async def move(state):
        return state.with_move(state.game.view().draw_or_pass())

    async with server.services.tables.visit(code) as table:
        while table.state.game_in_play:
            await table.update(move)


def test_with_it_off_the_home_page_shows_nothing_of_it(new_page):
    page = new_page()
    with page.expect_response("**/api/home"):
        page.goto("/")
    expect(named(page, "Play with friends")).to_be_visible()
    expect(page.get_by_text("Find a game")).to_have_count(0)
    page.goto("/find")
    expect(page.get_by_role("alert")).to_contain_text("does not seat strangers")


def test_one_tap_finds_a_game_and_a_stranger_can_be_avoided_and_met_again(server, new_page):
    turn_on(server), server.rig([OUT_AT_ONCE])
    page, stranger = new_page(), seek(Device(server.url))
    page.goto("/")
    page.get_by_label("Your name").fill("Annabel")
    link(page, "Find a game").click()
    expect(page.get_by_text("2 people are waiting")).to_be_visible()
    assert_accessible(page)
    turn_on(server, fewer_players=0), sit_down(stranger)
    expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(14)
    expect(named(page, "Hint")).to_have_count(0)
    end_game(page, stranger)
    expect(page.get_by_text("Your rating among strangers")).to_be_visible()
    assert_accessible(page)
    assert "Annabel" not in str(stranger.catch_up())

    press(page, "Avoid a player")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("switch").click()
    page.go_back()
    expect(named(page, "Play with friends")).to_be_visible()
    page.goto("/find"), wait_for_count(seek(stranger), 2)
    page.goto("/me"), wait_for_count(stranger, 1)
    page.get_by_label("Show my own name").check()
    expect(page.get_by_text("Strangers see you as Annabel.")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("You avoid")).to_have_count(0)
    page.goto("/find"), sit_down(stranger)
    assert "Annabel" in str(stranger.state["seats"])
    stranger.leave()


def test_the_wait_outlasts_a_restart_and_ends_with_computers_that_are_marked(server, new_page):
    turn_on(server)
    page = new_page(SMALL_PHONE, allow=["WebSocket", "net::ERR_"], locale=LONGEST)
    reader = Reader(page, LONGEST)
    reader.visit("/find", "strangers.alone")
    server.stop(), reader.look("connection.lost")
    server.start(), turn_on(server, computers=0)
    reader.look("strangers.fill"), reader.press("strangers.fill")
    expect(page).to_have_url(AT_A_TABLE)
    expect(page.locator(".table-name")).to_contain_text("Pixel 3")
    reader.open_and_close("menu.title", showing="strangers.leave")
    assert reader.misfits == {}


def test_an_events_table_is_named_deals_itself_and_leads_on(server, new_page):
    event, (first, second, own) = online_round(server, games=2)
    code = event.table(1, 1)["code"]
    page = new_page(SMALL_PHONE, device=own.token)
    page.goto(f"/t/{code}")
    expect(page.get_by_text("Round 1, table 1 · Game 1 of 2 · Night")).to_be_visible()
    expect_said(page, "A computer takes over within")
    press(page, "Menu")
    for hosts in ("Pause", "Abandon the game"):
        expect(named(page, hosts)).to_have_count(0)
    press(page, "Let a computer play for me"), press(page, "I am back")

    second.enter(code), first.enter(code).act("play", table=GOING_OUT)
    press(page, "I am ready")
    expect(named(page, "Waiting for the others")).to_be_visible()
    assert_accessible(page)

    async def end_the_wait():
        server.services.tables.live[code].post(DeadlinePassed(NEXT_GAME))

    server.call(end_the_wait())
    second.wait_until(lambda state: state["games"] == 2), second.act("draw")
    press(page, "Draw")
    first.wait_until(lambda state: state["games"] == 2), first.after_turn(2)
    first.act("play", table=GOING_OUT)
    expect(link(page, "Back to the event")).to_have_attribute("href", f"/e/{event.id}")
    event.seat(), event.command("start_round", round=2)
    expect(page.get_by_text("Round 2, table 1")).to_be_visible()
    first.leave(), second.leave()


def test_an_organiser_at_a_table_hears_of_a_lost_phone_and_can_undo_a_clearing(server, new_page):
    event, (first, *_) = online_round(server, games=1)
    code, new_phone = event.table(1, 1)["code"], event.at(Device(server.url))
    page = new_page(SMALL_PHONE, device=event.device.token)
    page.goto(f"/t/{code}")
    expect(page.get_by_text("Round 1, table 1 · Night")).to_be_visible()
    new_phone.command("claim", entrant=event.table(1, 1)["seats"][1], key=event.key("door"))
    link(page, "Someone is asking for a seat").click(), press(page, "Yes")
    expect(named(page, "Yes")).to_have_count(0)
    assert new_phone.read()["your_table"] == code

    first.enter(code).act("play", table=GOING_OUT), first.leave()
    press(page, "Game 1"), press(page, "Clear"), press(page.get_by_role("dialog").last, "Clear")
    expect(page.get_by_role("cell")).to_have_text(["\u2013"] * 3)
    press(page, "Game 1"), press(page, "Correct")
    for seat, score in enumerate(("9", "-4", "-5")):
        page.get_by_role("spinbutton").nth(seat).fill(score)
    press(page, "Save")
    expect(page.get_by_role("cell").first).to_have_text("+9")


def test_a_deal_that_is_still_in_use_cannot_be_watched_or_reviewed(server, new_page):
    event, _ = online_round(server, 8, is_duplicate=True)
    page, code = new_page(allow=["423"]), event.table(1, 1)["code"]
    server.call(play_out_first_game(server, code))
    for address in (f"/t/{code}", f"/review?table={code}&game=1"):
        page.goto(address)
        expect(page.get_by_text("Another table has yet to finish this deal.")).to_be_visible()
        expect(page.get_by_text("No table here")).to_have_count(0)
