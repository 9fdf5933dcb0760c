"""A player's devices share one score sheet, although one may have been left open and be behind."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.hands import SET_HIDDEN, press
from tests.browser.score_sheet import begin, enter, expect_figures, score
from tests.support.wire import Device

CHANGED = "or on another device"


@contextmanager
def syncing(page, text):
    """Waits until the server has a sheet with this text in it."""
    with page.expect_response(lambda got: "preferences" in got.url and f'"{text}"' in got.text()):
        yield


def come_back_to(page):
    page.evaluate(SET_HIDDEN, False)


def start_new_match(page, first_name):
    press(page, "New match")
    press(page.get_by_role("dialog"), "New match")
    page.get_by_label("Name of player 1").fill(first_name)
    press(page, "Start")


@pytest.fixture
def phone(new_page):
    page = new_page((390, 844))
    with syncing(page, "Ben"):
        begin(page, "Ann", "Ben")
    return page


@pytest.fixture
def laptop(new_page, phone):
    page = new_page(allow=["ERR_FAILED"])
    page.context.add_cookies(phone.context.cookies())
    page.goto("/sheet")
    expect(page.get_by_role("button", name="Score game 1")).to_be_visible()
    return page


@pytest.fixture
def one_game(phone, laptop):
    with syncing(phone, "9"):
        score(phone, "Score game 1", "", "9")
    come_back_to(laptop)
    expect_figures(laptop, "+9 -9", "+9 -9", "1 0")


def test_a_game_entered_on_both_is_scored_once(phone, laptop):
    with syncing(phone, "9"):
        score(phone, "Score game 1", "", "9")
    score(laptop, "Score game 1", "", "4 + 5")
    expect(laptop.get_by_text(CHANGED)).to_be_visible()
    expect_figures(laptop, "+9 -9", "+9 -9", "1 0")
    score(laptop, "Score game 2", "3", "")
    expect_figures(laptop, "+9 -9", "-3 +3", "+6 -6", "1 1")


def test_a_correction_does_not_bring_back_a_match_that_has_been_cleared(phone, laptop, one_game):
    with syncing(phone, "Cy"):
        start_new_match(phone, "Cy")
    score(laptop, "Correct game 1", "", "4")
    expect(laptop.get_by_text(CHANGED)).to_be_visible()
    expect(laptop.get_by_role("button", name="Cy", exact=True)).to_be_visible()
    expect_figures(laptop)


def test_a_new_match_waits_until_the_latest_scores_have_been_seen(phone, laptop, one_game):
    with syncing(phone, "4"):
        score(phone, "Correct game 1", "", "4")
    start_new_match(laptop, "Cy")
    expect(laptop.get_by_text(CHANGED)).to_be_visible()
    expect_figures(laptop, "+4 -4", "+4 -4", "1 0")
    start_new_match(laptop, "Cy")
    expect(laptop.get_by_role("button", name="Score game 1")).to_be_visible()


def test_half_entered_racks_make_room_for_a_player_added_on_the_other(phone, laptop):
    enter(laptop, "Score game 1", "", "9")
    phone.locator(".card header").get_by_role("button").click()
    press(phone, "Add a player")
    phone.get_by_label("Name of player 3").fill("Cy")
    with syncing(phone, "Cy"):
        press(phone, "Save")
    come_back_to(laptop)
    laptop.get_by_role("textbox", name="Cy").fill("2")
    press(laptop, "Save")
    expect_figures(laptop, "+11 -9 -2", "+11 -9 -2", "1 0 0")


def test_two_corrections_that_crossed_are_both_kept(phone, laptop, one_game):
    laptop.route("**/preferences", lambda route: route.abort())
    score(laptop, "Correct game 1", "", "7")
    with syncing(phone, "4"):
        score(phone, "Correct game 1", "", "4")
    laptop.unroute("**/preferences")
    come_back_to(laptop)
    for points in (4, 7):
        laptop.get_by_role("button", name="Ann and Ben").click()
        expect_figures(laptop, f"+{points} -{points}", f"+{points} -{points}", "1 0")


def test_a_download_that_is_brought_in_does_not_replace_the_sheet(phone, tmp_path):
    phone.goto("/me")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download").click()
    download.value.save_as(file := tmp_path / "player.json")
    phone.goto("/sheet")
    with syncing(phone, "9"):
        score(phone, "Score game 1", "", "9")
    phone.goto("/me")
    phone.locator("[type=file]").set_input_files(file)
    with syncing(phone, "Ben"):
        press(phone, "Close")
    phone.goto("/sheet")
    expect_figures(phone, "+9 -9", "+9 -9", "1 0")


@pytest.mark.parametrize("was_sent", [True, False])
def test_an_unlinked_device_forgets_its_sheet_only_if_the_server_has_it(server, laptop, was_sent):
    if was_sent:
        with syncing(laptop, "12"):
            score(laptop, "Score game 1", "", "12")
    else:
        laptop.route("**/preferences", lambda route: route.abort())
        score(laptop, "Score game 1", "", "12")
    (device,) = laptop.request.get("/api/me").json()["devices"]
    other = Device(server.url)
    other.use_key(laptop.request.post("/api/v1/me/key", data={}).json()["key"])
    other.do("/api/me/unlink", id=device["id"])
    laptop.unroute_all()
    with laptop.expect_request(lambda sent: "has_forgotten" in (sent.post_data or "")):
        laptop.reload()
    expect(laptop.get_by_role("heading", name="Ann leads")).to_have_count(int(not was_sent))
    expect(laptop.get_by_label("Name of player 1")).to_have_count(int(was_sent))
