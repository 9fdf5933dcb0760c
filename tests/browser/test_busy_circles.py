"""A circle's pages on a poor line, and while other members change things."""

import pytest
from playwright.sync_api import expect

from rummikub.people.games import PAGE_LENGTH
from tests.browser.dead_connection import FaultyConnection
from tests.browser.hands import SET_HIDDEN, press
from tests.browser.score_sheet import begin, score
from tests.support.ledgers import send_sheet
from tests.support.wire import Device


@pytest.fixture
def ann(server):
    device = Device(server.url)
    device.get("/")
    return device


@pytest.fixture
def page(new_page, ann):
    return new_page(device=ann.token, allow=["409", "net::ERR_FAILED"])


def found(device, name):
    return device.post("/api/circles", {"name": name, "your_name": "Ann"}).json()["id"]


def test_a_tap_while_the_new_table_is_on_its_way_starts_no_other(ann, page):
    circle = found(ann, "Family")
    page.goto(f"/c/{circle}")
    page.route("**/t/*", lambda route: route.fulfill(status=204))  # this page stays on show
    with page.expect_request("**/t/*"):
        press(page, "Start a table")
    page.get_by_role("button", name="Start a table").dispatch_event("click")
    page.reload()
    expect(page.get_by_role("link", name="Waiting room")).to_have_count(1)


def test_a_circle_hears_of_a_change_through_a_dead_connection_and_a_failed_request(ann, page):
    circle = found(ann, "Family")
    connection = FaultyConnection(page, "**/changes/*")
    page.clock.install()
    page.goto(f"/c/{circle}")
    send_sheet(ann, f"/api/circles/{circle}", ["Ann", "Oma"], ["12", ""])
    expect(page.get_by_role("rowheader", name="Oma", exact=True)).to_be_visible()

    connection.die()
    send_sheet(ann, f"/api/circles/{circle}", ["Ann", "Opa"], ["12", ""], key="z" * 8)
    page.clock.run_for(16_000)
    page.route("**/ledger?*", lambda route: route.abort(), times=1)
    connection.mend()
    page.clock.run_for(16_000)
    expect(page.get_by_role("rowheader", name="Opa", exact=True)).to_be_visible()


def test_an_old_game_stays_open_as_others_come_and_a_crossed_correction_is_told(ann, page):
    circle = found(ann, "Family")
    path = f"/api/circles/{circle}"
    send_sheet(ann, path, ["Ann", "Oma"], ["12", ""])
    for number in range(PAGE_LENGTH):
        send_sheet(ann, path, ["Ann", "Oma"], ["", "3"], key=f"{number:08}")
    page.goto(f"/c/{circle}")
    page.locator("summary", has_text="Games").click(), press(page, "Show more")
    page.get_by_text("Oma won").click()

    send_sheet(ann, path, ["Ann", "Oma"], ["", "4"], key="z" * 8)
    expect(page.get_by_text("Ann won")).to_have_count(PAGE_LENGTH + 1)
    expect(page.locator(".rows details[open]")).to_contain_text("Oma won")

    press(page, "Correct")
    ann.do(f"{path}/ledger/sheet-abcdefgh-0", corrections=0, scores=[-9, 9], is_struck=False)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("This game has just been corrected.")).to_be_visible()
    expect(page.get_by_text("Ann corrected it from")).to_be_visible()


def test_a_sheet_goes_to_the_circle_that_is_chosen_though_the_first_try_failed(ann, page):
    circles = {name: found(ann, name) for name in ("Club", "Family")}
    begin(page, "Ann", "Oma"), score(page, "Score game 1", "", "12")
    page.route(f"**/api/circles/{circles['Club']}", lambda route: route.abort(), times=1)
    press(page, "Send to a circle")
    expect(page.get_by_text("There is no connection.")).to_be_visible()
    press(page, "Send to a circle")
    which = page.get_by_role("dialog").get_by_role("combobox").first
    other = which.get_by_role("option").nth(1).inner_text()
    which.select_option(index=1)
    expect(page.get_by_role("dialog").get_by_role("combobox")).to_have_count(3)
    press(page, "Send")
    expect(page.get_by_role("dialog")).to_have_count(0)
    sent_to = [n for n, one in circles.items() if ann.read(f"/api/circles/{one}/ledger")["entries"]]
    assert sent_to == [other]


def test_circles_stay_listed_when_the_connection_fails(ann, page):
    found(ann, "Club")
    page.goto("/circles")
    page.get_by_role("link", name="Club").wait_for()
    page.route("**/api/home", lambda route: route.abort())
    page.evaluate(SET_HIDDEN, False)
    expect(page.get_by_text("There is no connection.")).to_be_visible()
    expect(page.get_by_role("link", name="Club")).to_be_visible()


def test_a_sheet_sent_again_goes_to_the_same_circle_and_the_same_people(ann, page):
    circles = {name: found(ann, name) for name in ("Club", "Family")}
    begin(page, "Mum", "Oma"), score(page, "Score game 1", "", "12")
    press(page, "Send to a circle")
    which = page.get_by_role("dialog").get_by_role("combobox").first
    path = f"/api/circles/{circles[which.get_by_role('option').nth(1).inner_text()]}"
    which.select_option(index=1)
    page.get_by_role("dialog").get_by_label("Mum").select_option(label="Ann"), press(page, "Send")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.reload(), score(page, "Score game 2", "7", "")
    press(page, "Send to a circle"), press(page, "Send")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [one["name"] for one in ann.read(path)["members"]] == ["Ann", "Oma"]
    assert [one["corrections"] for one in ann.read(f"{path}/ledger")["entries"]] == [[], []]


def test_the_code_box_takes_a_circles_link(ann, new_page):
    link = ann.read(f"/api/circles/{found(ann, 'Family')}/link")["url"]
    page = new_page()
    page.goto("/")
    page.get_by_label("table code").fill(f"Join us: {link}."), press(page, "Go")
    expect(page.get_by_role("button", name="Join")).to_be_visible()
