"""Asking about real tiles, from a photo or by tapping them in."""

from playwright.sync_api import expect

from rummikub import parse_table
from tests.browser.hands import named, press


def ask(page, question):
    page.get_by_role("link", name=question).click()


def given(page, label):
    return page.get_by_role("region", name=label, exact=True)


def tap_in(page, label, rows):
    press(given(page, label), "Tap tiles in")
    dialog = page.get_by_role("dialog")
    for at, row in enumerate(parse_table(rows)):
        if at:
            named(dialog, "New row").last.click()
        for tile in row:
            press(dialog.locator(".tile-keys"), tile.name)
    press(dialog, "Done")


def expect_answer(page, text):
    expect(page.locator(".headline[aria-busy=false] strong")).to_have_text(text)


def tiles_named_in(locator):
    """Each row of tiles in a sentence, as a screen reader is told it."""
    return [one.get_attribute("aria-label") for one in locator.get_by_role("img").all()]


def photograph(page, label, photo):
    """On a touch screen. The file stands in for the system's camera."""
    with page.expect_file_chooser() as chooser:
        press(given(page, label), "Take a photo")
    chooser.value.set_files(photo)
    given(page, label).locator(".drawing").wait_for()
