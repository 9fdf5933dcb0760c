"""The second evening: players, history and a circle's ledger."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.hands import expect_state, press, rack_of, sit
from tests.browser.test_for_everyone import assert_accessible
from tests.browser.test_sheet import begin, score
from tests.browser.test_with_friends import RACKS, go_out

RESTARTING = ["WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]
REFUSED = ["status of 403", "status of 404"]


@pytest.fixture
def person(new_page):
    expected = RESTARTING + REFUSED
    return lambda size=(390, 844): new_page(size, reduced_motion="reduce", allow=expected)


def link_in(page):
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    press(page, "Close")
    return link


def found_circle(page):
    page.goto("/")
    page.get_by_role("link", name="Circles").click()
    page.get_by_label("Your name").fill("Ann")
    press(page, "Start a circle"), press(page, "Invite")
    return link_in(page)


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_role("heading", name="Members")).to_be_visible()


def sit_down_from_home(page):
    page.goto("/")
    page.get_by_role("link", name="Waiting room").click()
    press(page, "Join")
    expect(page.get_by_text("Waiting for the host to start.")).to_be_visible()


def standings(page):
    rows = page.locator(".ledger table").first.locator("tbody tr")
    rows.first.wait_for()
    return [row.replace("\u2212", "-").split() for row in rows.all_inner_texts()]


def test_two_games_with_one_player_changed_outlast_a_restart(server, person):
    server.rig(RACKS[:3])
    ann, ben, cy, di = pages = [person((1366, 768)), person(), person(), person()]
    link = found_circle(ann)
    for page, name in ((ben, "Ben"), (cy, "Cy"), (di, "Di")):
        join(page, link, name)
    press(ann, "Start a table")
    ann.wait_for_url("**/t/*")
    sit_down_from_home(ben), sit_down_from_home(cy)
    expect(ann.get_by_role("listitem")).to_have_count(3)
    press(ann, "Start"), go_out(ann), press(ann, "Change players")

    # The results stay until each person leaves them.
    expect(ben.get_by_role("button", name="Go to the waiting room")).to_be_visible()
    expect(ben.get_by_text("Ann wins the game.")).to_be_visible()
    press(cy, "Go to the waiting room"), press(cy, "Remove Cy")
    sit_down_from_home(di), press(ben, "Go to the waiting room")
    expect(ann.get_by_role("listitem")).to_contain_text(["Host", "Ben", "Di"])
    press(ann, "Start"), go_out(ann), expect_state(di, "over")
    press(di, "See the table"), press(di, "Menu"), press(di, "More"), press(di, "Earlier games")
    expect(di.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)

    server.restart()
    for page, games in zip(pages, (2, 2, 1, 1), strict=True):
        page.goto("/")
        page.get_by_role("link", name="Your record").click()
        expect(page.get_by_text("Ann won")).to_have_count(games)
    assert_accessible(di)
    di.get_by_text("Ann won").click()
    di.get_by_role("link", name="Review").click()
    expect(di.get_by_role("heading", level=1)).to_have_text("Review")
    cy.goto(link)
    assert standings(cy) == [
        ["Ann", "2", "2", "+370"],
        ["Cy", "1", "0", "-93"],
        ["Di", "1", "0", "-93"],
        ["Ben", "2", "0", "-184"],
    ]
    assert_accessible(cy)


def test_a_second_device_continues_the_game_with_the_players_settings(server, new_page, person):
    table = server.table(["r1 b7", "k2"])
    laptop, phone = sit(new_page, table, allow=RESTARTING), person()
    laptop.goto("/")
    press(laptop, "Settings"), laptop.get_by_label("Dark").check()
    laptop.get_by_role("link", name="You and your devices").click()
    press(laptop, "Link another device")
    link = laptop.get_by_role("dialog").get_by_role("textbox").input_value()
    phone.goto(link), press(phone, "Link this device")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    phone.get_by_role("link", name="Your turn").click()
    expect_state(phone, "my-turn")
    assert rack_of(phone) == "b7 r1"

    other = laptop.get_by_role("listitem").filter(has_not_text="This device")
    other.get_by_role("button", name="Unlink").click()
    laptop.get_by_role("dialog").get_by_role("button", name="Unlink").click()
    expect(phone.get_by_role("button", name="Ask for a seat")).to_be_visible()
    assert rack_of(phone) == ""
    phone.goto(link)
    expect(phone.get_by_text("That link has been used")).to_be_visible()


def test_a_player_whose_cookies_were_cleared_gets_their_seat_back(server, new_page):
    table = server.table(["r1", "k2 k9", "b3"], turn=1)
    ann, cy = (sit(new_page, table, seat, "waiting") for seat in (0, 2))
    ben = sit(new_page, table, 1)
    ben.goto("about:blank"), ben.context.clear_cookies(), ben.goto(table.url)
    press(ben, "Ask for a seat"), press(ben, "I am Ben")
    expect(ann.get_by_text("Someone says they are Ben")).to_be_visible()
    assert rack_of(ben) == ""
    assert_accessible(ann)
    press(ann, "Yes")
    expect_state(ben, "my-turn")
    assert rack_of(ben) == "k2 k9"
    expect(cy.get_by_text("The host has given Ben\u2019s seat")).to_be_visible()


def test_a_lost_place_in_a_circle_is_given_back(person):
    ann, ben = person(), person()
    link = found_circle(ann)
    join(ben, link, "Ben")
    ben.context.clear_cookies(), ben.reload()
    expect(ben.get_by_text("you are not in it")).to_be_visible()
    ben.goto(link), press(ben, "Ben"), press(ann, "Yes")
    expect(ben.get_by_text("Ann gave Ben\u2019s place to a new device.").first).to_be_visible()


def test_a_table_in_a_circle_plays_by_the_circles_own_rules(person):
    ann = person()
    found_circle(ann)
    press(ann, "Name and usual rules")
    for fold in ("House rules", "Runs and groups"):
        ann.locator("summary").get_by_text(fold).click()
    ann.get_by_label("Play by").select_option(label="A 1 after 13")
    expect(ann.get_by_label("Can a 1 follow 13?")).to_have_value("one_high")
    press(ann, "Save")
    expect(ann.locator(".usual")).to_contain_text("House rules")
    press(ann, "Start a table")
    expect(ann.get_by_label("Can a 1 follow 13?")).to_have_value("one_high")


def test_a_sheet_goes_to_the_ledger_once_and_a_correction_says_who_made_it(person):
    ann = person()
    link = found_circle(ann)
    begin(ann, "Ann", "=1+1"), score(ann, "Score game 1", "", "12")
    for _ in range(2):
        press(ann, "Send to a circle"), press(ann, "Send")
        expect(ann.get_by_role("dialog")).to_have_count(0)
    ann.goto(link)
    assert standings(ann) == [["Ann", "1", "1", "+12"], ["=1+1", "1", "0", "-12"]]
    ann.locator("summary", has_text="Games").click(), ann.get_by_text("Ann won").click()
    press(ann, "Correct")
    ann.get_by_label("Ann", exact=True).fill("10"), ann.get_by_label("=1+1", exact=True).fill("-10")
    press(ann, "Save")
    expect(ann.get_by_text("Ann corrected it from +12")).to_be_visible()
    with ann.expect_download() as download:
        ann.get_by_role("link", name="Download for a spreadsheet").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["score"], row["corrected_by"]) for row in rows] == [("10", "Ann"), ("-10", "Ann")]


def test_a_row_is_dropped_from_the_home_page_and_deleting_leaves_nothing(person):
    page = person()
    for _ in range(2):
        page.goto("/")
        page.get_by_label("Your name").fill("Ann"), press(page, "Play with friends")
        page.wait_for_url("**/t/*")
    page.goto("/")
    page.get_by_role("button", name="Take off the list").first.click()
    expect(page.get_by_text("Taken off the list.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Waiting room")).to_have_count(1)
    page.goto("/me"), press(page, "Delete it all"), press(page, "Delete")
    page.wait_for_url("/")
    page.reload()
    expect(page.get_by_label("Your name")).not_to_have_value("Ann")
    expect(page.get_by_role("link", name="Waiting room")).to_have_count(0)
