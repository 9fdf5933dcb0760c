"""Which language a page speaks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    expect_said,
    named,
    open_from_home,
    press,
    sit,
)
from tests.browser.reader import Reader


@pytest.mark.parametrize(
    ("locale", "language", "title"),
    [("nl-BE", "nl", "Spelregels"), ("iw-IL", "he", "איך משחקים"), ("fi-FI", "en", "How to play")],
)
def test_the_language_comes_from_the_browser(new_page, locale, language, title):
    page = new_page(locale=locale)
    page.goto("/rules")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_page_whose_text_fails_to_load_tries_again(new_page):
    page = new_page(allow=["net::ERR_FAILED"])
    page.route("**/locales/**", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.get_by_role("button", name="Play the computer")).to_be_visible()


def test_a_chosen_language_outranks_the_browser_and_is_remembered(new_page):
    page = new_page(locale="de-DE")
    page.goto("/")
    press(page, "Einstellungen")
    page.get_by_label("Sprache").select_option(label="Español")
    expect(named(page, "Ajustes")).to_be_visible()
    open_from_home(page, "Cómo se juega")
    expect(page.get_by_role("heading", name="El objetivo")).to_be_visible()


def test_refusals_hints_and_errors_come_out_in_the_language(server, new_page):
    table = server.table(["r1 r2 r3 k9 b9 o9", "k2"], computers=["easy"], opened=False)
    page = sit(new_page, table, locale="de-DE")
    Reader(page, "de").lay("r1 r2 r3")
    press(page, "Fertig")
    expect_said(page, "Deine Erstauslage zählt 6, nötig sind 30.")
    press(page, "Tipp")
    expect_said(page, "Da geht etwas.")
    press(page, "Tipp")
    tiles = page.locator(".status").get_by_role("img")
    expect(tiles).to_have_accessible_name(re.compile(r"Schwarz 9.* und "))
    page.goto("/t/NONE")
    expect(page.get_by_text("Kein Tisch hat diesen Code.")).to_be_visible()
