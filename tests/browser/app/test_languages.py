"""What only the app says, in each language, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.phones import BROKER_GONE
from tests.browser.app.player import IPHONE, OFFLINE, open_app
from tests.browser.reader import LANGUAGES, SMALL_PHONE, Reader


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_fits(server, new_page, language):
    server.cut = "rummikub.zip"
    options = {"viewport": SMALL_PHONE, "locale": language, "user_agent": IPHONE}
    page = open_app(new_page, **options, allow=OFFLINE + BROKER_GONE)
    reader = Reader(page, language)
    expect(page).to_have_title(reader.words("app.name"))  # the banner may come before the page
    reader.look("app.trouble.download")
    server.cut = None
    reader.look("app.offline.ready")
    reader.open_and_close("app.keep", showing="app.stored_here")
    reader.look("app.install.safari")
    reader.visit("./#/circles", "page.needs_program.text")
    page.go_back()
    reader.press("home.play_friends")
    reader.look("invite.trust")
    reader.press("lobby.invite")
    reader.look("connection.no_relay")
    reader.open_and_close("invite.replace", showing="confirm.replace_link.text")
    reader.visit(f"./#/t/{'a' * 65}BCDFGH", "arrival.no_relay")
    assert reader.misfits == {}
