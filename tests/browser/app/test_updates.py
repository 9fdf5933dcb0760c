"""From one build to the next."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.app.player import (
    OFFLINE,
    follow,
    open_app,
    reload_without_python,
    sit_down,
    start_python,
    wait_until_stored,
)
from tests.browser.hands import expect_state, open_from_home, press, rack_of
from tests.browser.photos import RACK, rows_read, scanned
from tests.support.app import NO_RELAY, ROOT
from tests.support.deals import OPENING

# The build's last step, with one of the pages' words changed on its way, and the model's name.
_WRITE_NEXT_VERSION = """
import pathlib, sys
from filelock import FileLock
from scripts.app import places, site
read = pathlib.Path.read_bytes
pathlib.Path.read_bytes = lambda path: (
    read(path).replace(b'"Draw"', b'"Take one"').replace(b"/reader.onnx", b"/newer.onnx")
)
with FileLock(places.WORK / "lock"):
    site.write(pathlib.Path(sys.argv[1]), sys.argv[2:])
for model in pathlib.Path(sys.argv[1]).glob("camera-*/reader.onnx"):
    model.rename(model.with_name("newer.onnx"))
"""
_LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === 'installing') await new Promise((next) => worker.onstatechange = next);
    return worker.state;
}"""
_CAMERA_FILES = """async () => {
    const name = (await caches.keys()).find((one) => one.includes('camera'));
    return (await (await caches.open(name)).keys()).map(({url}) => url.split('/').at(-1)).sort();
}"""
_STORE_DUTCH = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const {url} = (await cache.keys()).find(({url}) => url.endsWith('/en.json'));
    await cache.add(url.replace('/en.json', '/nl.json'));
}"""
_CATALOGUES = """async () => {
    const stored = await (await caches.open((await caches.keys())[0])).keys();
    return stored.flatMap(({url}) => url.match(/(?<=locales.).*/) ?? []);
}"""
_TAKE_OVER = """async () => {
    const { waiting } = await navigator.serviceWorker.getRegistration();
    waiting.postMessage('take over', [new MessageChannel().port2]);
    while (waiting.state !== 'activated') await new Promise((next) => waiting.onstatechange = next);
}"""


@pytest.fixture
def page(server, new_page):
    """In the middle of a game, and the host has a new version."""
    page = sit_down(open_app(new_page, allow=OFFLINE), OPENING)
    wait_until_stored(page)
    publish_next_version(server)
    return page


def publish_next_version(server):
    subprocess.run(
        [sys.executable, "-c", _WRITE_NEXT_VERSION, server.folder, NO_RELAY], cwd=ROOT, check=True
    )
    server.sent.clear()


def expect_version(page, draw):
    expect(page.get_by_role("button", name=draw, exact=True)).to_be_visible()
    expect_state(page, "my-turn")


def leave_and_return(page):
    press(page, "Menu")
    follow(page, "Home")
    follow(page, "Your turn")


def test_a_new_version_waits_for_the_home_page_and_opens_the_old_ones_game(server, page):
    rack = rack_of(page)
    page.evaluate(_STORE_DUTCH)
    assert page.evaluate(_LOOK_FOR_AN_UPDATE) == "installed"
    assert [path for path in server.sent if "/python-" in path or path.endswith(".onnx")] == []
    server.stop()
    page.reload()
    expect_version(page, "Draw")
    leave_and_return(page)
    expect_version(page, "Take one")
    assert rack_of(page) == rack
    wait_until_stored(page)
    assert len(page.evaluate("caches.keys()")) == 1
    assert page.evaluate(_CATALOGUES) == ["en.json"]


@pytest.mark.thorough
def test_a_tab_that_has_been_open_since_the_first_visit_moves_to_the_new_version(server, page):
    page.evaluate(_LOOK_FOR_AN_UPDATE)
    server.stop()
    leave_and_return(page)
    expect_version(page, "Take one")
    press(page, "Menu")
    follow(page, "Home"), open_from_home(page, "How to play")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


@pytest.mark.thorough
def test_a_page_keeps_its_files_if_a_new_version_takes_over_while_it_starts(server, page):
    page.evaluate(_LOOK_FOR_AN_UPDATE)
    server.stop()
    reload_without_python(page)
    page.evaluate(_TAKE_OVER)
    start_python(page)
    wait_until_stored(page)
    assert page.evaluate("fetch(document.querySelector('[type=module]').src).then((r) => r.ok)")


@pytest.mark.thorough
def test_a_new_version_waits_for_a_game_in_another_tab(page):
    page.evaluate(_LOOK_FOR_AN_UPDATE)
    other = page.context.new_page()
    other.goto("./")
    follow(other, "Your turn")
    expect_version(other, "Draw")
    page.close()
    leave_and_return(other)
    expect_version(other, "Take one")


def test_a_new_version_that_has_not_all_arrived_is_not_used(server, page):
    server.cut = "pages/rules/page.css"
    assert page.evaluate(_LOOK_FOR_AN_UPDATE) == "redundant"
    leave_and_return(page)
    page.reload()
    expect_version(page, "Draw")
    server.cut = None
    while page.evaluate(_LOOK_FOR_AN_UPDATE) != "installed":
        pass  # the page's own look for an update may still have been failing
    leave_and_return(page)
    expect_version(page, "Take one")


@pytest.mark.thorough
def test_whoever_has_used_the_camera_has_the_new_versions_model_offline(server, new_page):
    page = open_app(new_page, "./#/position", allow=OFFLINE)
    rows_read(page, RACK)
    wait_until_stored(page)
    publish_next_version(server)
    assert page.evaluate(_LOOK_FOR_AN_UPDATE) == "installed"
    assert [path for path in server.sent if path.endswith(".wasm")] == []
    server.stop()
    with page.expect_event("load"):
        follow(page, "Home")
    wait_until_stored(page)
    page.goto("./#/position")
    assert rows_read(page, RACK, "rack") == scanned(RACK)
    assert page.evaluate(_CAMERA_FILES) == ["newer.onnx", "runtime.wasm"]


_INSTALL_OVER_RELEASE_1_1 = """async (rows) => {
    const opening = indexedDB.open('rummikub', 1);
    opening.onupgradeneeded = () => {
        const tables = opening.result.createObjectStore('tables', {keyPath: 'code'});
        for (const row of rows) tables.put(row);
    };
    await new Promise((done) => opening.onsuccess = () => done(opening.result.close()));
    const cache = await caches.open(`rummikub ${new URL('./', location)} old`);
    for (const code of ['de', 'en']) await cache.put(`old/locales/${code}.json`, new Response());
    await navigator.serviceWorker.register('service-worker.js');
    await navigator.serviceWorker.ready;
}"""


def test_an_update_from_release_1_1_opens_offline_and_counts_each_game_once(server, new_page):
    backup = json.loads((ROOT / "tests/fixtures/backup-v1-with-games.json").read_bytes())
    (row,) = backup["contents"]["tables"]
    copy = row | {"code": "BCDFGH", "listed": row["listed"] | {"code": "BCDFGH"}}
    # The app's origin with no app running, on a phone whose language that release lacked
    page = open_app(new_page, "service-worker.js", locale="pl", allow=OFFLINE)
    page.evaluate(_INSTALL_OVER_RELEASE_1_1, [row, copy])
    server.stop()
    page.goto("./")
    expect(page.get_by_role("link", name="Your turn")).to_have_count(2)
    follow(page, "Your record")
    expect(page.get_by_text("Zoë won")).to_have_count(1)
    page.go_back(), follow(page, "Your turn"), expect_state(page, "my-turn")
