"""A club night on a server: with real tiles, and online."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.club_night import (
    FOURTEEN,
    Night,
    expect_stage,
    save,
    seated_at,
    set_up,
    show,
    table,
    type_racks,
)
from tests.browser.hands import expect_state, named, open_from_home, press
from tests.browser.plays import RACKS, go_out
from tests.browser.screens import PHONE
from tests.support.events import EventAt, won_by
from tests.support.wire import Device

CUT_OFF = ["net::ERR_", "WebSocket"]
COUNT_TAPS = """() => {
    window.taps = 0;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => taps++, true);
}"""


@pytest.fixture
def event(server):
    """Its organiser is a script."""
    event = EventAt.make(Device(server.url), FOURTEEN, games=2, minutes=30)
    event.seat()
    return event


def link_in(page):
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    return link


def scan(new_page, event, number, **options):
    page = new_page(PHONE, **options)
    page.goto(f"/e/{event.id}/t/{number}#key={event.key('tables', number)}")
    return page


@pytest.mark.thorough
def test_fourteen_play_three_rounds_and_a_final_through_a_killed_server(server, new_page):
    page, player, wall = (
        new_page(PHONE, allow=CUT_OFF),
        new_page(PHONE, allow=CUT_OFF),
        new_page(allow=CUT_OFF),
    )
    night = Night(page)
    page.goto("/")
    open_from_home(page, "Club night")
    set_up(page, FOURTEEN)
    wall.goto(f"{page.url}/wall")
    night.seat(4, 4, 3, 3)
    expect(wall.locator(".by-table ol").first.get_by_role("listitem")).to_have_text(
        seated_at(page, 1)
    )
    press(page, "QR code for table 1")
    player.goto(link_in(page))
    night.play(1, 2, 3, 4)

    night.seat(4, 4, 3, 3)
    night.add_latecomer("Zoe", 3)
    night.play(2, 3, 4)
    night.correct(2, [1, 2, 44])
    expect(player.get_by_role("heading", name="Round 2")).to_be_visible()
    server.kill()
    type_racks(player, 1, ["", "12", "5 + 12 + j", "3"])
    save(player)
    night.note(1, [12, 47, 3])
    expect(player.get_by_text("Not sent yet")).to_be_visible()
    expect(page.get_by_text("No connection")).to_be_visible()
    server.start()
    expect(player.get_by_role("cell", name="+62")).to_be_visible()

    night.seat(4, 4, 4, 3)
    night.play(1, 2, 3, 4)
    night.play_the_final()
    expect(wall.get_by_role("heading", level=1)).to_have_text(re.compile(" won$"))
    assert "Zoe" in night.download("Standings (CSV)")


def test_a_result_takes_at_most_12_taps_from_the_tables_code(new_page, event):
    page = scan(new_page, event, 1, has_touch=True, is_mobile=True)
    page.evaluate(COUNT_TAPS)
    named(page, "Score game 1").tap()
    for seat, total in ((1, "23"), (2, "41"), (3, "17")):
        page.get_by_role("textbox").nth(seat).tap()
        page.keyboard.type(total)
    named(page, "Save").tap()
    expect(page.get_by_text("The result is in.")).to_be_visible()
    assert event.game((1, 1, 1))["result"]["scores"] == [81, -23, -41, -17]
    assert page.evaluate("taps") == 11


def test_two_entries_make_one_result_and_the_organiser_settles_a_disagreement(new_page, event):
    first, same, other = (scan(new_page, event, 3) for _ in range(3))
    type_racks(first, 3, ["", "10", "20"])
    type_racks(same, 3, ["30", "-10", "-20"])  # as on a score card
    type_racks(other, 3, ["", "10", "25"])
    save(first)
    expect(other.get_by_text("This game has just been entered")).to_be_visible()
    other.reload()
    save(same), save(other)
    expect(other.get_by_text("the organiser will decide")).to_be_visible()
    type_racks(same, 3, ["", "10", "20"], game=2)
    expect(same.locator("output").first).to_have_text("+30")
    press(same, "Save"), press(same, "Cancel")

    organiser = new_page(PHONE, device=event.device.token)
    organiser.goto(f"/e/{event.id}")
    expect(named(organiser, "This is right")).to_have_count(2)
    assert_accessible(organiser)
    named(organiser, "This is right").last.click()
    expect(first.get_by_role("cell")).to_have_text(["+35", "\u221210", "\u221225"])
    expect(organiser.get_by_text("Disputed")).to_have_count(0)


def test_an_entry_with_no_signal_is_sent_from_any_page_or_comes_back_to_be_mended(new_page, event):
    page = scan(new_page, event, 3, allow=[*CUT_OFF, "400"])
    address = page.url
    page.route("**/results", lambda route: route.abort())
    type_racks(page, 3, ["", "10", "20"]), save(page)
    type_racks(page, 3, ["", "", "7"], game=2), save(page)
    expect(page.get_by_text("Not sent yet")).to_have_count(2)
    page.goto("about:blank")
    page.unroute("**/results")
    page.goto("/rules")
    page.wait_for_function(
        "() => /^\\[\\[[^\\]]* 2\".*two_out/.test(localStorage['rummikub.unsent-results'])"
    )
    assert event.game((1, 3, 1))["result"]["scores"] == [30, -10, -20]
    page.goto(address)
    expect(page.get_by_text("Only one player can go out")).to_be_visible()
    expect(named(page, "Score game 2")).to_be_visible()
    press(page, "Correct")
    page.get_by_role("textbox").first.fill("4")
    save(page)
    expect(page.get_by_text("This was not taken")).to_have_count(0)
    assert event.game((1, 3, 2))["result"]["scores"] == [-4, 11, -7]


def test_the_organiser_is_asked_before_a_game_that_is_in_is_entered_as_the_next(new_page, event):
    event.enter((1, 3, 1), won_by(0, 3))
    page = new_page(PHONE, device=event.device.token)
    page.goto(f"/e/{event.id}")
    type_racks(page, 3, ["20", "-10", "-10"], game=2)
    expect(page.locator("output").first).to_have_text("+20")
    press(page, "Save")
    expect(page.get_by_text("The same scores again?")).to_be_visible()


def test_a_form_left_open_names_its_round_and_does_not_come_back_in_the_next(new_page, event):
    page = scan(new_page, event, 1)
    press(page, "Score game 1")
    event.seat()
    expect(page.get_by_role("heading", name="Round 1 · Table 1 · Game 1")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_seats_are_swapped_and_a_round_is_taken_back_for_someone_to_sit_out(new_page, event):
    page = new_page(PHONE, device=event.device.token)
    page.goto(f"/e/{event.id}")
    one, other = seated_at(page, 1)[0], seated_at(page, 4)[0]
    press(page, "More"), press(page, "Swap two seats")
    page.get_by_role("combobox").first.select_option(label=f"{one} · Table 1")
    page.get_by_label("Swaps with").select_option(label=f"{other} · Table 4")
    press(page, "Swap")
    expect(table(page, 4).get_by_role("rowheader").first).to_contain_text(one)
    press(page, "More"), press(page, "Take the round back"), press(page, "Take the round back")
    press(page, "Change Ann")
    page.get_by_label("Sits out").click()
    expect(page.get_by_role("listitem").first).to_contain_text("Sits out")
    press(page, "Close")
    Night(page).seat(4, 3, 3, 3)
    expect(page.get_by_text("No seat in this round: Ann.")).to_be_visible()


def test_people_come_by_the_door_and_a_circles_games_lead_back_to_their_event(new_page):
    page, guest, second_phone = (new_page(PHONE) for _ in range(3))
    page.goto("/circles")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Start a circle")
    page.get_by_role("link", name="Set up a club night").click()
    expect(page.get_by_label("Players", exact=True)).to_have_value("Ann\n")
    page.get_by_label("People can add their names at the door").check()
    set_up(page, ["Ann", "Ben"])
    press(page, "Invite")
    door = link_in(page)
    guest.goto(door)
    guest.get_by_label("Add your name").fill("Cleo")
    press(guest, "Join")
    expect_stage(page, "3 players")
    second_phone.goto(door)
    second_phone.get_by_text("My name is on another device").click()
    press(second_phone, "Cleo"), press(page, "Yes")
    night = Night(page)
    night.seat(3)
    expect(second_phone.get_by_text("You are at table 1.")).to_be_visible()
    expect(guest.get_by_text("Who are you?")).to_be_visible()
    night.play(1)

    press(page, "Menu")
    page.get_by_role("link", name="Ledger").click()
    page.locator("summary", has_text="Games").click()
    second_phone.goto("/history")
    for each in (page, second_phone):
        each.locator("summary", has_text=" won").click()
        expect(each.get_by_role("link", name="Review")).to_have_count(0)
        each.get_by_role("link", name="Go to the event").click()
        expect_stage(each, "Round 1")


@pytest.mark.parametrize(
    ("size", "rounds"), [(3, 1), pytest.param(4, 2, marks=pytest.mark.thorough)]
)
def test_two_tables_play_online_and_each_player_is_led_to_theirs(server, new_page, size, rounds):
    server.rig([RACKS[0]])
    organiser, names = new_page(), FOURTEEN[: 2 * size]
    organiser.goto("/events")
    organiser.get_by_label("Online").check()
    set_up(organiser, names)
    press(organiser, "Invite")
    door, pages = link_in(organiser), {name: new_page() for name in names}
    for name, page in pages.items():
        page.goto(door)
        press(page, name)
        expect(page.get_by_text("You are in.")).to_be_visible()
    night = Night(organiser)
    for _ in range(rounds):
        night.seat(size, size)
        press(organiser, "Start the round")
        expect(organiser.get_by_role("link", name="Watch")).to_have_count(2)
        links = [
            link.get_attribute("href") for link in organiser.get_by_role("link", name="Watch").all()
        ]
        for number, link in enumerate(links, 1):
            seated = [pages[name] for name in seated_at(organiser, number)]
            for page in seated:
                expect(page).to_have_url(link)
            go_out(seated[0])
            expect_state(seated[-1], "over")
        expect(organiser.get_by_text("Every table has finished")).to_be_visible()
    show(organiser, "Standings")
    rows = organiser.locator(".standings tbody tr").all_inner_texts()
    games, wins = zip(*(map(int, row.split()[2:4]) for row in rows), strict=True)
    assert (games, sum(wins)) == ((rounds,) * len(names), 2 * rounds)


def test_an_assistant_can_run_the_rounds_until_dismissed(new_page, event):
    organiser, assistant = new_page(PHONE, device=event.device.token), new_page(PHONE)
    organiser.goto(f"/e/{event.id}")
    (
        press(organiser, "Menu"),
        press(organiser, "Assistants"),
        press(organiser, "Invite an assistant"),
    )
    assistant.goto(link_in(organiser))
    assistant.get_by_label("Your name").fill("Pat")
    press(assistant, "Help to run it"), press(assistant, "Start the clock")
    expect(organiser.get_by_role("timer")).to_contain_text("29:")
    assert "assist" not in assistant.url
    press(organiser, "Remove Pat")
    expect(named(assistant, "Score game 1")).to_have_count(0)


def test_the_wall_shows_all_of_256_players_in_turn_and_none_is_cut_off(server, new_page):
    event = EventAt.make(Device(server.url), 256, games=1)
    event.seat()
    event.enter((1, 1, 1), won_by(0, 4))
    page, seen = new_page((1280, 720)), set()
    page.goto(f"/e/{event.id}/wall")
    press(page, "Pause")
    for _ in range(6):
        expect(page.locator(".by-name li").last).to_be_in_viewport(ratio=1)
        expect(page.locator(".standings tr").last).to_be_in_viewport(ratio=0.9)
        seen.update(page.locator(".by-name span").all_inner_texts())
        press(page, "Next page")
    assert len(seen) == 256
    assert_accessible(page)


def test_each_table_gets_a_score_card_and_only_the_sheets_are_printed(new_page, event):
    page = new_page(device=event.device.token)
    page.goto(f"/e/{event.id}/print")
    show(page, "Score cards")
    assert_accessible(page)
    page.emulate_media(media="print")
    heads = page.locator(".score-card thead th + th").all_inner_texts()
    assert heads == [name for seats in event.seat(number=1) for name in seats]
    expect(page.get_by_role("button")).to_have_count(0)
