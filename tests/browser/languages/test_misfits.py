"""Text that is too long for its place."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import MISFITS
from tests.browser.screens import SMALL_PHONE


def test_a_message_too_long_for_its_box_is_never_cut_through_a_line(new_page):
    page = new_page(SMALL_PHONE)
    page.goto("/puzzles/1")
    words = page.locator(".status .words")
    expect(words).to_have_text("Play all these tiles.")
    words.evaluate("""box => box.innerHTML = '<span class=tiles><span class=tile></span></span>'
        + ' <i>more</i>'.repeat(60)""")
    page.set_viewport_size({"width": 361, "height": 640})
    expect(words).to_have_attribute("tabindex", "0")
    cut = """box => [...box.children].map(one => one.getBoundingClientRect()).filter(line =>
        ['top', 'bottom'].map(side => box.getBoundingClientRect()[side])
            .some(edge => line.top + 2 < edge && edge < line.bottom - 2)).length"""
    for _ in range(3):
        assert words.evaluate(cut) == 0
        words.click()


@pytest.mark.parametrize(
    ("style", "text", "misfit"),
    [
        ("overflow: hidden; white-space: nowrap", "far too many words", "clipped"),
        ("overflow: hidden; height: 1em", "far too many words", "clipped"),
        ("overflow-wrap: anywhere", "Spieleinstellungen", "broken word"),
        ("direction: rtl", "Ann B.", "runs the wrong way"),
        ("margin-left: 400px", "far", "html scrolls sideways"),
    ],
)
def test_text_that_does_not_fit_is_noticed(new_page, style, text, misfit):
    page = new_page(SMALL_PHONE)
    page.set_content(f'<!doctype html><p style="width: 50px; {style}">{text}</p>')
    assert misfit in " ".join(page.evaluate(MISFITS))
