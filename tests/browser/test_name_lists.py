"""An event's players, from a paste or a file. tests/client/ has the many kinds of list."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.club_night import FIXTURES, choose_list
from tests.browser.hands import press
from tests.browser.screens import SMALL_PHONE


@pytest.fixture
def page(new_page):
    page = new_page(SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/events")
    return page


def box(page):
    return page.get_by_role("textbox", name="Players")


def paste(page, text):
    box(page).focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def test_a_plain_paste_goes_straight_in_and_another_is_shown_with_its_columns(page):
    paste(page, "Di\r\nEd\r\n")
    expect(box(page)).to_have_value("Di\nEd\n")
    paste(page, "Name\tKnown as\r\nAnn Smith\tAnnie\r\nRobert Jones\tBob\r\nCy Lee\tCy\r\n")
    expect(page.get_by_role("checkbox", name="Ann Smith", exact=True)).to_be_checked()
    expect(page.get_by_role("checkbox", name="Name", exact=True)).not_to_be_checked()
    page.get_by_text("Columns used: 1 of 2").click()
    assert_accessible(page)
    page.get_by_label("Known as: Annie").check(), page.get_by_label("Name: Ann Smith").uncheck()
    page.get_by_label("Bob", exact=True).uncheck()
    press(page, "Use 2 names")
    expect(box(page)).to_have_value("Di\nEd\nAnnie\nCy\n")


def test_a_wrong_file_loses_nothing_and_a_macs_accents_can_be_chosen(page):
    box(page).fill("Di")
    choose_list(page, b"%PDF-1.7")
    expect(page.get_by_text("That file is damaged, or of another kind.")).to_be_visible()
    choose_list(page, b"Ann\n" * 600_000)
    expect(page.get_by_text("That list is too large")).to_be_visible()
    choose_list(page, "Jürgen\rZoë\r".encode("mac_roman"))
    page.get_by_label("Which spelling is right?").select_option(label="Jürgen, Zoë")
    press(page, "Use 2 names")
    choose_list(page, (FIXTURES / "club.xls").read_bytes())
    press(page, "Use 6 names")
    expect(page.get_by_text("9 names")).to_be_visible()
    assert box(page).input_value().startswith("Di\nJürgen\nZoë\nAnn Smith\nJürgen Müller\n")


def test_names_that_would_be_refused_are_mended_before_the_event_is_made(page):
    paste(page, "Ann\nMaria Magdalena van der Westhuizen\nann\nBo\n")
    expect(page.get_by_text("“ann” is in the list more than once.")).to_be_visible()
    assert not box(page).evaluate("box => box.form.checkValidity()")
    assert_accessible(page)
    press(page, "Use “Maria M. van der W.”"), press(page, "Edit")
    page.keyboard.type("Annie")
    press(page, "Create the event")
    page.wait_for_url("**/e/*")
    event = page.request.get(f"/api/v1/events/{page.url.rpartition('/')[2]}").json()
    names = {one["name"] for one in event["standings"]}
    assert names == {"Ann", "Maria M. van der W.", "Annie", "Bo"}
