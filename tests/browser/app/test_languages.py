"""What only the app says, in each language, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.player import OFFLINE, open_app
from tests.browser.reader import LANGUAGES, SMALL_PHONE, Reader


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_fits(server, new_page, language):
    server.cut = "rummikub.zip"
    page = open_app(new_page, viewport=SMALL_PHONE, locale=language, allow=OFFLINE)
    reader = Reader(page, language)
    expect(page).to_have_title(reader.words("app.name"))  # the banner may come before the page
    reader.look("app.trouble.download")
    server.cut = None
    reader.look("app.offline.ready")
    reader.open_and_close("app.keep", showing="app.stored_here")
    reader.press("home.play_friends")
    reader.look("app.alone")
    assert reader.misfits == {}
