"""The second evening: players, history and a circle's ledger."""

import io
import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.dead_connection import RESTARTING
from tests.browser.hands import expect_state, open_from_home, press, rack_of, sit, unfold
from tests.browser.plays import RACKS, go_out
from tests.browser.score_sheet import begin, score
from tests.support.databases import all_stored
from tests.support.ledgers import points, send_sheet
from tests.support.thorough import thorough
from tests.support.wire import Device

REFUSED = ["status of 403", "status of 404", "status of 409"]


@pytest.fixture
def person(new_page):
    expected = RESTARTING + REFUSED
    return lambda size=(390, 844): new_page(size, allow=expected)


def link_in(page):
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    press(page, "Close")
    return link


def key_on(page):
    return "-".join(page.locator(".my-key").inner_text().split())


def found_circle(page):
    page.goto("/")
    open_from_home(page, "Circles")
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


@pytest.mark.thorough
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
    press(laptop, "Settings"), unfold(laptop.get_by_role("dialog"), "More")
    laptop.get_by_label("Dark").check()
    laptop.get_by_role("link", name="You and your key").click()
    press(laptop, "Show my key")
    link = f"/me#key={key_on(laptop)}"
    phone.goto(link), press(phone, "Yes, that is me")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    phone.get_by_role("link", name="Your turn").click()
    expect_state(phone, "my-turn")
    assert rack_of(phone) == "b7 r1"

    expect(laptop.get_by_role("listitem")).to_have_count(2), press(laptop, "Close")
    other = laptop.get_by_role("listitem").filter(has_not_text="This device")
    other.get_by_role("button", name="Unlink").click()
    laptop.get_by_role("dialog").get_by_role("button", name="Unlink").click()
    expect(phone.get_by_role("button", name="Ask for a seat")).to_be_visible()
    assert rack_of(phone) == ""
    assert key_on(laptop) not in link
    phone.goto(link)
    expect(phone.get_by_text("That key does not work")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("data-theme", "light")


def test_a_player_whose_cookies_were_cleared_gets_their_seat_back(server, new_page):
    table = server.table(["r1", "k2 k9", "b3"], turn=1)
    ann, cy = (sit(new_page, table, seat, "waiting") for seat in (0, 2))
    ben = sit(new_page, table, 1)
    ben.goto("about:blank"), ben.context.clear_cookies(), ben.goto(table.url)
    press(ben, "Ask for a seat"), press(ben, "I am Ben")
    code = re.search("[0-9]{4}", ben.get_by_text("Tell the others your code").inner_text())[0]
    expect(ann.get_by_text("Someone says they are Ben")).to_contain_text(code)
    assert_accessible(ann)
    press(ann, "Yes")
    expect(ben.get_by_text("Waiting for Cy.")).to_be_visible()
    assert rack_of(ben) == ""
    cy.goto("/"), cy.get_by_role("link", name="Someone is asking").first.click(), press(cy, "Yes")
    expect_state(ben, "my-turn")
    assert rack_of(ben) == "k2 k9"
    expect(cy.get_by_text("Ben\u2019s seat has been given")).to_be_visible()

    former = new_page(device=table.devices[1])
    former.goto("/"), former.get_by_role("link", name="Seat given away").click()
    press(former, "Take it back"), expect_state(former, "my-turn")
    expect(ben.get_by_text("has taken it back")).to_be_visible()
    assert (rack_of(former), rack_of(ben)) == ("k2 k9", "")


def test_a_lost_place_in_a_circle_is_given_back(person):
    ann, ben = person(), person()
    link = found_circle(ann)
    join(ben, link, "Ben")
    former = ben.context.cookies()
    ben.context.clear_cookies(), ben.reload()
    expect(ben.get_by_text("you are not in it")).to_be_visible()
    ben.goto(link), press(ben, "Ben"), press(ann, "Yes")
    expect(ben.get_by_text("Ann gave Ben\u2019s place to a new device.").first).to_be_visible()
    ben.context.add_cookies(former), ben.goto("/")
    ben.get_by_role("link", name="Place given away").click(), press(ben, "Take it back")
    expect(ben.get_by_text("Ben took their place back.").first).to_be_visible()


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
    _, *rows = load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert [(row[2], row[3], row[-1]) for row in rows] == [("Ann", 10, "Ann"), ("=1+1", -10, "Ann")]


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
    page.goto("/me"), press(page, "Delete it all")
    with page.expect_event("load"):
        press(page, "Delete")
    expect(page).to_have_url("/")
    page.reload()
    expect(page.get_by_label("Your name")).not_to_have_value("Ann")
    expect(page.get_by_role("link", name="Waiting room")).to_have_count(0)


@pytest.mark.parametrize("way", ["the host's invitation", *thorough("their key")])
def test_a_guest_comes_back_at_a_new_address_as_who_they_were(server, person, wifi, way):
    server.rig(RACKS[:2])
    ann, ben = person((1366, 768)), person()
    old_address = server.url.replace("127.0.0.1", "localhost")
    join(ben, found_circle(ann).replace(server.url, old_address), "Ben")
    press(ben, "Settings"), unfold(ben.get_by_role("dialog"), "More")
    ben.get_by_label("Dark").check(), press(ben, "Close")
    press(ann, "Start a table"), ann.wait_for_url("**/t/*")
    ben.goto(ann.url.replace(server.url, old_address)), press(ben, "Join")
    expect(ann.get_by_role("listitem")).to_have_count(2)
    press(ann, "Start"), go_out(ann)
    press(ben, "Get your key, to keep your games")
    key = key_on(ben)
    assert_accessible(ben)

    server.restart()
    ann.goto("/"), press(ann, "Play with friends")
    ann.get_by_role("radio", name="This wifi").click()
    expect(ann.locator(".ways a")).to_contain_text("127.0.0.2")
    new_address = ann.locator(".ways a").inner_text().partition("/t/")[0]
    if way == "their key":
        ben.goto(new_address)
        expect(ben.locator("html")).to_have_attribute("data-theme", "light")
        ben.get_by_label("your key").fill(key.lower().replace("-", " ")), press(ben, "Go")
    else:
        ann.get_by_text("Someone who has played here before").click(), press(ann, "Invite Ben")
        ben.goto(link_in(ann))
    expect(ben.get_by_role("heading", name="Are you Ben?")).to_be_visible()
    press(ben, "Yes, that is me")
    expect(ben.locator("html")).to_have_attribute("data-theme", "dark")
    if way != "their key":
        expect(ben.get_by_label("Your name")).to_have_value("Ben")
        assert ben.url.endswith(ann.url.partition("/t/")[2])
    ben.goto(new_address)
    expect(ben.get_by_role("link", name="Our family")).to_be_visible()
    ben.get_by_role("link", name="Your record").click()
    expect(ben.get_by_text("Ann won")).to_be_visible()


def test_a_second_phone_forgets_a_deleted_player_and_a_download_comes_back_in(server, person):
    server.rig(RACKS[:3])
    laptop, phone = person((1366, 768)), person()
    laptop.goto("/")
    laptop.get_by_label("Your name").fill("Wilma")
    press(laptop, "Play the computer"), go_out(laptop)
    expect_state(laptop, "over")
    laptop.goto("/"), laptop.get_by_role("link", name="Get your key").click()
    phone.goto(f"/me#key={key_on(laptop)}"), press(phone, "Yes, that is me"), press(laptop, "Close")
    expect(phone.get_by_role("button", name="Play the computer")).to_be_visible()
    expect(phone.get_by_label("Your name")).to_have_value("Wilma")
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download").click()
    file = download.value.path()
    press(laptop, "Delete it all"), press(laptop, "Delete"), laptop.wait_for_url("/")
    phone.reload()
    expect(phone.get_by_label("Your name")).not_to_have_value("Wilma")
    phone.reload(wait_until="networkidle")
    assert "Wilma" not in all_stored(server)

    phone.goto("/me"), phone.locator("input[type=file]").set_input_files(file)
    expect(phone.get_by_text("Finished games added: 1.")).to_be_visible(), press(phone, "Close")
    expect(phone.get_by_label("Your name")).to_have_value("Wilma")
    phone.goto("/history")
    expect(phone.get_by_text("Wilma won")).to_be_visible()


def test_the_organiser_puts_names_players_and_dates_right(server, person):
    ann = person()
    path = "/api/circles/" + found_circle(ann).partition("#")[0].rpartition("/")[2]
    same = Device(server.url, ann.context.cookies()[0]["value"])
    send_sheet(same, path, ["Ann", "Omma"], ["", "12"])
    send_sheet(same, path, ["Ann", "Typo"], ["", "5"], key="anothersheet")
    ann.reload(), ann.get_by_text("Other names in the ledger").click()
    press(ann, "Add a name"), ann.get_by_label("Name", exact=True).fill("Oma"), press(ann, "Save")
    expect(ann.get_by_role("button", name="Change Oma")).to_be_visible()
    press(ann, "Change Omma"), ann.get_by_label("same person").select_option(label="Oma")
    press(ann, "Join them")
    expect(ann.get_by_role("button", name="Change Omma")).to_be_hidden()
    ann.locator("summary", has_text="Games").click(), ann.get_by_text("Ann and Typo").click()
    press(ann, "Correct"), assert_accessible(ann)
    ann.get_by_label("Player 2").select_option(label="Oma")
    ann.get_by_role("dialog").get_by_label("Evening").fill("2026-10-01"), press(ann, "Save")
    expect(ann.get_by_text("Ann changed its players from Ann and Typo.")).to_be_visible()
    press(ann, "Change Typo"), press(ann, "Remove Typo"), press(ann, "Remove Typo")
    expect(ann.get_by_text("Typo")).to_have_count(0)
    assert standings(ann) == [["Ann", "2", "2", "+17"], ["Oma", "2", "0", "-17"]]
    assert points(same, path, "2026-10") == {"Ann": 5, "Oma": -5}


def test_a_key_warns_a_device_that_sits_at_the_same_table(server, new_page):
    table = server.table(["r1", "k2"])
    ben = sit(new_page, table, 1, "waiting")
    ben.goto(f"/me#key={Device(server.url, table.devices[0]).key()}")
    expect(ben.get_by_role("heading", name="This device has played against Ann")).to_be_visible()
    expect(ben.get_by_role("button", name="Cancel")).to_be_focused()


def test_a_key_can_be_tried_again_and_a_used_invitation_still_leads_to_its_table(server, new_page):
    table, page = server.table(["r1", "k2"]), new_page(allow=["ERR_FAILED", *REFUSED])
    page.route("**/key/owner", lambda route: route.abort(), times=1)
    page.goto("/")
    invitation = f"{server.url}/me#key={'BCDF-' * 5}BCDF&table={table.code}"
    page.get_by_label("your key").fill(invitation), press(page, "Go"), press(page, "Try again")
    expect(page.get_by_text("That key does not work")).to_be_visible()
    page.get_by_role("link", name="Go to the table").click()
    expect(page.get_by_role("button", name="Ask for a seat")).to_be_visible()


def test_a_no_is_not_shown_to_someone_who_has_asked_again(server, new_page):
    table = server.table(["r1", "k2"])
    ann, ben = sit(new_page, table), new_page()
    ben.goto(table.url), press(ben, "Ask for a seat"), press(ben, "I am Ben"), press(ann, "No")
    expect(ben.get_by_text("The answer is no")).to_be_visible()
    press(ben, "Ask for a seat"), press(ben, "I am Ben"), press(ann, "Yes")
    expect(ben.locator("[data-zone=rack] [data-tile=k2]")).to_be_visible()
    expect(ben.locator(".notices .card")).to_have_count(0)


def test_whoever_has_asked_for_a_place_finds_the_request_from_home(person):
    ann, anew = person(), person()
    link = found_circle(ann)
    anew.goto(link), press(anew, "Ann")
    expect(anew.get_by_text("You have asked for Ann")).to_be_visible()
    ann.goto("/"), ann.get_by_role("link", name="Someone is asking for a place").click()
    press(ann, "No"), expect(ann.get_by_role("button", name="No", exact=True)).to_be_hidden()
    anew.goto("/"), anew.get_by_role("link", name="Not granted").click(), press(anew, "OK")
    anew.wait_for_url("/")
