"""The camera in the app: fetched when it is first used, checked, and then kept."""

from playwright.sync_api import expect

from tests.browser.app.player import OFFLINE, open_app, wait_until_stored
from tests.browser.hands import open_from_home, press
from tests.browser.photos import RACK, TABLE, give, rows_read, rows_shown, scanned


def test_it_is_fetched_at_its_first_use_and_then_works_offline(server, new_page):
    page = open_app(new_page, "./#/position", allow=OFFLINE)
    wait_until_stored(page)
    assert [path for path in server.sent if path.endswith((".onnx", "runtime.wasm"))] == []

    (model,) = server.folder.glob("camera-*/reader.onnx")
    whole = model.read_bytes()
    model.write_bytes(whole[::-1])
    give(page, RACK)
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    model.write_bytes(whole)
    press(page, "Try again")
    assert rows_shown(page) == scanned(RACK)

    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("./")
    page.reload()
    open_from_home(page, "Practice board")
    assert rows_read(page, TABLE) == scanned(TABLE)
    assert rows_read(page, RACK, "rack") == scanned(RACK)
