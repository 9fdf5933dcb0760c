"""What only the app says, in each language, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.phones import BROKER_GONE
from tests.browser.app.player import IPHONE, OFFLINE, open_app, wait_until_stored
from tests.browser.reader import LANGUAGES, Reader
from tests.browser.screens import SMALL_PHONE


def test_only_the_languages_that_were_used_are_downloaded_and_they_work_offline(server, new_page):
    page = open_app(new_page, locale="he", allow=OFFLINE)

    def choose(speaking, language):
        reader = Reader(page, speaking)
        reader.press("settings.title")
        page.get_by_label(reader.words("settings.language")).select_option(language)
        return reader

    wait_until_stored(page)
    choose("he", "nl")
    Reader(page, "nl").look("home.play_computer")
    assert {path[-7:] for path in server.sent if "/locales/" in path} == {"he.json", "nl.json"}
    server.stop()
    choose("nl", "de").look("error.offline")
    page.reload()
    choose("nl", "he")
    Reader(page, "he").look("home.play_computer")
    page.evaluate("""localStorage['rummikub.language'] = '"de"'""")  # as a backup might
    page.reload()
    expect(page.get_by_text(Reader(page, "he").words("home.play_computer"))).to_be_visible()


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
