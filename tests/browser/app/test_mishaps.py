"""Slow lines, cut downloads, dead workers, second tabs and full storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.app.player import (
    OFFLINE,
    expect_pool,
    follow,
    open_app,
    open_online,
    sit_down,
    store_row,
    wait_until_stored,
)
from tests.browser.hands import (
    Mouse,
    expect_sets,
    expect_state,
    open_from_home,
    press,
    rack_of,
    rearrange,
)
from tests.support.deals import HOPELESS, OPENING
from tests.support.thorough import thorough


def test_taps_while_the_engine_is_on_its_way_deal_one_game_when_it_arrives(server, new_page):
    server.flowing.clear()
    page = open_online(new_page)
    page.get_by_role("button", name="Play the computer").dblclick()
    expect(page.get_by_text("Getting the game ready")).to_be_visible()
    page.wait_for_function("document.querySelector('progress').value > 0.3")
    server.flowing.set()
    expect_state(page, "my-turn")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.go_back()
    expect(page.locator(".your-games li")).to_have_count(1)


@pytest.mark.thorough
def test_a_tap_is_forgotten_by_someone_who_goes_elsewhere_meanwhile(server, new_page):
    server.flowing.clear()
    page = open_app(new_page)
    press(page, "Play the computer")
    open_from_home(page, "How to play")
    expect(page.get_by_text("Getting the game ready")).to_be_hidden()
    server.flowing.set()
    wait_until_stored(page)
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


@pytest.mark.parametrize("file", ["python.wasm", *thorough("rummikub.zip", "worker/worker.js")])
def test_a_download_that_is_cut_off_says_so_and_recovers(server, new_page, file):
    server.cut = file
    page = open_app(new_page, allow=OFFLINE)
    press(page, "Play the computer")
    expect(page.get_by_text("The download stopped")).to_be_visible()
    server.cut = None
    expect_state(page, "my-turn")
    wait_until_stored(page)


def test_it_does_not_say_that_it_is_ready_until_every_file_is_stored(server, new_page):
    server.cut = "pages/review/page.css"
    page = new_page(allow=OFFLINE)
    # A first visit's requests may all go past the service worker, and its language must be stored.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.setBypassServiceWorker", {"bypass": True})
    page.goto("./")
    expect(page.get_by_text("Not yet saved for use offline")).to_be_visible()
    server.cut = None
    wait_until_stored(page)
    devtools.send("Network.setBypassServiceWorker", {"bypass": False})
    devtools.send("Network.clearBrowserCache")
    server.stop()
    page.reload()
    assert page.locator(".app-footer [role=status]").inner_text() == "Ready for use offline."


@pytest.mark.parametrize("death", ["close()", *thorough("reportError(new Error('out of memory'))")])
def test_a_game_goes_on_after_its_worker_dies(new_page, death):
    page = sit_down(open_online(new_page, allow=["out of memory"]), OPENING, HOPELESS)
    rearrange(Mouse(page), [OPENING])
    with page.expect_worker():
        page.workers[0].evaluate(f"setTimeout(() => {death})")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.get_by_role("button", name="Done")).to_contain_class("primary")
    press(page, "Done")
    expect_pool(page, 77)


def test_a_worker_that_keeps_dying_says_what_to_do(server, new_page):
    (package,) = server.folder.rglob("rummikub.zip")
    package.write_bytes(bytes(package.stat().st_size))
    page = open_app(new_page, allow=["zip", "Uncaught", "Traceback"])
    expect(page.get_by_text("The game keeps stopping")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.thorough
def test_the_news_that_a_worker_is_lost_covers_neither_the_seats_nor_the_table(new_page):
    page = sit_down(open_online(new_page, allow=OFFLINE), OPENING, HOPELESS)
    page.context.route("**/rummikub.zip", lambda route: route.abort())
    page.workers[0].evaluate("setTimeout(() => close())")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    rack = page.locator("[data-zone=rack]").bounding_box()
    assert page.locator(".engine-banner").bounding_box()["y"] >= rack["y"]


def test_a_browser_that_is_too_old_is_told_what_the_app_needs(new_page):
    page = new_page()
    page.add_init_script("delete Array.prototype.toSpliced")
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4, Chrome 112, Firefox 115")
    expect(page.get_by_role("button")).to_have_count(0)


def test_two_tabs_show_one_game(new_page):
    first = sit_down(open_online(new_page), OPENING, HOPELESS)
    second = first.context.new_page()
    second.goto(first.url)
    expect_state(second, "my-turn")
    rearrange(Mouse(first), [OPENING])
    expect_sets(second, OPENING)
    press(second, "Done")
    for page in (first, second):
        expect_pool(page, 77)
        expect_state(page, "my-turn")
    assert rack_of(first) == rack_of(second)


def test_of_two_writes_that_follow_one_revision_only_one_is_stored(new_page):
    race = """async () => {
        const storage = await harness.openStorage();
        const put = (revision, follows) => storage.write(
            JSON.stringify([{ store: 'tables', row: { code: 'BCDFGH', revision }, follows }]));
        await put(0, null);
        return Promise.all([put(1, 0), put(1, 0), put(0, null)]);
    }"""
    page = open_online(new_page, "./#/rules", with_python=False)
    harness.load(page)
    assert page.evaluate(race) == ["stored", "conflict", "conflict"]


def test_full_storage_is_named_and_no_game_is_shown_that_is_not_stored(server, new_page):
    page = open_app(new_page, "./#/rules")
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("location.origin")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    follow(page, "Home")
    press(page, "Play the computer")
    expect(page.get_by_role("alert").filter(has_text="storage is full")).to_be_visible()
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    press(page, "Play the computer")
    expect_state(page, "my-turn")


def test_a_browser_that_stores_nothing_says_so_and_still_plays(server, new_page):
    (worker,) = server.folder.rglob("worker.js")
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    worker.write_text(refusal + worker.read_text(encoding="utf-8"), encoding="utf-8")
    page = open_online(new_page)
    expect(page.get_by_role("status").filter(has_text="refuses to store")).to_be_visible()
    press(page, "Play the computer")
    expect_state(page, "my-turn")


@pytest.mark.parametrize("comes_as", ["storage", "backup"])
def test_what_an_earlier_version_stored_opens(new_page, comes_as):
    """A backup holds the rows of IndexedDB and the values of localStorage, just as they were."""
    file = Path(__file__).parents[2] / "fixtures/backup-v1-with-games.json"
    stored, page = json.loads(file.read_bytes())["contents"], open_online(new_page)
    if comes_as == "backup":
        press(page, "Install or back up")
        page.set_input_files("[type=file]", file)
        page.get_by_role("dialog", name="Backup restored").wait_for()
    else:
        store_row(page, *stored["tables"])
        for name, value in stored["remembered"].items():
            page.evaluate(
                "([k, v]) => localStorage[k] = v", [f"rummikub.{name}", json.dumps(value)]
            )
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    follow(page, "Your turn")
    expect_sets(page, "k10 r10 j", "k8")
    page.goto("./#/history")
    expect(page.get_by_text("+58").first).to_be_visible()
    page.goto("./#/position")
    expect(page.get_by_role("textbox", name="Rack")).to_have_value("r1 k9")
    page.goto("./#/sheet")
    expect(page.get_by_role("button", name="Score game 1")).to_be_visible()


def test_a_backup_carries_games_and_settings_to_another_device(new_page, tmp_path):
    old = sit_down(open_online(new_page), OPENING)
    rack = rack_of(old)
    old.evaluate("localStorage['rummikub.puzzles-solved'] = '[1]'")
    old.evaluate("localStorage['rummikub.lesson-step'] = '1'")
    old.go_back()
    old.get_by_label("Your name").fill("Zoë")
    press(old, "Install or back up")
    with old.expect_download() as download:
        press(old, "Save a backup")

    new = open_online(new_page)
    new.evaluate("localStorage['rummikub.puzzles-solved'] = '[4]'")
    new.evaluate("localStorage['rummikub.lesson-step'] = '3'")
    press(new, "Install or back up")
    new.set_input_files("[type=file]", __file__)
    expect(new.get_by_text("not a backup")).to_be_visible()
    new.set_input_files("[type=file]", download.value.path())
    expect(new.get_by_role("dialog", name="Backup restored")).to_contain_text("up to date: 1")
    press(new, "Close")
    expect(new.get_by_label("Your name")).to_have_value("Zoë")
    assert new.evaluate("localStorage['rummikub.puzzles-solved']") == "[1,4]"
    assert new.evaluate("localStorage['rummikub.lesson-step']") == "3"
    follow(new, "Your turn")
    expect_state(new, "my-turn")
    assert rack_of(new) == rack
